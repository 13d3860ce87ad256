package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// tappable is what buttons and stress boxes share: taps, hover and keyboard focus.
type tappable struct {
	widget.DisableableWidget
	sight
	// OnTap is called for a tap, or for Space or Return while it has the focus.
	OnTap            func()
	self             fyne.Widget
	hovered, focused bool
	glow             *canvas.Rectangle
}

func (t *tappable) extend(self fyne.Widget, onTap func()) {
	t.self, t.OnTap = self, onTap
	t.ExtendBaseWidget(self)
}

// Tapped implements fyne.Tappable.
func (t *tappable) Tapped(*fyne.PointEvent) {
	if t.OnTap != nil && !t.Disabled() {
		t.OnTap()
	}
}

// Disabled is also true with nothing to do, which keeps the Tab key from stopping here.
func (t *tappable) Disabled() bool { return t.OnTap == nil || t.DisableableWidget.Disabled() }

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
func (t *tappable) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (t *tappable) TypedKey(event *fyne.KeyEvent) {
	switch event.Name {
	case fyne.KeySpace, fyne.KeyReturn, fyne.KeyEnter:
		t.Tapped(nil)
	default:
		WindowKey(t.self, event)
	}
}

func (t *tappable) highlight(hovered, focused bool) {
	t.hovered, t.focused = hovered, focused
	if t.glow != nil {
		t.paintGlow()
		t.glow.Refresh()
	}
}

// newGlow is the shape that shows hover and focus.
func (t *tappable) newGlow(size fyne.Size) *canvas.Rectangle {
	t.glow = rectangle(0, 0, size.Width, size.Height, radius, "", "")
	t.paintGlow()
	return t.glow
}

func (t *tappable) paintGlow() {
	t.glow.FillColor, t.glow.StrokeWidth = paint(""), 0
	if t.hovered && !t.Disabled() {
		t.glow.FillColor = paint(theme.ColorNameHover)
	}
	if t.focused {
		t.glow.StrokeColor, t.glow.StrokeWidth = paint(Ink), 2
	}
}

func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	return fyne.CurrentApp().Driver().CanvasForObject(object)
}

// revealFocused scrolls to a control that the Tab key has reached.
func revealFocused(object fyne.CanvasObject) {
	if surface := canvasOf(object); surface != nil {
		RevealIn(surface, object)
	}
}

// RevealIn scrolls whatever must be scrolled to bring an object on a canvas into view.
func RevealIn(surface fyne.Canvas, object fyne.CanvasObject) {
	eachScroll(surface, func(scroll *Scroll) { scroll.Reveal(object) })
}

func eachScroll(surface fyne.Canvas, use func(*Scroll)) {
	var visit func(fyne.CanvasObject)
	visit = func(node fyne.CanvasObject) {
		switch node := node.(type) {
		case *fyne.Container:
			for _, child := range node.Objects {
				visit(child)
			}
		case *Scroll:
			use(node)
		case *Dialog:
			visit(node.panel)
		}
	}
	visit(surface.Content())
	visit(surface.Overlays().Top())
}
