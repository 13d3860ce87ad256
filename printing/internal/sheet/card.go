package sheet

import (
	"fmt"
	"strconv"

	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
	"drydock/printing/internal/typeset"
)

const (
	cardBox = 5.0
	// mostOnCard is how many of a list a card shows before it counts the rest.
	mostOnCard = 5
)

var (
	cardType     = bodyType.At(7.5)
	cardNameType = nameType.At(7.5)
	cardNoteType = noteType.At(6.5)
)

func (p *Press) card(width float64, r Record) block {
	parts := []block{p.cardHead(width, r), p.cardAspects(width, r)}
	if !r.onFoot {
		parts = append(parts, p.cardRatings(width, &r.Ship), p.cardWeapons(width, &r.Ship))
	}
	people := layout.Stack(0.5, p.cardStunts(width, &r.Ship), p.cardCrew(width, r))
	return layout.Stack(1.4, append(parts, p.cardTracks(width, r), p.cardSlots(width, r.slots), people)...)
}

func (p *Press) cardHead(width float64, r Record) block {
	var level block
	if r.report.Priced {
		level = p.doc.Label(width/2, cardNoteType.Of(joined(dot, phrase.Fill("Level {level}", named("level", strconv.Itoa(*r.Ship.Level))),
			fmt.Sprintf("%d / %d", r.report.Spent, r.report.Budget), when(r.report.HouseRule, "house rule"))))
	}
	nameWidth := width - level.Width - 2
	name := p.doc.Short(nameWidth, 1, figureType.Of(r.name)).In(nameWidth, layout.Left)
	warning := joined(dot, r.state, when(!r.report.Legal(), "Illegal ship"))
	text := layout.Stack(0, layout.Level(2, name.Height, name, level),
		p.doc.Short(width, 2, alarmType.At(7.5).Of(warning+when(warning != "", "   ")), cardNoteType.At(7.5).Of(when(r.inFight, r.facts))))
	return layout.Stack(0.5, text, p.doc.Rule(width, layout.Pen{Colour: accent, Weight: 0.4}))
}

// few shows the start of a long list, and counts the rest, which is at least two, in the {n} of a message.
func (p *Press) few(width float64, count int, rest string, entry func(i int) block) block {
	shown := count
	if count > mostOnCard+1 {
		shown = mostOnCard
	}
	entries := make([]block, shown, shown+1)
	for i := range entries {
		entries[i] = entry(i)
	}
	if shown < count {
		entries = append(entries, p.doc.Text(width, cardNoteType.At(7.5).Of(phrase.Fill(rest, named("n", strconv.Itoa(count-shown))))))
	}
	return layout.Stack(0, entries...)
}

func (p *Press) cardAspects(width float64, r Record) block {
	style := aspectType.At(8.5)
	entry := func(i int) block {
		return p.bulleted(r.aspects[i], style, p.shortAspect(width-bulletWidth(style), r.aspects[i], style))
	}
	if !r.inFight {
		return p.few(width, len(r.aspects), "… and {n} more aspects", entry)
	}
	// In a fight they are state that is written down nowhere else.
	entries := make([]block, len(r.aspects))
	for i := range entries {
		entries[i] = entry(i)
	}
	return layout.Stack(0, entries...)
}

// shortAspect shortens a long name, and never at the cost of its free invokes.
func (p *Press) shortAspect(width float64, a aspect, style typeset.Style) block {
	spans := a.spans(style)
	whole, side := p.doc.Prose(width, spans...), layout.Left
	if typeset.RunsRightToLeft(a.name) {
		side = layout.Right
	}
	short := layout.Stack(0, p.doc.Short(width, 2, spans[0]).In(width, side), p.doc.Short(width, 2, spans[1]))
	if whole.Height <= short.Height {
		return whole
	}
	return short
}

func (p *Press) cardRatings(width float64, s *ship.Ship) block {
	set := s.RuleSet()
	cellWidth := width / tilesInRow
	cells := make([]block, len(set.Ratings))
	for i, spec := range set.Ratings {
		value := builder.RatingInPlay(s, spec.Key)
		note := when(value.Stunt != 0, phrase.Fill("defends at {roll}", named("roll", fate.Signed(value.OnDefence().Total()))))
		if value.Usable() && value.Bonus.Total() != headline(set, value) {
			note = phrase.Fill("piloted {roll}", named("roll", fate.Signed(value.Bonus.Total())))
		}
		cells[i] = layout.Stack(-0.5,
			p.doc.Text(cellWidth, cardNameType.In(accent).Of(spec.Label)),
			p.doc.Text(cellWidth, rung(set, value, figureType, cardNoteType)...),
			p.doc.Text(cellWidth, cardNoteType.In(ink).Of(note)))
	}
	return layout.Fill(width, 0, cells...)
}

