package store

import (
	"database/sql"
	"fmt"

	"drydock/data/encounter"
)

// LogLine is a line of the log, and the step that wrote it.
type LogLine struct {
	Step int
	encounter.Entry
}

// Commit makes next the step after the record's, in place of whatever there was to redo.
// Where next is the encounter's end, the same transaction writes what carries over to the library.
func (s *Store) Commit(record EncounterRecord, next *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return s.move(record, Step{next, log}.commit)
}

func (next Step) commit(steps history, at *EncounterRecord) error {
	if err := checkState(next.State); err != nil {
		return err
	}
	at.Step, at.State = at.Step+1, next.State
	return steps.add(at.Step, next.State, next.Log)
}

// Undo moves back one step. Going back over the encounter's end takes back what that carried over.
func (s *Store) Undo(record EncounterRecord) (EncounterRecord, error) {
	return s.move(record, stepBack)
}

func stepBack(steps history, at *EncounterRecord) (err error) {
	if !at.CanUndo {
		return errNothingToUndo
	}
	at.Step--
	at.State, err = steps.state(at.Step)
	return err
}

// Redo moves forward to the step that was last undone.
func (s *Store) Redo(record EncounterRecord) (EncounterRecord, error) {
	return s.move(record, func(steps history, at *EncounterRecord) (err error) {
		if !at.CanRedo {
			return errNothingToRedo
		}
		at.Step++
		at.State, err = steps.state(at.Step)
		return err
	})
}

func (s *Store) move(record EncounterRecord, step func(history, *EncounterRecord) error) (EncounterRecord, error) {
	return write(s, func(l *link) (EncounterRecord, error) { return s.moveWithin(l, record, step) })
}

func (s *Store) moveWithin(l *link, record EncounterRecord, step func(history, *EncounterRecord) error) (EncounterRecord, error) {
	at, err := loadCursor(l, record.ID)
	if err != nil {
		return at, err
	}
	if at.Revision != record.Revision {
		return at, fmt.Errorf("the encounter: %w", ErrConflict)
	}
	if err := step(history{l, &s.bases, at.ID}, &at); err != nil {
		return at, err
	}
	if err := settleCampaign(l, at); err != nil {
		return at, err
	}
	return putCursor(l, at)
}

// Log reads the lines of the steps after afterStep, up to the cursor. With -1 that is all of them.
func (s *Store) Log(id string, afterStep int) ([]LogLine, error) {
	return read(s, func(l *link) ([]LogLine, error) {
		at, err := loadCursor(l, id)
		if err != nil {
			return nil, err
		}
		return loadLog(l, id, afterStep, at.Step)
	})
}

func loadLog(l *link, id string, afterStep, lastStep int) ([]LogLine, error) {
	var lines []LogLine
	err := l.each("SELECT step, version, log FROM steps WHERE encounter = ? AND step > ? AND step <= ? ORDER BY step",
		func(rows *sql.Rows) error {
			var (
				step, version int
				document      []byte
				entries       []encounter.Entry
			)
			if err := rows.Scan(&step, &version, &document); err != nil {
				return err
			}
			err := decode("log", version, document, &entries)
			for _, entry := range entries {
				lines = append(lines, LogLine{step, entry})
			}
			return err
		}, id, afterStep, lastStep)
	return lines, err
}
