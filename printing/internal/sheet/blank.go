package sheet

import (
	"fmt"
	"slices"

	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
)

// How much a blank sheet makes room for.
const (
	blankWeapons = 3
	blankCrew    = 5
	blankStunts  = 3
	spareBoxes   = 3
)

// Blank prints a record sheet to fill in by hand.
func (p *Press) Blank(set *ship.RuleSet, options ship.Options) {
	empty := ShipRecord(ship.New("", set.Key), options, false)
	width := p.doc.Width
	mainWidth := width - columnGap - sideWidth
	points := layout.Stack(0.6, p.ruled(24, 1), p.doc.Aligned(24, layout.Right, noteType.Of("points spent")))
	badge := layout.Level(1.5, 18, points, p.badge("Level", ""))
	name := layout.Stack(0, layout.Space(1, 5), p.ruled(width-badge.Width-columnGap, 1), p.doc.Label(width, noteType.Of("Ship's name")))
	top := layout.Stack(sectionGap,
		p.topOfPage(set.Title, name, badge),
		p.section(width, "Aspects", aspectsHint(set), p.ruled(width, set.MaxAspects)),
		p.section(width, "Ratings", "fill a pip for each step", p.tiles(set, func(ship.RatingSpec) (int, block) {
			return 0, layout.Space(1, 10)
		})))
	main := layout.Stack(sectionGap, p.blankWeapons(mainWidth, set), p.blankCrew(mainWidth, set),
		p.section(mainWidth, "Stunts", phrase.Counted(builder.StuntCost, "{n} point each", "{n} points each"), p.ruled(mainWidth, blankStunts)))
	side := layout.Stack(sectionGap, p.stressWithSpare(empty, spareBoxesFor(set, options)), p.consequences(empty.slots))
	height := p.doc.Height - top.Height - sectionGap
	main, side = p.withLines(main, mainWidth, height, "Notes", block{}), p.withFoot(side, height, p.costTable(sideWidth, set))
	p.print(layout.Stack(sectionGap, top, layout.Row(columnGap, main, side)), "Ship record", "")
}

// spareBoxesFor is how much longer a track can get than an empty ship's, as far as there is room.
func spareBoxesFor(set *ship.RuleSet, options ship.Options) int {
	if set.Allows(ship.TrackStunt) {
		return spareBoxes
	}
	least, most := ship.New("", set.Key), ship.New("", set.Key)
	for rating := range most.Ratings {
		most.Ratings[rating] = ship.MaxRating
	}
	return len(most.Tracks(options)[0].Marked) - len(least.Tracks(options)[0].Marked)
}

func aspectsHint(set *ship.RuleSet) string {
	hint := "up to {most}"
	if set.MinAspects > 0 {
		hint = "at least {least}, up to {most}"
	}
	return phrase.Fill(hint, phrase.With{"least": fmt.Sprint(set.MinAspects), "most": fmt.Sprint(set.MaxAspects)})
}

// blankRow is a line to write on, with these cells at its end.
func (p *Press) blankRow(width float64, cells ...block) block {
	end := layout.Level(0, pencilLine, cells...)
	return layout.Row(2, p.ruled(width-end.Width-2, 1), end)
}

func (p *Press) blankWeapons(width float64, set *ship.RuleSet) block {
	if !set.Weapons {
		return block{}
	}
	row := p.blankRow(width, p.pips(0, 2.8), p.doc.Box(pencilLine, pencilPen).In(11, layout.Right))
	return p.section(width, "Weapons", "as bought, and as rolled", layout.Stack(1, slices.Repeat([]block{row}, blankWeapons)...))
}

func (p *Press) blankCrew(width float64, set *ship.RuleSet) block {
	cells := slices.Repeat([]block{p.doc.Box(pencilLine, pencilPen).In(rollWidth, layout.Centre)}, len(rolledByCrew(set)))
	row := p.blankRow(width, append(cells, p.doc.Disc(pencilLine, accentPen).In(fatePointsWidth, layout.Right))...)
	rows := slices.Repeat([]block{row}, blankCrew)
	var skills []string
	for _, skill := range set.Skills {
		skills = append(skills, skill.Label())
	}
	hint := phrase.Fill("Name, post and skills: {skills}.", named("skills", joined(", ", skills...)))
	return p.crewTable(width, set, layout.Stack(1, append(rows, p.doc.Text(width, noteType.Of(hint)))...))
}

// costTable gives the budget and the price of each rating at each level.
func (p *Press) costTable(width float64, set *ship.RuleSet) block {
	rows := [][]string{{"Level", "Budget"}}
	for rating := 1; rating <= ship.MaxRating; rating++ {
		rows[0] = append(rows[0], fate.Signed(rating))
	}
	for level := ship.MinLevel; level <= ship.MaxLevel; level++ {
		empty := ship.New("", set.Key)
		empty.Level = &level
		row := []string{fmt.Sprint(level), fmt.Sprint(builder.Assess(empty).Budget)}
		for rating := 1; rating <= ship.MaxRating; rating++ {
			row = append(row, fmt.Sprint(builder.RatingCost(level, rating)))
		}
		rows = append(rows, row)
	}
	return p.section(width, "Cost of a rating", when(set.LevelOptional, "a house rule"), p.table(width, layout.Centre, rows))
}
