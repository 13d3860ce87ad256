package widgets

import "fyne.io/fyne/v2"

// visibility lets a widget draw nothing while it is scrolled out of view. Fyne would rasterise all its text regardless.
type visibility struct{ outOfView bool }

func (s *visibility) cullState() *visibility { return s }

type cullable interface {
	fyne.Widget
	cullState() *visibility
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
		object.cullState().outOfView = y > bottom || y+object.Size().Height < top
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
