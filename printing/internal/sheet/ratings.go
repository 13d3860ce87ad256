package sheet

import (
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

const (
	tilesInRow  = 4
	tileGap     = 3.0
	tilePadding = 3.0
)

func ratingsHint(set *ship.RuleSet) string {
	if set.CrewRollSkills {
		return "the ship's own; named crew roll as listed below"
	}
	return "pips as bought, numbers as rolled"
}

// headline is the number that stands for a rating or a weapon.
func headline(set *ship.RuleSet, value builder.Value) int {
	if set.CrewRollSkills || !value.Usable() {
		return value.Bought
	}
	return value.Bonus.Total()
}

// rung is that number in the style given, followed by its word.
func rung(set *ship.RuleSet, value builder.Value, figure, word typeset.Style) []typeset.Span {
	number := headline(set, value)
	if !value.Usable() {
		return []typeset.Span{figure.In(soft).Of(fate.Signed(number)), word.In(soft).Of("  unusable")}
	}
	return []typeset.Span{figure.Of(fate.Signed(number)), word.Of("  " + fate.Ladder(number))}
}

// workings says how crew changed a value, or why it cannot be used.
func workings(set *ship.RuleSet, value builder.Value) string {
	spec := set.Spec(value.Rating)
	switch {
	case !value.Usable() && spec != nil && value.Bought <= 0:
		return joined(": ", value.Unusable, spec.AtZero)
	case !value.Usable():
		return value.Unusable
	case set.CrewRollSkills && value.Crew != 0:
		return phrase.Fill("{post} rolls {roll}: {sum}",
			phrase.With{"post": spec.Post.Label(), "roll": fate.Signed(value.Bonus.Total()), "sum": value.Bonus.String()})
	}
	return when(len(value.Bonus) > 1, value.Bonus.String())
}

func (p *Press) tileWidth() float64 {
	return (p.doc.Width-(tilesInRow-1)*tileGap)/tilesInRow - 2*tilePadding
}

func (p *Press) ratings(s *ship.Ship) block {
	set, width := s.RuleSet(), p.tileWidth()
	return p.tiles(set, func(spec ship.RatingSpec) (int, block) {
		value := builder.RatingInPlay(s, spec.Key)
		defence := when(value.Stunt != 0, phrase.Fill("Defends at {roll}", named("roll", fate.Rung(value.OnDefence().Total()))))
		return value.Bought, layout.Stack(0,
			layout.Stack(-0.8,
				p.doc.Text(width, rung(set, value, figureType.At(25), bodyType.At(11))...),
				p.doc.Text(width, noteType.In(ink).Of(workings(set, value)))),
			p.doc.Text(width, nameType.At(7.5).In(accent).Of(defence)))
	})
}

// tiles gives each rating a plate of the same height. Fill gives its pips and the middle of the plate.
func (p *Press) tiles(set *ship.RuleSet, fill func(ship.RatingSpec) (int, block)) block {
	width := p.tileWidth()
	var tops, uses []block
	var topHeight, useHeight float64
	for _, spec := range set.Ratings {
		bought, middle := fill(spec)
		pips := p.pips(bought, 2.4)
		label := p.doc.Text(width-pips.Width, nameType.At(10.5).Of(spec.Label))
		top := layout.Stack(-0.4, layout.Level(0, label.Height, label, pips), middle)
		use := layout.Stack(0.9, p.doc.Rule(width, hairline), p.doc.Text(width, noteType.At(7).Of(spec.Use)))
		tops, uses = append(tops, top), append(uses, use)
		topHeight, useHeight = max(topHeight, top.Height), max(useHeight, use.Height)
	}
	tiles := make([]block, len(tops))
	for i := range tiles {
		inside := layout.Space(width, topHeight+1+useHeight).With(0, 0, tops[i]).With(0, topHeight+1, uses[i])
		tiles[i] = p.doc.Plated(platePen, inside.Pad(tilePadding, 2))
	}
	return layout.Fill(p.doc.Width, tileGap, tiles...)
}

func (p *Press) weapons(width float64, s *ship.Ship) block {
	set := s.RuleSet()
	if !set.Weapons && len(s.Weapons) == 0 {
		return block{}
	}
	const rollWidth, gap = 23, 3
	entries := make([]block, len(s.Weapons))
	for i := range entries {
		value := builder.WeaponInPlay(s, i+1)
		detail := value.Unusable
		if value.Crew != 0 {
			// The weapon's name is just above, and may be long.
			detail = "fired by {gunner}"
			shift := value.Bonus.Total() - value.Bought
			if shift != 0 {
				detail = "bought at {bought}, fired by {gunner} {shift}"
			}
			detail = phrase.Fill(detail, phrase.With{
				"gunner": typeset.Isolated(s.Crew[value.Crew-1].Label()), "bought": fate.Signed(value.Bought), "shift": fate.Signed(shift),
			})
		}
		pips := p.pips(value.Bought, 2.2)
		nameWidth := width - pips.Width - rollWidth - 2*gap
		name := layout.Stack(0, p.doc.Text(nameWidth, nameType.Of(value.Label)), p.doc.Text(nameWidth, noteType.Of(detail)))
		roll := p.doc.Text(rollWidth, rung(set, value, figureType, bodyType)...)
		entries[i] = layout.Level(gap, max(roll.Height, min(name.Height, 8)), name.In(nameWidth, layout.Left), pips, roll)
	}
	return p.section(width, "Weapons", "", p.list(width, entries, "Unarmed."))
}
