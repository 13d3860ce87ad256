package designer

import (
	"fyne.io/fyne/v2"

	"drydock/app/kit"
)

// control is a button or a field.
type control interface {
	fyne.Focusable
	fyne.Disableable
	Caption() string
}

// findControl is the first control under root that matches, or nil.
func findControl(root fyne.CanvasObject, matches func(control) bool) control {
	switch root := root.(type) {
	case control:
		if matches(root) {
			return root
		}
	case *kit.Scroll:
		return findControl(root.Content(), matches)
	case *fyne.Container:
		for _, child := range root.Objects {
			if found := findControl(child, matches); found != nil {
				return found
			}
		}
	}
	return nil
}

func focusedIn(surface fyne.Canvas, root fyne.CanvasObject) control {
	focused := surface.Focused()
	if focused == nil {
		return nil
	}
	return findControl(root, func(c control) bool { return c == focused })
}

// refill is kit.Fill that never leaves the focus on a control that has gone: its namesake takes over, if it has one.
func refill(surface fyne.Canvas, box *fyne.Container, objects ...fyne.CanvasObject) {
	focused := focusedIn(surface, box)
	kit.Fill(box, objects...)
	if focused == nil || focusedIn(surface, box) != nil {
		return
	}
	surface.Unfocus()
	if heir := findControl(box, func(c control) bool { return c.Caption() == focused.Caption() && !c.Disabled() }); heir != nil {
		surface.Focus(heir)
	}
}

// focusField puts the cursor in a field of the editor, and scrolls to it even where touch mode spares the cursor.
func (s *Screen) focusField(placeholder string) {
	if s.editor == nil {
		return
	}
	if field, found := findControl(s.editor, func(c control) bool { return c.Caption() == placeholder }).(*kit.Field); found {
		s.editor.Reveal(field)
		kit.Focus(s.canvas(), field)
		if s.canvas().Focused() == field {
			field.TypedShortcut(&fyne.ShortcutSelectAll{})
		}
	}
}
