package app

import (
	"context"
	"errors"
	"fmt"
	"time"

	"drydock/data/store"
)

const (
	tickInterval        = 500 * time.Millisecond
	maintenanceInterval = 15 * time.Minute
)

// startWatching runs the program's one clock.
func (s *shell) startWatching() (stop func()) {
	return s.desk.Background(func(ctx context.Context, onUI func(func())) {
		ticker := time.NewTicker(tickInterval)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case now := <-ticker.C:
				onUI(func() { s.tick(now) })
			}
		}
	})
}

// tick fades notices, shows what a command or another copy has written, and starts the library's upkeep when it is due.
func (s *shell) tick(now time.Time) {
	for _, d := range s.desks() {
		d.Notices.Tick(now)
	}
	if s.desk.Store == nil {
		return
	}
	changed, err := s.desk.Store.Changed()
	if err != nil {
		s.reportOnce(err)
		return
	}
	if changed {
		s.applySettings(s.desk.Settings())
		s.reload()
	}
	s.followList()
	if !s.desk.Mobile || len(s.trackers) == 0 {
		s.freshen()
	}
	s.rememberSizes()
	if now.After(s.nextMaintenance) {
		s.nextMaintenance = now.Add(maintenanceInterval)
		s.maintain()
	}
}

func (s *shell) maintain() {
	library := s.desk.Store
	s.desk.Background(func(_ context.Context, onUI func(func())) {
		// An empty change finds a read-only library before the user has typed anything into it.
		_, err := library.UpdateSettings(func(*store.Settings) {})
		if err != nil {
			err = fmt.Errorf("the library can be read, but not changed: %w", err)
		} else if err = library.Maintain(); err != nil {
			err = fmt.Errorf("no automatic backup was made: %w", err)
		}
		onUI(func() { s.reportOnce(err) })
	})
}

func (s *shell) reportOnce(err error) {
	if err == nil {
		s.lastTrouble = ""
		return
	}
	damaged, isDamage := errors.AsType[*store.DamagedError](err)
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
	for _, d := range s.desks() {
		d.Notices.Fail(err)
	}
}
