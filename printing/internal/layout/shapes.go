package layout

import (
	"fmt"
	"math"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"drydock/printing/internal/typeset"
)

// Pen is how a shape is drawn: an outline, filled where Solid is set.
type Pen struct {
	Colour typeset.Colour
	Weight float64
	Solid  bool
	// Opaque fills an outline with white, to hide what lies behind it.
	Opaque bool
}

// take readies the pen, and returns gofpdf's name for its way of drawing.
func (d *Document) take(pen Pen) string {
	d.pdf.SetDrawColor(pen.Colour[0], pen.Colour[1], pen.Colour[2])
	d.pdf.SetLineWidth(pen.Weight)
	if pen.Opaque {
		d.pdf.SetFillColor(255, 255, 255)
		return "FD"
	}
	if !pen.Solid {
		return "D"
	}
	d.pdf.SetFillColor(pen.Colour[0], pen.Colour[1], pen.Colour[2])
	return "FD"
}

// Rule is a level line.
func (d *Document) Rule(width float64, pen Pen) Block {
	return Drawing(width, pen.Weight, func(x, y float64) {
		d.take(pen)
		d.pdf.Line(x, y+pen.Weight/2, x+width, y+pen.Weight/2)
	})
}

// Line runs between two points of the block on which it is laid. It is dashed unless dash is 0.
func (d *Document) Line(x1, y1, x2, y2, dash float64, pen Pen) Block {
	return Drawing(max(x1, x2), max(y1, y2), func(x, y float64) {
		d.take(pen)
		if dash > 0 {
			d.pdf.SetDashPattern([]float64{dash, dash}, 0)
			defer d.pdf.SetDashPattern(nil, 0)
		}
		d.pdf.Line(x+x1, y+y1, x+x2, y+y2)
	})
}

// Frame is a rectangle.
func (d *Document) Frame(width, height float64, pen Pen) Block {
	return Drawing(width, height, func(x, y float64) { d.pdf.Rect(x, y, width, height, d.take(pen)) })
}

// Box is a square with rounded corners.
func (d *Document) Box(size float64, pen Pen) Block {
	return Drawing(size, size, func(x, y float64) {
		d.pdf.RoundedRect(x, y, size, size, size/7, "1234", d.take(pen))
		d.pdf.RawWriteStr("Q") // RoundedRect saves the graphics state, and never restores it
	})
}

// Cross is the mark that a pencil would make in a Box.
func (d *Document) Cross(size float64, pen Pen) Block {
	near, far := 0.2*size, 0.8*size
	return Drawing(size, size, func(x, y float64) {
		d.take(pen)
		d.pdf.Line(x+near, y+near, x+far, y+far)
		d.pdf.Line(x+near, y+far, x+far, y+near)
	})
}

// Disc is a circle.
func (d *Document) Disc(size float64, pen Pen) Block {
	return Drawing(size, size, func(x, y float64) { d.pdf.Circle(x+size/2, y+size/2, size/2, d.take(pen)) })
}

// Polygon is a regular shape with a corner at the top: a diamond with four sides, a badge with six.
func (d *Document) Polygon(sides int, size float64, pen Pen) Block {
	corners := make([][2]float64, sides)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		corners[i] = [2]float64{(1 + sin) * size / 2, (1 - cos) * size / 2}
	}
	return d.outline(size, size, pen, corners)
}

// Plate is a rectangle with two opposite corners cut off.
func (d *Document) Plate(width, height float64, pen Pen) Block {
	return d.outline(width, height, pen, plateCorners(width, height))
}

func plateCorners(width, height float64) [][2]float64 {
	cut := min(2.6, height/7, width/7)
	return [][2]float64{{0, 0}, {width - cut, 0}, {width, cut}, {width, height}, {cut, height}, {0, height - cut}}
}

// Plated draws a Plate round a block and keeps it on one page. One too tall for that flows without a plate.
func (d *Document) Plated(pen Pen, b Block) Block {
	if b.Height > tallestWhole {
		return b
	}
	return d.Plate(b.Width, b.Height, pen).With(0, 0, b).Whole(tallestWhole)
}

func (d *Document) outline(width, height float64, pen Pen, corners [][2]float64) Block {
	return Drawing(width, height, func(x, y float64) { d.pdf.Polygon(pointsAt(x, y, corners), d.take(pen)) })
}

func pointsAt(x, y float64, corners [][2]float64) []gofpdf.PointType {
	points := make([]gofpdf.PointType, len(corners))
	for i, corner := range corners {
		points[i] = gofpdf.PointType{X: x + corner[0], Y: y + corner[1]}
	}
	return points
}

// Grid draws the dark ones of count by count squares in black, sharp at any resolution.
func (d *Document) Grid(count int, square float64, dark func(column, row int) bool) Block {
	return Drawing(float64(count)*square, float64(count)*square, func(x, y float64) {
		// One path in whole squares: drawn one by one, they would show seams.
		var path strings.Builder
		path.WriteString(d.ownUnits(x, y, square, square) + "0 g\n")
		for row := range count {
			for start := 0; start < count; start++ {
				end := start
				for end < count && dark(end, row) {
					end++
				}
				if end > start {
					fmt.Fprintf(&path, "%d %d %d 1 re\n", start, row, end-start)
				}
				start = end
			}
		}
		d.pdf.RawWriteStr(path.String() + "f Q")
	})
}
