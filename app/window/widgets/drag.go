package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// leastDrag is how far a finger may slide and still be tapping.
const leastDrag = 10

// dragTravel is the length of the drag that is under way.
var dragTravel float64

// dragArea scrolls something as it is dragged, which Fyne does only on its mobile driver.
// Buttons take no drags, so those that start on one come here too.
type dragArea struct {
	widget.BaseWidget
	scroll func(down float32)
}

// ListRow puts a row of a list on a ground by which the list is dragged. A Scroll has such a ground already.
func ListRow(list *widget.List, row fyne.CanvasObject) *fyne.Container {
	ground := newDragArea(func(down float32) { list.ScrollToOffset(list.GetScrollOffset() - down) })
	between := theme.Padding() / 2 // a drag may start between two rows
	return Pad(0, -between, newContainer(wrapper{y: between}, ground, row))
}

func newDragArea(scroll func(down float32)) *dragArea {
	area := &dragArea{scroll: scroll}
	area.ExtendBaseWidget(area)
	return area
}

func (a *dragArea) CreateRenderer() fyne.WidgetRenderer { return blank() }

func (a *dragArea) Dragged(event *fyne.DragEvent) {
	if dragTravel += math.Hypot(float64(event.Dragged.DX), float64(event.Dragged.DY)); dragTravel >= leastDrag {
		a.scroll(event.Dragged.DY)
	}
}

func (a *dragArea) DragEnd() { dragTravel = 0 }

func blank() fyne.WidgetRenderer { return widget.NewSimpleRenderer(&fyne.Container{}) }
