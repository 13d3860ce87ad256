package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"drydock/app/library"
)

var (
	usualSize = fyne.NewSize(1280, 800)
	// windowFrame is room for the borders and title bar, which the system adds outside a window's size.
	windowFrame = fyne.NewSize(4, 36)
)

// fitted is the size at which to open a window: the remembered or the usual one, within the screen.
func (s *shell) fitted(remembered [2]float32, scale float32) fyne.Size {
	size, area := fyne.NewSize(remembered[0], remembered[1]), s.config.WorkArea()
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

// standIn is a window's content until the system has made the window, which Fyne tells only by resizing its content.
type standIn struct {
	canvas.Rectangle
	fill func()
}

func (s *standIn) Resize(fyne.Size) { s.giveWay() }

func (s *standIn) giveWay() {
	if fill := s.fill; fill != nil {
		s.fill = nil
		fill()
	}
}

// showSized shows a window, and has fill give it content just before its first frame. By then the window has its size,
// its scale and room for its menu bar, so the content is laid out once, and what fill waits for has had time to load.
func (s *shell) showSized(window fyne.Window, remembered [2]float32, fill func()) {
	if s.mobile {
		fill()
		window.Show()
		return
	}
	guess := s.fitted(remembered, s.env.Window.Canvas().Scale())
	empty := &standIn{}
	window.SetContent(empty)
	window.Resize(guess)
	window.CenterOnScreen()
	empty.fill = fill
	window.Show()
	empty.giveWay() // a driver that has no system window resizes nothing
	// Fyne learns a screen's scale only by opening a window on it.
	if size := s.fitted(remembered, window.Canvas().Scale()); size != guess {
		window.Resize(size)
		window.CenterOnScreen()
	}
}

func (s *shell) newPlayerWindow(title string, tracker fyne.Window) fyne.Window {
	window := s.app.NewWindow(title)
	s.trackerWindowOf[window] = tracker
	window.SetPadded(false)
	window.Resize(s.fitted([2]float32{}, s.env.Window.Canvas().Scale()))
	return window
}

// rememberSizes stores the windows' sizes, if they have changed since it last did.
func (s *shell) rememberSizes() {
	if s.mobile {
		return
	}
	now := windowSizes{main: sizeOf(s.env.Window), tracker: s.sizes.tracker}
	if s.lastTracker != nil {
		now.tracker = sizeOf(s.lastTracker.env.Window)
	}
	if now == s.sizes {
		return
	}
	s.sizes = now
	s.remember(func(settings *library.Settings) { settings.Window, settings.TrackerWindow = now.main, now.tracker })
}

type windowSizes struct{ main, tracker [2]float32 }

func sizeOf(window fyne.Window) [2]float32 {
	size := window.Canvas().Size()
	return [2]float32{size.Width, size.Height}
}
