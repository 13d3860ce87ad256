package window

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/widgets"
)

const (
	tickInterval        = 500 * time.Millisecond
	maintenanceInterval = 15 * time.Minute
)

// keepTime is the program's one clock.
func (s *shell) keepTime(running context.Context) {
	ticker := time.NewTicker(tickInterval)
	defer ticker.Stop()
	for {
		select {
		case <-running.Done():
			return
		case now := <-ticker.C:
			fyne.Do(func() {
				if running.Err() == nil {
					s.tick(now)
				}
			})
		}
	}
}

// tick keeps the windows painting, fades notices, shows what a command or another copy has written,
// and starts the library's upkeep when it is due.
func (s *shell) tick(now time.Time) {
	for _, window := range s.app.Driver().AllWindows() {
		widgets.KeepPainting(window.Canvas())
	}
	for _, env := range s.desks() {
		env.Notices.Tick(now)
	}
	if s.env.Library == nil {
		return
	}
	changed, err := s.env.Library.Poll()
	if err != nil {
		s.reportOnce(err)
		return
	}
	if changed {
		s.applySettings(s.env.Settings())
		s.reload()
	}
	for _, view := range s.trackers {
		view.tracker.Tick()
	}
	s.followList()
	s.reloadTable()
	if !s.mobile || len(s.trackers) == 0 {
		s.freshen()
	}
	s.rememberSizes()
	if now.After(s.nextMaintenance) {
		s.nextMaintenance = now.Add(maintenanceInterval)
		s.maintain()
	}
}

func (s *shell) maintain() {
	lib := s.env.Library
	s.env.Background(func(_ context.Context, onUI func(func())) {
		// An empty change finds a read-only library before the user has typed anything into it.
		_, err := lib.Settings.Update(func(*library.Settings) {})
		if err == nil {
			if err = lib.Maintain(); err != nil {
				err = fmt.Errorf("the automatic backups could not be kept up: %w", err)
			}
		}
		onUI(func() { s.reportOnce(err) })
	})
}

func (s *shell) reportOnce(err error) {
	if err == nil {
		s.lastTrouble = ""
		return
	}
	damaged, isDamage := errors.AsType[*library.DamagedError](err)
	if isDamage {
		err = damaged
	}
	if err.Error() == s.lastTrouble {
		return
	}
	s.lastTrouble = err.Error()
	if isDamage {
		s.offerBackups("The library is damaged", damageWarning(damaged))
	}
	for _, env := range s.desks() {
		env.Notices.Fail(err)
	}
}
