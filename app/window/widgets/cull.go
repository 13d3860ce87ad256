package widgets

import "fyne.io/fyne/v2"

// sight lets a widget draw nothing while it is scrolled out of view. Fyne would rasterise all its text regardless.
type sight struct{ unseen bool }

func (s *sight) seen() *sight { return s }

type cullable interface {
	fyne.Widget
	seen() *sight
}

// cull marks what lies outside top to bottom, which are measured from the object's parent.
func cull(object fyne.CanvasObject, top, bottom float32) {
	y := object.Position().Y
	switch object := object.(type) {
	case *fyne.Container:
		for _, child := range object.Objects {
			cull(child, top-y, bottom-y)
		}
	case cullable:
		object.seen().unseen = y > bottom || y+object.Size().Height < top
	}
}

// cullingRenderer culls whenever Fyne is about to walk the content, so that the marks are never stale.
type cullingRenderer struct {
	*renderer
	scroll *Scroll
}

func (r cullingRenderer) Objects() []fyne.CanvasObject {
	cull(r.scroll.page, 0, r.scroll.Size().Height)
	return r.objects
}
