package widgets

import "fyne.io/fyne/v2"

// Column stacks objects at full width. An object wrapped in Grow takes the height that is left.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(column{gap}, objects...)
}

type column struct{ gap float32 }

func (column) width(objects []fyne.CanvasObject, natural bool) float32 {
	return widest(objects, natural)
}

func (c column) arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32 {
	var heights []float32
	if place {
		heights = make([]float32, len(objects))
	}
	need, growers := -c.gap, float32(0)
	for i, object := range objects {
		if !object.Visible() {
			continue
		}
		height := heightAt(object, size.Width)
		if place {
			heights[i] = height
		}
		if height > 0 {
			need += height + c.gap
		}
		if grows(object) {
			growers++
		}
	}
	need = max(need, 0)
	var y float32
	for i, height := range heights {
		if !objects[i].Visible() {
			continue
		}
		if grows(objects[i]) {
			height += max(size.Height-need, 0) / growers
		}
		setBounds(objects[i], 0, y, size.Width, height)
		if height > 0 {
			y += height + c.gap
		}
	}
	return need
}
