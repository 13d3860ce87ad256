package sheet

import (
	"cmp"
	"strconv"

	"drydock/data/fate"
	"drydock/printing/internal/layout"
)

const (
	boxSize         = 8.6
	trackLabelWidth = 12.0
)

var stressHints = map[fate.StressMode]string{
	fate.Points: "a box for each shift",
	fate.Boxes:  "one box a hit, up to its number",
}

func (p *Press) stress(r Record) block { return p.stressWithSpare(r, 0) }

// stressWithSpare follows each track with faint boxes, for a sheet whose ship is not yet built.
func (p *Press) stressWithSpare(r Record, spare int) block {
	const gap = 1.4
	var rows []block
	hint := ""
	for _, track := range r.tracks {
		hint = stressHints[track.Mode]
		boxes := p.boxes(track, boxSize)
		for i := range spare {
			boxes = append(boxes, p.within(p.doc.Box(boxSize, hairline), noteType.In(faint).Of(worth(track, len(track.Marked)+i))))
		}
		width := sideWidth - trackLabelWidth - boxSize - gap
		label := p.doc.Text(trackLabelWidth, nameType.In(colourOf(track)).Of(track.Key.Label()))
		rows = append(rows, layout.Level(0, boxSize,
			label, layout.Fill(width, gap, boxes...).In(width+gap, layout.Left), p.outMark(track, boxSize)).Whole(shortBlock))
	}
	options := p.doc.Text(sideWidth, noteType.Of(optionsOnSheet(r.Ship.RuleSet(), r.options)))
	return p.section(sideWidth, "Stress", hint, layout.Stack(1.8, append(rows, options)...))
}

func colourOf(track fate.Track) colour { return cmp.Or(trackColours[track.Key], ink) }

// worth is the number in a box. Points are all alike, and have none.
func worth(track fate.Track, index int) string {
	return when(track.Mode == fate.Boxes, strconv.Itoa(track.Worth(index)))
}

func (p *Press) boxes(track fate.Track, size float64) []block {
	boxes := make([]block, len(track.Marked))
	for i, marked := range track.Marked {
		box := p.doc.Box(size, layout.Pen{Colour: colourOf(track), Weight: size / 22})
		if marked {
			box = box.With(0, 0, p.doc.Cross(size, markPen))
		}
		boxes[i] = p.within(box, noteType.At(min(size*1.25, 9)).Of(worth(track, i)))
	}
	return boxes
}

// outMark is a ring to cross out once the ship is taken out through the track.
func (p *Press) outMark(track fate.Track, size float64) block {
	points := min(size*1.1, 7)
	if track.Out {
		return p.within(p.doc.Disc(size, layout.Pen{Colour: alarm, Weight: 0.2, Solid: true}), alarmType.At(points).In(paper).Of("OUT"))
	}
	return p.within(p.doc.Disc(size, pencilPen), noteType.At(points).Of("out"))
}

func (p *Press) consequences(slots []slot) block {
	const ring, gap = 6.4, 2
	width := sideWidth - ring - gap
	rows := make([]block, len(slots))
	for i, s := range slots {
		number := p.within(p.doc.Polygon(6, ring, accentPen), figureType.At(9.5).In(accent).Of(strconv.Itoa(s.severity.Absorbs())))
		written := p.doc.Prose(width, s.spans(aspectType.At(10))...)
		line := layout.Stack(0,
			p.doc.Text(width, noteType.Of(s.severity.Label())),
			layout.Space(width, 6).With(0, 0.6, written),
			p.doc.Rule(width, pencilPen))
		rows[i] = layout.Level(gap, 9, number, line).Whole(shortBlock)
	}
	body := layout.Stack(1.2, rows...)
	if len(slots) == 0 {
		body = p.list(sideWidth, nil, "None: this ship has only its stress.")
	}
	return p.section(sideWidth, "Consequences", when(len(slots) > 0, "shifts absorbed"), body.Whole(2*shortBlock))
}
