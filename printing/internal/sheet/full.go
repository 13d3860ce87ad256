package sheet

import (
	"cmp"
	"fmt"
	"strconv"

	"drydock/printing/internal/layout"
)

// sideWidth is the width of the column that holds stress, consequences and the QR code.
const sideWidth = 72.0

// Sheet prints a full record sheet, on as many pages as it takes.
func (p *Press) Sheet(r Record) {
	code := r.code()
	set, width := r.Ship.RuleSet(), p.doc.Width
	top := layout.Stack(sectionGap,
		p.masthead(set.Title, r.name, r.facts, p.levelBadge(r)),
		p.warnings(r),
		p.section(width, "Aspects", "", p.aspects(width, r.aspects, aspectType)),
		p.section(width, "Ratings", ratingsHint(set), p.ratings(&r.Ship)))

	mainWidth := width - columnGap - sideWidth
	main := layout.Stack(sectionGap, p.weapons(mainWidth, &r.Ship), p.crew(mainWidth, &r.Ship), p.stunts(mainWidth, &r.Ship))
	side := layout.Stack(sectionGap, p.stress(r), p.consequences(r.slots))
	share := p.shareCode(code)
	notes := p.doc.Prose(mainWidth, bodyType.Of(r.Ship.Notes))
	// The cost goes under whichever column is the shorter.
	if main.Height+notes.Height > side.Height+share.Height {
		side = layout.Stack(sectionGap, side, p.cost(sideWidth, 1, r.report))
	} else {
		main = layout.Stack(sectionGap, main, p.cost(mainWidth, 2, r.report))
	}
	height := p.doc.Height - top.Height - sectionGap
	main, side = p.withLines(main, mainWidth, height, "Notes", notes), p.withFoot(side, height, share)
	p.print(layout.Stack(sectionGap, top, layout.Row(columnGap, main.In(mainWidth, layout.Left), side)).Carrying(code), "Ship record", r.name)
}

// withLines ends a column with a section of text, and rules what is left of its height for writing.
func (p *Press) withLines(column block, width, height float64, title string, text block) block {
	heading := p.section(width, title, "", layout.Space(width, 0))
	lines := int((height - column.Height - sectionGap - heading.Height - text.Height) / pencilLine)
	return layout.Stack(sectionGap, column, p.section(width, title, "", layout.Stack(0, text, p.ruled(width, lines))))
}

// withFoot ends the side column at the foot of the page, and gives any room above that to the pencil.
func (p *Press) withFoot(side block, height float64, foot block) block {
	side = p.withLines(side, sideWidth, height-foot.Height-sectionGap, "Advantages and boosts", block{})
	return side.With(0, max(side.Height+sectionGap, height-foot.Height), foot)
}

func (p *Press) levelBadge(r Record) block {
	if !r.report.Priced {
		return block{}
	}
	const width = 30
	style := figureType
	if r.report.Spent > r.report.Budget {
		style = style.In(alarm)
	}
	points := layout.Stack(0,
		p.doc.Aligned(width, layout.Right, style.Of(fmt.Sprintf("%d / %d", r.report.Spent, r.report.Budget))),
		p.doc.Aligned(width, layout.Right, noteType.Of(cmp.Or(when(r.report.HouseRule, "points, by house rule"), "points"))))
	badge := p.badge("Level", strconv.Itoa(*r.Ship.Level))
	return layout.Level(1.5, badge.Height, points, badge)
}

// warnings frames what a reader must know before anything else: that the ship is out of the fight, or illegal.
func (p *Press) warnings(r Record) block {
	const padding = 4
	width := p.doc.Width - 2*padding
	text := p.doc.Text(width, alarmType.At(10).Of(r.state))
	if !r.report.Legal() {
		text = layout.Stack(0.8, text, p.doc.Text(width,
			alarmType.At(10).Of("Illegal ship.  "), bodyType.Of(joined(" ", r.report.Problems...))))
	}
	if text.Empty() {
		return text
	}
	return p.doc.Plated(alarmPen, text.Pad(padding, 2))
}
