package widgets

import (
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const (
	doubleTapTime  = 350 * time.Millisecond
	doubleTapReach = 20
)

// Now is the clock that tells two taps from a double tap. Tests replace it, so that they need not wait between taps.
var Now = time.Now

// tap is a tap that did something. It belongs to no widget, since the first of two often replaces the one under it.
type tap struct {
	ended time.Time
	spot  fyne.Position
	// repeating is set for a control that is meant to be tapped quickly. anywhere is set if the spot is not known.
	repeating, anywhere bool
}

var lastTap tap

func (t tap) isDoubledBy(next tap, now time.Time) bool {
	near := t.anywhere || math.Hypot(float64(next.spot.X-t.spot.X), float64(next.spot.Y-t.spot.Y)) <= doubleTapReach
	return near && now.Sub(t.ended) < doubleTapTime && (!t.repeating || !next.repeating)
}

// tapped is the one path of every tap, and drops the second of a double tap. An event with no place is a key.
func tapped(event *fyne.PointEvent, repeating bool, act func()) {
	if event == nil || event.AbsolutePosition.IsZero() {
		act()
		return
	}
	this := tap{spot: event.AbsolutePosition, repeating: repeating}
	if lastTap.isDoubledBy(this, Now()) {
		return
	}
	act()
	this.ended = Now() // timed from the end of the work, since a second tap waits in the queue until then
	lastTap = this
}

// pickedFromMenu keeps a double tap on a menu's item from reaching what lay under it.
func pickedFromMenu() { lastTap = tap{ended: Now(), anywhere: true} }

// steadyTaps gives a widget the taps that Fyne takes for drags: any in which the finger slides by two units.
type steadyTaps struct{ target fyne.Tappable }

// MouseDown implements desktop.Mouseable.
func (steadyTaps) MouseDown(*desktop.MouseEvent) {}

// MouseUp implements desktop.Mouseable.
func (s steadyTaps) MouseUp(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary && dragTravel > 0 && dragTravel < leastDrag {
		s.target.Tapped(&event.PointEvent)
	}
}
