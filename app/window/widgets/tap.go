package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

const ringWidth = 2

// tappable is what buttons and stress boxes share: taps, hover and keyboard focus.
type tappable struct {
	widget.DisableableWidget
	visibility
	steadyTaps
	// OnTap is called for a tap, or for Space or Return while it has the focus.
	OnTap            func()
	self             fyne.Widget
	hovered, focused bool
	repeating        bool
	// onKey and onRune, unless nil, hear the other keys.
	onKey     func(fyne.KeyName)
	onRune    func(rune)
	glow, gap *canvas.Rectangle
}

func (t *tappable) extend(self fyne.Widget, onTap func()) {
	t.self, t.OnTap, t.target = self, onTap, t
	t.ExtendBaseWidget(self)
}

// Tapped implements fyne.Tappable.
func (t *tappable) Tapped(event *fyne.PointEvent) {
	if t.works() {
		tapped(event, t.repeating, t.OnTap)
	}
}

func (t *tappable) works() bool { return t.OnTap != nil && !t.DisableableWidget.Disabled() }

// Disabled is also true with nothing to do, which keeps the Tab key from stopping here.
// It is false until the focus has left, since from a disabled control Fyne's Tab starts again at the top.
func (t *tappable) Disabled() bool { return !t.works() && !t.focused }

// MouseIn implements desktop.Hoverable.
func (t *tappable) MouseIn(*desktop.MouseEvent) { t.highlight(true, t.focused) }

// MouseMoved implements desktop.Hoverable.
func (t *tappable) MouseMoved(*desktop.MouseEvent) {}

// MouseOut implements desktop.Hoverable.
func (t *tappable) MouseOut() { t.highlight(false, t.focused) }

// FocusGained implements fyne.Focusable.
func (t *tappable) FocusGained() {
	t.highlight(t.hovered, true)
	revealFocused(t.self)
}

// FocusLost implements fyne.Focusable.
func (t *tappable) FocusLost() { t.highlight(t.hovered, false) }

// TypedRune implements fyne.Focusable.
func (t *tappable) TypedRune(r rune) { orNothing(t.onRune)(r) }

// TypedKey implements fyne.Focusable.
func (t *tappable) TypedKey(event *fyne.KeyEvent) {
	switch surface := canvasOf(t.self); {
	case WindowKey(t.self, event):
	case event.Name == fyne.KeySpace:
		t.Tapped(nil)
		swallowNextSpace(surface)
	case event.Name == fyne.KeyReturn, event.Name == fyne.KeyEnter:
		t.Tapped(nil)
	default:
		orNothing(t.onKey)(event.Name)
	}
}

// swallowNextSpace keeps the character of a Space out of the field to which its key has just moved the focus.
func swallowNextSpace(surface fyne.Canvas) {
	if surface == nil {
		return
	}
	if field, is := surface.Focused().(*Field); is {
		field.ignoreNextSpace = true
	}
}

func (t *tappable) highlight(hovered, focused bool) {
	t.hovered, t.focused = hovered, focused
	if t.glow != nil {
		t.paintGlow()
		t.glow.Refresh()
		t.gap.Refresh()
	}
}

// newGlow is the shapes that show hover and focus. The ring has a dark and a light line, so that one shows on any fill.
func (t *tappable) newGlow(size fyne.Size) []fyne.CanvasObject {
	t.glow = rectangle(0, 0, size.Width, size.Height, radius, "", "")
	t.gap = rectangle(ringWidth, ringWidth, size.Width-2*ringWidth, size.Height-2*ringWidth, radius-ringWidth, "", "")
	t.paintGlow()
	return []fyne.CanvasObject{t.gap, t.glow}
}

func (t *tappable) paintGlow() {
	t.glow.FillColor, t.glow.StrokeWidth, t.gap.Hidden = paint(""), 0, !t.focused
	if t.hovered && t.works() {
		t.glow.FillColor = paint(theme.ColorNameHover)
	}
	if t.focused {
		t.glow.StrokeColor, t.glow.StrokeWidth = paint(Ink), ringWidth
		t.gap.StrokeColor, t.gap.StrokeWidth = paint(Ground), ringWidth
	}
}
