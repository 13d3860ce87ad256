package drawing

import (
	"bytes"
	"fmt"
	"image"
	"image/color"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// PageSize is the side of a drawing that is saved as a file.
const PageSize = 800

const largestImage = 4096

// SVG is the drawing as a file, with the detail that suits a side of size pixels. It holds no text.
func (d Design) SVG(size int, palette Palette) []byte {
	size = max(size, 1)
	var svg bytes.Buffer
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[1]d" viewBox="0 0 %[1]d %[1]d"`+
		` stroke-linejoin="round" stroke-linecap="round">`+"\n", size)
	for _, shape := range d.Shapes(float64(size), palette) {
		element := "polygon"
		if shape.Fill.A == 0 {
			element = "polyline"
		}
		fmt.Fprintf(&svg, `<%s fill="%s" stroke="%s" stroke-width="%.2f" points="`, element, hex(shape.Fill), hex(shape.Line), shape.Width)
		for _, p := range shape.Points {
			fmt.Fprintf(&svg, "%.2f,%.2f ", p.X, p.Y)
		}
		svg.WriteString("\"/>\n")
	}
	svg.WriteString("</svg>\n")
	return svg.Bytes()
}

func hex(c color.RGBA) string {
	if c.A == 0 {
		return "none"
	}
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

// Image is the drawing on a clear ground, in a square of size pixels, from 1 to 4,096.
func (d Design) Image(size int, palette Palette) *image.RGBA {
	size = within(size, 1, largestImage)
	whole := image.NewRGBA(image.Rect(0, 0, size, size))
	scanner := rasterx.NewScannerGV(size, size, whole, whole.Rect)
	stroker := rasterx.NewStroker(size, size, scanner)
	for _, shape := range d.Shapes(float64(size), palette) {
		// The scanner visits every pixel that it is given, so it gets only those around the shape.
		least, most := spanning(shape.Points[0], shape.Points[0], shape.Points)
		box := image.Rect(int(least.X), int(least.Y), int(most.X), int(most.Y)).Inset(-2 - int(shape.Width)).Intersect(whole.Rect)
		scanner.Dest = whole.SubImage(box).(*image.RGBA)
		paint := func(path rasterx.Adder, colour color.RGBA) {
			if colour.A == 0 {
				return
			}
			stroker.SetBounds(box.Dx(), box.Dy())
			trace(path, shape, box.Min)
			scanner.SetColor(colour)
			scanner.Draw()
		}
		paint(&stroker.Filler, shape.Fill)
		stroker.SetStroke(fixed.Int26_6(shape.Width*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		paint(stroker, shape.Line)
	}
	return whole
}

func trace(path rasterx.Adder, shape Shape, origin image.Point) {
	var last fixed.Point26_6
	for i, p := range shape.Points {
		at := rasterx.ToFixedP(p.X-float64(origin.X), p.Y-float64(origin.Y))
		if i == 0 {
			path.Start(at)
		} else if at != last {
			path.Line(at)
		}
		last = at
	}
	path.Stop(shape.Fill.A != 0)
}
