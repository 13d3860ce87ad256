package drawing

import (
	"image/color"
	"math"
)

// Point is a place in the drawing's square, from its top left corner.
type Point struct{ X, Y float64 }

// Shape is a polygon where it has a Fill, and otherwise an open line. Its joins and ends are round.
type Shape struct {
	Points []Point
	// Fill and Line are opaque, or zero for none.
	Fill, Line color.RGBA
	Width      float64
}

// Palette says what a drawing is coloured for.
type Palette int

// The palettes. Colour stands out on a dark ground and a light one; Greys is line art for a black-and-white printer.
const (
	Colour Palette = iota
	Greys
)

// tone is what a surface is made of, which a palette turns into a colour.
type tone int

const (
	bare tone = iota
	plate
	shade
	panel
	dark
	ink
	trim
	trimShade
	glass
	flame
	flameCore
	crate
	tones
)

var liveries = []uint32{0xe4572e, 0xf2a516, 0x2a9d8f, 0x3d7dd8, 0xc93756, 0x7d5fd3, 0x5fa03c}

// coats are a hull's plate, shade and panel. Each is light, to stand out on a dark ground.
var coats = [][3]uint32{
	{0xeef1f5, 0xc9d1dc, 0x9ba8ba}, {0xf0e6d2, 0xd3c4a6, 0xa89c86}, {0xc3d2e6, 0x9db1cc, 0x7489a8}, {0xd6d5d6, 0xb3b2b6, 0x8a8990},
}

func (p Palette) colours(seed uint64) (colours [tones]color.RGBA) {
	livery, coat := liveries[(seed>>32)%uint64(len(liveries))], coats[(seed>>16)%uint64(len(coats))]
	values := [tones]uint32{
		plate: coat[0], shade: coat[1], panel: coat[2], dark: 0x4b576b, ink: 0x161c28,
		trim: livery, trimShade: livery - livery>>2&0x3f3f3f, glass: 0x58c8f0, flame: 0x35a4f0, flameCore: 0xb4e9ff, crate: 0xd9b779,
	}
	if p == Greys {
		values = [tones]uint32{
			plate: 0xffffff, shade: 0xebebeb, panel: 0xd2d2d2, dark: 0x707070, ink: 0,
			trim: 0xa0a0a0, trimShade: 0x8c8c8c, glass: 0x303030, flame: 0xbdbdbd, flameCore: 0xededed, crate: 0xf4f4f4,
		}
	}
	for t := plate; t < tones; t++ {
		colours[t] = color.RGBA{R: uint8(values[t] >> 16), G: uint8(values[t] >> 8), B: uint8(values[t]), A: 0xff}
	}
	return colours
}

// Below these sizes, in pixels, a drawing drops its seams and windows, and then its lesser parts.
const (
	fineFrom   = 110
	mediumFrom = 52
)

// Shapes is the drawing in a square whose side is size, to be painted in order.
// Size counts pixels, 96 to the inch on paper, and decides how much detail there is and how heavy the lines are.
func (d Design) Shapes(size float64, palette Palette) []Shape {
	if !(size > 0) || math.IsInf(size, 0) {
		return nil
	}
	marks, colours := d.sketch(finestAt(size)), palette.colours(d.seed)
	line := min(0.3+size/420, size/190)
	outline := 2*line + 1.1
	// A small drawing needs all of its room, so level tells less there.
	shrink := min(size/3600, 0.05) * float64(mostLevel-max(d.level, 1))
	place := centring(marks, size, max(size-outline, 0)*(1-shrink)/d.reachAt(size))
	var under, over []Shape
	for _, m := range marks {
		shape := Shape{Points: make([]Point, len(m.points)), Fill: colours[m.fill]}
		for i, point := range m.points {
			shape.Points[i] = place(point)
		}
		if m.weight > 0 {
			shape.Line, shape.Width = colours[ink], line*m.weight
		}
		// Every solid part is first drawn with a heavy line, of which only the ship's outer edge stays in view.
		if m.solid {
			under = append(under, Shape{shape.Points, colours[ink], colours[ink], outline})
		}
		if m.fill == flame || m.fill == flameCore {
			under = append(under, shape)
		} else {
			over = append(over, shape)
		}
	}
	return append(under, over...)
}

func finestAt(size float64) rank {
	switch {
	case size >= fineFrom:
		return fine
	case size >= mediumFrom:
		return medium
	}
	return coarse
}

// reachAt is the longer side of the hull with all that can stand out from it, so that no purchase makes a ship smaller.
func (d Design) reachAt(size float64) float64 {
	d.engines, d.aerials, d.dishes, d.armour = mostRating, mostRating, mostRating, mostPlates
	for i := range d.mounts {
		d.mounts[i] = mostRating
	}
	least, most := extent(d.sketch(finestAt(size)))
	return max(most.X-least.X, most.Y-least.Y) + spare
}

// spare is for a lone engine, whose bell is longer than those of a row.
const spare = 1.5

func centring(marks []mark, size, scale float64) func(Point) Point {
	least, most := extent(marks)
	middle := between(least, most, 0.5)
	return func(p Point) Point { return Point{size/2 + (p.X-middle.X)*scale, size/2 + (p.Y-middle.Y)*scale} }
}

func extent(marks []mark) (least, most Point) {
	least, most = Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, m := range marks {
		least, most = spanning(least, most, m.points)
	}
	return least, most
}

func spanning(least, most Point, points []Point) (Point, Point) {
	for _, p := range points {
		least, most = Point{min(least.X, p.X), min(least.Y, p.Y)}, Point{max(most.X, p.X), max(most.Y, p.Y)}
	}
	return least, most
}
