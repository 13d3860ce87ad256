package layout

import "fmt"

// Scaled is a block at another size, on one page however tall it is.
func (d *Document) Scaled(factor float64, b Block) Block {
	return Drawing(b.Width*factor, b.Height*factor, func(x, y float64) {
		d.pdf.TransformBegin()
		defer d.pdf.TransformEnd()
		d.pdf.TransformScaleXY(100*factor, x, y)
		b.draw(x, y)
	})
}

// Turned is a block upside down.
func (d *Document) Turned(b Block) Block {
	return Drawing(b.Width, b.Height, func(x, y float64) {
		d.pdf.TransformBegin()
		defer d.pdf.TransformEnd()
		d.pdf.TransformRotate(180, x+b.Width/2, y+b.Height/2)
		b.draw(x, y)
	})
}

// ownUnits starts raw drawing, which a Q ends, in units of that size to the right of a point and down from it.
func (d *Document) ownUnits(x, y, across, down float64) string {
	_, pageHeight := d.pdf.GetPageSize()
	points := d.pdf.GetConversionRatio()
	return fmt.Sprintf("q %.6f 0 0 %.6f %.2f %.2f cm\n", across*points, -down*points, x*points, (pageHeight-y)*points)
}
