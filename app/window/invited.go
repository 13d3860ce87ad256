package window

import (
	"errors"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/web"
)

// tableOf is the one table of the library, or nil until that has opened.
func (s *shell) tableOf(lib *library.Library) *web.Table {
	if s.table == nil && lib != nil {
		s.table = web.New(lib, true)
		s.table.Switch = s.switchTable
	}
	return s.table
}

// switchTable follows the GM's browser into another encounter, so that it and the window drive the same one.
func (s *shell) switchTable(id string) (err error) {
	fyne.DoAndWait(func() {
		s.markStale()
		if tracker := s.trackerOf(id); tracker != nil {
			tracker.TakeTable()
		} else {
			err = errors.New("the encounter could not be opened: the window says why")
		}
	})
	return err
}

// reloadTable looks after an encounter that browsers play with no tracker open, and closes the table once that is deleted.
func (s *shell) reloadTable() {
	served := s.table.Showing()
	if served != nil && s.trackers[served.ID()] == nil && errors.Is(served.Reload(), library.ErrNotFound) {
		s.table.Close()
	}
}
