package sheet

import (
	"strconv"

	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
)

func (p *Press) stunts(width float64, s *ship.Ship) block {
	stunts, copies := tally(s.Stunts)
	entries := make([]block, len(stunts))
	for i, stunt := range stunts {
		entries[i] = p.doc.Prose(width, nameType.At(9.5).Of(times(stunt.Title(), copies[stunt])), bodyType.Of("   "+effectOf(stunt)))
	}
	return p.section(width, "Stunts", "", p.list(width, entries, "None."))
}

func effectOf(stunt ship.Stunt) string { return joined(" ", stunt.Effect(), stunt.Text) }

// cost is the bill, read down each column in turn.
func (p *Press) cost(width float64, columns int, report builder.Report) block {
	if !report.Priced {
		return p.section(width, "Cost", "", p.list(width, nil, "Entered freely, with no level or budget."))
	}
	const pointsWidth = 8
	lines, copies := tally(report.Bill)
	if len(lines) == 0 {
		columns = 1
	}
	columnWidth := (width - columnGap*float64(columns-1)) / float64(columns)
	style := bodyType.At(8)
	total := layout.Stack(0.5, p.doc.Rule(columnWidth, hairline), p.doc.Aligned(columnWidth, layout.Right,
		nameType.At(8).Of(phrase.Fill(phrase.Counted(report.Budget, "{spent} of {n} point spent", "{spent} of {n} points spent"),
			named("spent", strconv.Itoa(report.Spent))))))
	var entries []block
	for _, line := range lines {
		entries = append(entries, layout.Row(0,
			p.doc.Text(columnWidth-pointsWidth, style.Of(times(line.Label, copies[line]))).In(columnWidth-pointsWidth, layout.Left),
			p.doc.Aligned(pointsWidth, layout.Right, style.Of(strconv.Itoa(line.Points*copies[line])))).Whole(shortBlock))
	}
	bill := layout.Columns(columns, columnGap, 0.2, append(entries, total.Whole(shortBlock))...)
	return p.section(width, "Cost", when(report.HouseRule, "point-buy is a house rule"), bill)
}
