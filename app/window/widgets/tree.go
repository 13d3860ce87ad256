package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// walk visits what is shown under root.
func walk(root fyne.CanvasObject, visit func(fyne.CanvasObject)) {
	if isNil(root) || !root.Visible() {
		return
	}
	visit(root)
	switch root := root.(type) {
	case *fyne.Container:
		for _, child := range root.Objects {
			walk(child, visit)
		}
	case *Scroll:
		walk(root.page, visit)
	case *Dialog:
		walk(root.panel, visit)
	}
}

func fieldsIn(root fyne.CanvasObject) []*Field {
	var fields []*Field
	walk(root, func(object fyne.CanvasObject) {
		if field, is := object.(interface{ field() *Field }); is {
			fields = append(fields, field.field())
		}
	})
	return fields
}

// field also finds a Field that another type embeds.
func (f *Field) field() *Field { return f }

func eachScroll(surface fyne.Canvas, use func(*Scroll)) {
	if surface == nil {
		return
	}
	for _, root := range []fyne.CanvasObject{surface.Content(), surface.Overlays().Top()} {
		walk(root, func(object fyne.CanvasObject) {
			if scroll, is := object.(*Scroll); is {
				use(scroll)
			}
		})
	}
}

// RevealIn scrolls whatever must be scrolled to bring an object on a canvas into view.
func RevealIn(surface fyne.Canvas, object fyne.CanvasObject) {
	eachScroll(surface, func(scroll *Scroll) { scroll.Reveal(object) })
}

// revealFocused scrolls to a control that the Tab key has reached.
func revealFocused(object fyne.CanvasObject) { RevealIn(canvasOf(object), object) }

func settleCanvas(surface fyne.Canvas) {
	if surface == nil {
		return
	}
	if dialog, is := surface.Overlays().Top().(*Dialog); is {
		dialog.Settle()
	} else {
		Settle(surface.Content())
	}
}

// firstTabStop stands before all else in a window, and passes the first Tab on to the field that is marked First.
type firstTabStop struct {
	widget.DisableableWidget
	content fyne.CanvasObject
}

func (s *firstTabStop) target() *Field {
	for _, field := range fieldsIn(s.content) {
		if field.first {
			return field
		}
	}
	return nil
}

func (s *firstTabStop) Disabled() bool {
	surface := canvasOf(s)
	return surface == nil || surface.Focused() != nil || s.target() == nil
}

func (s *firstTabStop) FocusGained()                        { canvasOf(s).Focus(s.target()) }
func (s *firstTabStop) FocusLost()                          {}
func (s *firstTabStop) TypedRune(rune)                      {}
func (s *firstTabStop) TypedKey(*fyne.KeyEvent)             {}
func (s *firstTabStop) CreateRenderer() fyne.WidgetRenderer { return blank() }
