package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
)

// WindowKey takes the keys that mean the same wherever the focus is, and reports whether this was one.
// Fyne gives a key to the focused control alone, so each control's TypedKey must ask here first.
func WindowKey(control fyne.CanvasObject, event *fyne.KeyEvent) bool {
	switch event.Name {
	case fyne.KeyEscape:
		Dismiss(canvasOf(control))
	case fyne.KeyF1, mobile.KeyBack:
		if surface := canvasOf(control); surface != nil && surface.OnTypedKey() != nil {
			surface.OnTypedKey()(event)
		}
	default:
		return false
	}
	return true
}

// offerToWindow lets the window hear a shortcut of the program's own, which a field would swallow.
func offerToWindow(control fyne.CanvasObject, shortcut fyne.Shortcut) {
	if _, own := shortcut.(*desktop.CustomShortcut); own {
		if window, ok := canvasOf(control).(fyne.Shortcutable); ok {
			window.TypedShortcut(shortcut)
		}
	}
}
