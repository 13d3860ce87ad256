package widgets

import (
	_ "unsafe" // for go:linkname

	"fyne.io/fyne/v2"
)

// cachedRenderer renews a widget's renderer, if it has one. Fyne exports no way to a widget's parts but in its
// test package, which must stay out of the program.
//
//go:linkname cachedRenderer fyne.io/fyne/v2/internal/cache.CachedRenderer
func cachedRenderer(fyne.Widget) (fyne.WidgetRenderer, bool)

// paintedCanvas is the canvas of a real window. Its trees are the content, the menu bar and the overlays.
type paintedCanvas interface {
	ObjectTrees() []fyne.CanvasObject
	SetDirty()
}

// KeepPainting must be called for each window, several times a minute.
//
// Fyne 2.7.1 forgets an object's canvas a minute after it was last asked for, even in a window that is being
// repainted, and from then on the object's Refresh does nothing. So this asks for all of them, hidden ones too.
func KeepPainting(surface fyne.Canvas) {
	painted, is := surface.(paintedCanvas)
	if !is {
		return
	}
	for _, root := range painted.ObjectTrees() {
		if renew(root) { // as after the machine has slept: a frame makes Fyne learn them again
			painted.SetDirty()
		}
	}
}

// renew reports whether anything that is shown had been forgotten already.
func renew(object fyne.CanvasObject) (forgotten bool) {
	if object == nil {
		return false
	}
	forgotten = canvasOf(object) == nil
	var parts []fyne.CanvasObject
	switch object := object.(type) {
	case *fyne.Container:
		parts = object.Objects
	case fyne.Widget:
		if renderer, has := cachedRenderer(object); has {
			parts = renderer.Objects()
		}
	}
	for _, part := range parts {
		forgotten = renew(part) || forgotten
	}
	return forgotten && object.Visible()
}
