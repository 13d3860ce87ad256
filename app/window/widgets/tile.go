package widgets

import "fyne.io/fyne/v2"

// Tile lays content that takes no taps over a button that has no label.
func Tile(button *Button, content fyne.CanvasObject) *fyne.Container {
	const padY = 3
	return newContainer(wrapper{x: Gap, y: padY}, button, Row(0, Height(Target()-2*padY, Spring()), Grow(content)))
}

// Gauge is a stress track in small, to be read and not tapped.
func Gauge(colour Colour, side float32, marked []bool) fyne.CanvasObject {
	step := side + 2
	least := func() fyne.Size { return fyne.NewSize(max(float32(len(marked))*step-2, 0), side) }
	return newPicture(least, func(size fyne.Size) []fyne.CanvasObject {
		boxes := make([]fyne.CanvasObject, len(marked))
		for i, full := range marked {
			box := rectangle(float32(i)*step, (size.Height-side)/2, side, side, 2, "", colour)
			if box.StrokeWidth = 1; full {
				box.FillColor = paint(colour)
			}
			boxes[i] = box
		}
		return boxes
	})
}
