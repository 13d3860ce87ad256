package window

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
)

// runToEnd runs Fyne and the clock until the user quits or the system asks, and then closes the library.
func (s *shell) runToEnd() error {
	running, stop := context.WithCancel(context.Background())
	defer stop()
	s.stop = stop
	// Fyne quits at these signals by itself. All that it tells before the windows go is that they lose the focus.
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, os.Interrupt, syscall.SIGTERM)
	defer signal.Stop(asked)
	lifecycle := s.app.Lifecycle()
	lifecycle.SetOnStarted(func() { go s.keepTime(running) })
	lifecycle.SetOnExitedForeground(func() {
		switch {
		case len(asked) > 0:
			s.windUp()
		case s.mobile: // from now on the system may end the app unasked
			s.leaveFields()
		}
	})
	if !s.mobile {
		dropLastEvent(lifecycle)
	}
	s.app.Run()
	if s.env.Library == nil {
		return nil
	}
	s.table.Close()
	return s.env.Library.Close()
}

// dropLastEvent keeps Fyne 2.7.1 from hanging as it stops. It queues an event for its main loop just as it
// closes that loop's queue, and waits for ever if the event falls in between. The event only saves Fyne's
// preferences, where Drydock keeps nothing. A SetOnStopped would bring it back.
func dropLastEvent(lifecycle fyne.Lifecycle) {
	if hooks, ok := lifecycle.(interface{ SetOnStoppedHookExecuted(func()) }); ok {
		hooks.SetOnStoppedHookExecuted(nil)
	}
}

// quit first asks about text that is not saved, in a window that has some.
func (s *shell) quit() {
	for _, view := range s.trackers {
		view.closing = false
	}
	var unsaved []widgets.Unsaved
	if s.ships != nil {
		unsaved = s.ships.Unsaved()
	}
	if s.people != nil {
		unsaved = append(unsaved, s.people.Unsaved()...)
	}
	window := s.env.Window
	for _, env := range s.desks() {
		if own := widgets.UnsavedIn(env.Window.Canvas()); len(own) > 0 {
			unsaved, window = append(unsaved, own...), env.Window
		}
	}
	if len(unsaved) > 0 {
		window.RequestFocus()
	}
	widgets.Leave(window.Canvas(), unsaved, "Quit anyway", func() {
		s.windUp()
		s.app.Quit()
	})
}

func (s *shell) windUp() {
	s.leaveFields()
	s.rememberSizes()
	s.stop()
}

// leaveFields is for the fields that store their text as they are left.
func (s *shell) leaveFields() {
	for _, env := range s.desks() {
		env.Window.Canvas().Unfocus()
	}
}