func (p *Press) cardWeapons(width float64, s *ship.Ship) block {
	rollWidth := width / tilesInRow
	return p.few(width, len(s.Weapons), "… and {n} more weapons", func(i int) block {
		value := builder.WeaponInPlay(s, i+1)
		roll := p.doc.Text(rollWidth, rung(s.RuleSet(), value, figureType.At(10), cardNoteType)...)
		return layout.Level(0, roll.Height, roll, p.doc.Short(width-rollWidth, 1, cardNameType.At(8.5).Of(value.Label)))
	})
}

func (p *Press) cardTracks(width float64, r Record) block {
	const gap = 0.7
	tracks := make([]block, len(r.tracks))
	for i, track := range r.tracks {
		label := p.doc.Label(width, cardNameType.In(colourOf(track)).Of(track.Key.Label()))
		boxes := layout.Fill(width-label.Width-gap, gap, append(p.boxes(track, cardBox), p.outMark(track, cardBox))...)
		tracks[i] = layout.Level(gap, cardBox, label, boxes)
	}
	return layout.Stack(0.6, layout.Fill(width, 1.6, tracks...),
		p.doc.Text(width, cardNoteType.Of(when(!r.inFight, optionsOnSheet(r.Ship.RuleSet(), r.options)))))
}

func (p *Press) cardSlots(width float64, slots []slot) block {
	const labelWidth, height = 16, 4.2
	rows := make([]block, len(slots))
	for i, s := range slots {
		label := p.doc.Text(labelWidth, cardNameType.Of(strconv.Itoa(s.severity.Absorbs())), cardType.In(soft).Of(" "+s.severity.Label()))
		written := layout.Space(width-labelWidth, height).With(0, 0.3, p.shortAspect(width-labelWidth, s.aspect, aspectType.At(8.5)))
		rows[i] = layout.Row(0, layout.Level(0, height+1, label), layout.Stack(0, written, p.doc.Rule(width-labelWidth, pencilPen)))
	}
	return layout.Stack(-0.4, rows...)
}

func (p *Press) cardStunts(width float64, s *ship.Ship) block {
	stunts, copies := tally(s.Stunts)
	return p.few(width, len(stunts), "… and {n} more stunts", func(i int) block {
		return p.doc.Short(width, 2, cardNameType.Of(times(stunts[i].Title(), copies[stunts[i]])), cardType.Of("  "+effectOf(stunts[i])))
	})
}

func (p *Press) cardCrew(width float64, r Record) block {
	s := &r.Ship
	return p.few(width, len(s.Crew), "… and {n} more crew", func(i int) block {
		member := &s.Crew[i]
		name, post := nameAndPost(s, member)
		skills := skillsOf(member, fate.Signed)
		if r.onFoot {
			name, post = "Skills", when(skills == "", "none")
		} else if rolls := rollsAboard(s, i+1); rolls != "" {
			skills = phrase.Fill("rolls {rolls}", named("rolls", rolls))
		}
		if member.Vacant {
			skills = "vacant"
		}
		points := p.doc.Label(width, cardType.In(accent).Of(when(member.IsPlayer(), phrase.Counted(member.FatePoints, "{n} fate point", "{n} fate points"))))
		textWidth := width - points.Width - 1
		text := p.doc.Short(textWidth, 2, cardNameType.Of(typeset.Isolated(name)), cardType.In(soft).Of(when(post != "", "  "+post)), cardType.Of("  "+skills))
		return layout.Row(1, text.In(textWidth, layout.Left), points)
	})
}

func rollsAboard(s *ship.Ship, crew int) string {
	var rolls []string
	for _, spec := range rolledByCrew(s.RuleSet()) {
		rolls = append(rolls, spec.Label+" "+fate.Signed(builder.Aboard(s, crew, spec.Key).Bonus.Total()))
	}
	return joined(", ", rolls...)
}
