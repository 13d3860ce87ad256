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

// fieldRenderer is Fyne's own, with the guards over it and the pager, if there is one, under it.
type fieldRenderer struct {
	fyne.WidgetRenderer
	field  *Field
	guards []fyne.CanvasObject
	// placed is the pager that was last laid out.
	placed *pager
}

func (r *fieldRenderer) pagerHeight() float32 {
	if r.field.pager == nil {
		return 0
	}
	return Target()
}

func (r *fieldRenderer) MinSize() fyne.Size {
	return r.WidgetRenderer.MinSize().AddWidthHeight(0, r.pagerHeight())
}

func (r *fieldRenderer) Layout(size fyne.Size) {
	size.Height -= r.pagerHeight()
	r.WidgetRenderer.Layout(size)
	for _, guard := range r.guards {
		guard.Resize(size)
	}
	if r.placed = r.field.pager; r.placed != nil {
		setBounds(r.placed.row, 0, size.Height, size.Width, r.pagerHeight())
	}
}

func (r *fieldRenderer) Refresh() {
	if r.placed != r.field.pager {
		r.Layout(r.field.Size())
	}
	r.WidgetRenderer.Refresh()
	if r.placed != nil {
		r.placed.row.Refresh()
	}
}

func (r *fieldRenderer) Objects() []fyne.CanvasObject {
	objects := slices.Concat(r.WidgetRenderer.Objects(), r.guards)
	if r.field.pager != nil {
		objects = append(objects, r.field.pager.row)
	}
	return objects
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	wheel, drag := &wheelGuard{field: f}, &dragGuard{dragArea: dragArea{scroll: f.scrollPage}, field: f}
	wheel.ExtendBaseWidget(wheel)
	drag.ExtendBaseWidget(drag)
	r := &fieldRenderer{WidgetRenderer: f.Entry.CreateRenderer(), field: f, guards: []fyne.CanvasObject{wheel, drag}}
	for _, object := range r.WidgetRenderer.Objects() {
		if scroller, is := object.(*container.Scroll); is {
			f.scroller = scroller
		}
	}
	for _, guard := range r.guards {
		guard.Resize(f.Size())
	}
	if f.pager != nil { // Fyne does not lay out a renderer that it has dropped and made again
		r.Layout(f.Size())
	}
	return r
}
