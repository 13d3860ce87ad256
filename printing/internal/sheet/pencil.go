package sheet

import (
	"slices"
	"strconv"

	"drydock/printing/internal/layout"
)

const (
	// pencilLine is the height that handwriting needs.
	pencilLine = 6.6
	tickSize   = 3.2
	tickGap    = 0.8
	// invokeBoxes is what succeeding with style gives.
	invokeBoxes = 2
)

func repeated(count int, line block) block {
	return layout.Stack(0, slices.Repeat([]block{line}, max(count, 0))...)
}

// line is one to write on.
func (p *Printer) line(width float64) block {
	return layout.Space(width, pencilLine).With(0, pencilLine-pencilPen.Weight, p.doc.Rule(width, pencilPen)).Whole(shortBlock)
}

// lineEnding is a line with something after it.
func (p *Printer) lineEnding(width float64, end block) block {
	return p.line(width-end.Width-2).With(width-end.Width, max(pencilLine-end.Height, 0), end).Whole(shortBlock)
}

func (p *Printer) aspectLine(width float64) block {
	return p.lineEnding(width, p.ticks(invokeBoxes, tickSize))
}

// tick is a small box, crossed where it is marked already.
func tick(p *Printer, size float64, marked bool) block {
	box := p.doc.Box(size, tickPen)
	if marked {
		return box.With(0, 0, p.doc.Cross(size, layout.Pen{Colour: ink, Weight: 0.35}))
	}
	return box
}

func (p *Printer) ticks(count int, size float64) block {
	return layout.Row(tickGap, slices.Repeat([]block{tick(p, size, false)}, count)...)
}

// fatePoints is the number at the time of printing, and boxes in which to keep count.
func fatePoints(p *Printer, points, boxes int, size float64) block {
	figure := p.doc.Label(sideWidth, figureType.At(size*3.3).Of(strconv.Itoa(points)))
	return layout.Level(1.6, figure.Height, figure, p.ticks(boxes, size))
}
