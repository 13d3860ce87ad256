package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// wheelGuard lies over a field and hands the mouse wheel to the page. Fyne's entry would swallow it,
// so that a page of fields stopped scrolling as soon as one came under the pointer.
type wheelGuard struct {
	widget.BaseWidget
	field *Field
}

func (g *wheelGuard) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (g *wheelGuard) Scrolled(event *fyne.ScrollEvent) {
	if surface := canvasOf(g.field); surface != nil {
		eachScroll(surface, func(scroll *Scroll) {
			if _, holds := topWithin(scroll.page, g.field); holds {
				scroll.inner.Scrolled(event)
			}
		})
	}
}

type guardedRenderer struct {
	fyne.WidgetRenderer
	guard *wheelGuard
}

func (r guardedRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.guard.Resize(size)
}

func (r guardedRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.guard)
}

// CreateRenderer implements fyne.Widget.
func (f *Field) CreateRenderer() fyne.WidgetRenderer {
	return guardedRenderer{f.Entry.CreateRenderer(), &f.guard}
}
