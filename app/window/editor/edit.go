package editor

import (
	"drydock/app/library"
	"drydock/app/window/editor/stuntedit"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// Undo takes back a deletion that was just made, or else the open ship's last edit.
func (s *Screen) Undo() {
	if len(s.justDeleted) > 0 {
		s.restore(s.justDeleted...)
	} else if s.open.CanUndo {
		s.stored(s.env.Library.Ships.Undo(s.open.Value.ID, s.open.Revision))
	}
}

// Redo makes again the edit that was last undone.
func (s *Screen) Redo() {
	if s.open.CanRedo {
		s.stored(s.env.Library.Ships.Redo(s.open.Value.ID, s.open.Revision))
	}
}

func (s *Screen) canUndo() bool { return len(s.justDeleted) > 0 || s.open.CanUndo }

func (s *Screen) save(edited ship.Ship, mergeKey string) bool {
	return s.stored(s.env.Library.Ships.Save(edited.ID, edited, s.open.Revision, mergeKey))
}

func (s *Screen) check(edited ship.Ship) error { return edited.Validate() }

func (s *Screen) stuntOwner() stuntedit.Owner { return stuntedit.Owner{Ship: &s.open.Value} }

// stored shows the result of a write to the open ship.
func (s *Screen) stored(record library.Record[ship.Ship], err error) bool {
	if s.failed(err) {
		return false
	}
	s.justDeleted = nil
	s.setOpen(record)
	row := s.listing.position(record.Value.ID)
	s.listing.update(library.ShipSummaryOf(record))
	if row != s.listing.position(record.Value.ID) {
		s.list.scrollTo(record.Value.ID)
	}
	s.list.rebind()
	s.redraw()
	return true
}

// offerUndo tells of the edit just made. Its button takes back that edit and never a later one.
func (s *Screen) offerUndo(news string) {
	made := s.open
	s.env.Notices.Offer(news, "Undo", func() {
		if s.open.Value.ID == made.Value.ID && s.open.Revision == made.Revision {
			s.Undo()
		} else {
			s.env.Notices.Tell(phrase.Fill("More has happened since. Open {ship} and step back with Undo.", phrase.With{"ship": made.Value.Name}))
		}
	})
}
