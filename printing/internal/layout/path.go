package layout

import (
	"image/color"
	"math"
	"strconv"

	"drydock/printing/internal/typeset"
)

// Pen is how a shape is drawn: an outline, filled where Solid is set.
type Pen struct {
	Colour typeset.Colour
	Weight float64
	Solid  bool
	// Opaque fills an outline with white, to hide what lies behind it.
	Opaque bool
	// Dash is the length of dashes and of the gaps between them, or 0 for an unbroken line.
	Dash float64
}

// step is the unit of a path, in which whole numbers are fine enough.
const step = 0.01

// path is PDF's own operators. A sheet has hundreds of small shapes, which gofpdf writes slowly and at length,
// and its rounded rectangle leaves the graphics state unbalanced.
type path []byte

func (p path) with(operator string, lengths ...float64) path {
	for _, length := range lengths {
		p = append(strconv.AppendInt(p, int64(math.Round(length/step)), 10), ' ')
	}
	return append(append(p, operator...), ' ')
}

func (p path) line(x1, y1, x2, y2 float64) path { return p.with("m", x1, y1).with("l", x2, y2) }

func polygon(corners [][2]float64) (p path) {
	operator := "m"
	for _, corner := range corners {
		p, operator = p.with(operator, corner[0], corner[1]), "l"
	}
	return p.with("h")
}

// rounded is a square with corners of that radius, and a circle where that is half its size.
func rounded(size, radius float64) path {
	const bulge = 0.5523 // makes a cubic curve a quarter of a circle
	near, far, in, out := radius, size-radius, radius*(1-bulge), size-radius*(1-bulge)
	return make(path, 0, 192).with("m", near, 0).
		with("l", far, 0).with("c", out, 0, size, in, size, near).
		with("l", size, far).with("c", size, out, out, size, far, size).
		with("l", near, size).with("c", in, size, 0, out, 0, far).
		with("l", 0, near).with("c", 0, in, in, 0, near, 0).with("h")
}

// shape is a block that draws a path from its top left corner.
func (d *Document) shape(width, height float64, pen Pen, outline path) Block {
	return Drawing(width, height, func(x, y float64) {
		d.pdf.RawWriteStr(d.from(x, y) + d.penOf(pen) + string(outline) + pen.operator() + " Q")
	})
}

// from starts raw drawing, which a Q ends, in steps from a point.
func (d *Document) from(x, y float64) string {
	return d.inSteps + "1 0 0 1 " + string(make(path, 0, 20).with("cm", x, y))
}

func (pen Pen) operator() string {
	if pen.Solid || pen.Opaque {
		return "B"
	}
	return "S"
}

func (d *Document) penOf(pen Pen) string {
	if _, known := d.pens[pen]; !known {
		colour := color.RGBA{R: uint8(pen.Colour[0]), G: uint8(pen.Colour[1]), B: uint8(pen.Colour[2])}
		state := path(appendColour(nil, colour, "RG")).with("w", pen.Weight)
		switch {
		case pen.Opaque:
			state = state.with("1 g")
		case pen.Solid:
			state = appendColour(state, colour, "rg")
		}
		if pen.Dash > 0 {
			state = state.with("[").with("] 0 d", pen.Dash)
		}
		d.pens[pen] = string(state)
	}
	return d.pens[pen]
}
