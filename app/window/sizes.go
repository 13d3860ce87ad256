package window

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"drydock/app/library"
	"drydock/app/window/screens"
)

var (
	usualSize = fyne.NewSize(1280, 800)
	// windowFrame is room for the borders and title bar, which the system adds outside a window's size.
	windowFrame = fyne.NewSize(4, 36)
)

// sizer fits windows to the screen, and remembers their sizes.
type sizer struct {
	app      fyne.App
	main     *screens.Env
	workArea func() image.Point
	stored   windowSizes
}

// fitted is the size at which to open a window: the remembered or the usual one, within the screen.
func (s *sizer) fitted(remembered [2]float32, scale float32) fyne.Size {
	size, area := fyne.NewSize(remembered[0], remembered[1]), s.workArea()
	if size.Width <= 0 || size.Height <= 0 {
		size = usualSize
		if area.Y > area.X {
			size.Height = usualSize.Width
		}
	}
	if area.X == 0 {
		return size
	}
	return size.Min(fyne.NewSize(float32(area.X)/scale, float32(area.Y)/scale).Subtract(windowFrame))
}

// placeholder is a window's content until the system has made the window, which Fyne tells only by resizing its content.
type placeholder struct {
	canvas.Rectangle
	fill func()
}

func (p *placeholder) Resize(fyne.Size) { p.fillOnce() }

func (p *placeholder) fillOnce() {
	if fill := p.fill; fill != nil {
		p.fill = nil
		fill()
	}
}

// showSized shows a window, and has fill give it content just before its first frame. By then the window has its size,
// its scale and room for its menu bar, so the content is laid out once, and what fill waits for has had time to load.
func (s *sizer) showSized(window fyne.Window, remembered [2]float32, fill func()) {
	if s.main.Mobile {
		fill()
		window.Show()
		return
	}
	guess := s.fitted(remembered, s.main.Window.Canvas().Scale())
	empty := &placeholder{}
	window.SetContent(empty)
	window.Resize(guess)
	window.CenterOnScreen()
	empty.fill = fill
	window.Show()
	empty.fillOnce() // a driver that has no system window resizes nothing
	// Fyne learns a screen's scale only by opening a window on it.
	if size := s.fitted(remembered, window.Canvas().Scale()); size != guess {
		window.Resize(size)
		window.CenterOnScreen()
	}
}

type windowSizes struct{ main, tracker [2]float32 }

func sizeOf(window fyne.Window) [2]float32 {
	size := window.Canvas().Size()
	return [2]float32{size.Width, size.Height}
}

// refitWindows follows a change of scale, at which Fyne grows each window without regard to the screen.
func (s *sizer) refitWindows() {
	for _, window := range s.app.Driver().AllWindows() {
		if !window.FullScreen() {
			window.Resize(s.fitted(sizeOf(window), window.Canvas().Scale()))
			window.CenterOnScreen()
		}
	}
}

// remember stores the sizes of the main window and of a tracker's, which may be nil, if they have changed.
func (s *sizer) remember(tracker *openFight) {
	if s.main.Mobile {
		return
	}
	now := windowSizes{main: sizeOf(s.main.Window), tracker: s.stored.tracker}
	if tracker != nil {
		now.tracker = sizeOf(tracker.env.Window)
	}
	if now == s.stored {
		return
	}
	s.stored = now
	remember(s.main.Library, func(settings *library.Settings) { settings.Window, settings.TrackerWindow = now.main, now.tracker })
}
