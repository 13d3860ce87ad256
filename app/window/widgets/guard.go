package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// wheelGuard lies over a field and hands the mouse wheel to the page. Fyne's entry would swallow it,
// so that a page of fields stopped scrolling as soon as one came under the pointer.
type wheelGuard struct {
	widget.BaseWidget
	field *Field
}

func (g *wheelGuard) CreateRenderer() fyne.WidgetRenderer { return blank() }

// Visible lets an area that is being typed in scroll its own text.
func (g *wheelGuard) Visible() bool { return !g.field.focused || !g.field.MultiLine }

func (g *wheelGuard) Scrolled(event *fyne.ScrollEvent) { g.field.scrollPage(event.Scrolled.DY) }

// dragGuard does the same for a finger, which selects text only in a field that had the focus already.
type dragGuard struct {
	dragArea
	field *Field
}

func (g *dragGuard) Visible() bool {
	return Target() >= TouchTarget && (!g.field.focused || g.field.pressed)
}

func (g *dragGuard) DragEnd() {
	if surface := canvasOf(g.field); surface != nil && g.field.focused && dragTravel >= leastDrag {
		surface.Unfocus()
	}
	g.field.pressed = false
	g.dragArea.DragEnd()
}

func (f *Field) scrollPage(down float32) {
	eachScroll(canvasOf(f), func(scroll *Scroll) {
		if _, holds := topWithin(scroll.page, f); holds {
			scroll.scrollBy(down)
		}
	})
}

type guardedRenderer struct {
	fyne.WidgetRenderer
	guards []fyne.CanvasObject
}

func (r guardedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	for _, guard := range r.guards {
		guard.Resize(size)
	}
}

func (r guardedRenderer) Objects() []fyne.CanvasObject {
	return slices.Concat(r.WidgetRenderer.Objects(), r.guards)
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	wheel, drag := &wheelGuard{field: f}, &dragGuard{dragArea: dragArea{scroll: f.scrollPage}, field: f}
	wheel.ExtendBaseWidget(wheel)
	drag.ExtendBaseWidget(drag)
	r := guardedRenderer{f.Entry.CreateRenderer(), []fyne.CanvasObject{wheel, drag}}
	for _, object := range r.WidgetRenderer.Objects() {
		if scroller, is := object.(*container.Scroll); is {
			f.scroller = scroller
		}
	}
	for _, guard := range r.guards {
		guard.Resize(f.Size())
	}
	return r
}
