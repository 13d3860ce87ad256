package widgets

import "fyne.io/fyne/v2"

// Flow sets objects at their natural widths like words, wrapping onto further lines.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(flow{gap: gap}, objects...)
}

// Grid sets objects in as many equal columns as fit, each at least cell wide. A line is as tall as its tallest.
func Grid(gap, cell float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(flow{gap: gap, cell: cell}, objects...)
}

// Even is a Grid whose columns widen to fill the line when there are few objects.
func Even(gap, cell float32, objects ...fyne.CanvasObject) *fyne.Container {
	return newContainer(flow{gap: gap, cell: cell, even: true}, objects...)
}

type flow struct {
	gap, cell float32
	even      bool
}

func (f flow) width(objects []fyne.CanvasObject, natural bool) float32 {
	switch {
	case !natural:
		return widest(objects, false)
	case f.cell > 0:
		return max(float32(len(objects))*(max(f.cell, widest(objects, true))+f.gap)-f.gap, 0)
	}
	return sideBySide(objects, f.gap, true)
}

func (f flow) cellWidth(count int, total float32) float32 {
	columns := max(int((total+f.gap+roundingTolerance)/(f.cell+f.gap)), 1)
	if f.even && count > 0 {
		lines := (count + columns - 1) / columns
		columns = (count + lines - 1) / lines
	}
	return (total+f.gap)/float32(columns) - f.gap
}

// roundingTolerance keeps rounding from wrapping what was measured to fit.
const roundingTolerance = 0.25

type flowItem struct {
	object           fyne.CanvasObject
	x, width, height float32
}

func (f flow) arrange(objects []fyne.CanvasObject, size fyne.Size, place bool) float32 {
	var line []flowItem
	var x, y, tallest float32
	endLine := func() {
		for _, item := range line {
			if f.cell > 0 {
				item.height = tallest
			}
			setBounds(item.object, item.x, y+(tallest-item.height)/2, item.width, item.height)
		}
		line, x, y, tallest = line[:0], 0, y+tallest+f.gap, 0
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		var width float32
		if f.cell > 0 {
			width = f.cellWidth(len(objects), size.Width)
		} else {
			width = min(widthOf(object, true), size.Width)
		}
		if x > 0 && x+width > size.Width+roundingTolerance {
			endLine()
		}
		height := heightAt(object, width)
		if place {
			line = append(line, flowItem{object, x, width, height})
		}
		x, tallest = x+width+f.gap, max(tallest, height)
	}
	endLine()
	return y - f.gap
}
