package kit

import (
	"math"

	"fyne.io/fyne/v2"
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

// DragScrolled puts content on a ground that reports how far it is dragged down, for the rows of a widget.List.
// A Scroll has such a ground already.
func DragScrolled(content fyne.CanvasObject, scroll func(down float32)) *fyne.Container {
	return fitted(frame{}, newDragArea(orNothing(scroll)), content)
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
