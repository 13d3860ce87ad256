package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Row sets objects side by side at their natural widths, centred vertically. Those wrapped in Grow share
// the width that is left. In a row that is too narrow, text is narrowed.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(row{gap: gap}, objects...)
}

// Panes is a Row whose objects all get its full height.
func Panes(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(row{gap: gap, stretch: true}, objects...)
}

type row struct {
	gap     float32
	stretch bool
}

func (r row) width(objects []fyne.CanvasObject, natural bool) float32 {
	return sideBySide(objects, r.gap, natural)
}

// widths works out each object's width, in buffer if that is long enough.
func (r row) widths(objects []fyne.CanvasObject, total float32, buffer []float32) []float32 {
	widths := slices.Grow(buffer[:0], len(objects))[:len(objects)]
	spare, growers := total+r.gap, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		if grows(object) {
			growers++
		}
		widths[i] = widthOf(object, !grows(object))
		spare -= widths[i] + r.gap
	}
	if spare < 0 {
		shrink(objects, widths, -spare)
		return widths
	}
	for i, object := range objects {
		if object.Visible() && grows(object) {
			widths[i] += spare / growers
		}
	}
	return widths
}

// shrink takes excess from the objects, each giving in proportion to what it can spare.
func shrink(objects []fyne.CanvasObject, widths []float32, excess float32) {
	slack := make([]float32, len(objects))
	var total float32
	for i, object := range objects {
		if object.Visible() {
			slack[i] = widths[i] - widthOf(object, false)
			total += slack[i]
		}
	}
	if total > 0 {
		for i := range widths {
			widths[i] -= slack[i] * min(excess/total, 1)
		}
	}
}

func (r row) arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32 {
	var need, x float32
	var buffer [8]float32 // rows are measured hundreds of times for each tap
	for i, width := range r.widths(objects, size.Width, buffer[:]) {
		object := objects[i]
		if !object.Visible() {
			continue
		}
		height := size.Height
		if !place || !r.stretch {
			height = heightAt(object, width)
		}
		need = max(need, height)
		if place {
			setBounds(object, x, (size.Height-height)/2, width, height)
		}
		x += width + r.gap
	}
	return need
}
