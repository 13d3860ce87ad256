package library

import (
	"errors"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/store"
)

// Encounters are the library's encounters. Front ends play one through package live.
type Encounters struct{ library *Library }

type (
	// EncounterSummary is what the list shows of an encounter, and finds it by.
	EncounterSummary = store.EncounterSummary
	// EncounterRecord is an encounter at its current step. A change to it must bring the record as it was last returned.
	EncounterRecord = store.EncounterRecord
	// LogLine is a line of the log, and the step that wrote it.
	LogLine = store.LogLine
)

// Step is a state of an encounter, and the lines that tell how it came about.
type Step struct {
	State *encounter.Encounter
	Log   []encounter.Entry
}

// List lists the encounters, the last played first.
func (e Encounters) List() ([]EncounterSummary, error) {
	return read(e.library, func(tx *store.Tx) ([]EncounterSummary, error) { return tx.Encounters().List() })
}

// Deleted lists what Restore can bring back, the last deleted first.
func (e Encounters) Deleted() ([]EncounterSummary, error) {
	return read(e.library, func(tx *store.Tx) ([]EncounterSummary, error) { return tx.Encounters().Deleted() })
}

// Get reads an encounter as it stands.
func (e Encounters) Get(id string) (EncounterRecord, error) {
	return read(e.library, func(tx *store.Tx) (EncounterRecord, error) {
		record, err := tx.Encounters().Cursor(id)
		if err == nil {
			record.State, err = tx.Encounters().State(id, record.Step)
		}
		return record, err
	})
}

// Log reads the lines of the steps after afterStep, up to the current one. With -1 that is all of them.
func (e Encounters) Log(id string, afterStep int) ([]LogLine, error) {
	return read(e.library, func(tx *store.Tx) ([]LogLine, error) {
		at, err := tx.Encounters().Cursor(id)
		if err != nil {
			return nil, err
		}
		return tx.Encounters().Log(id, afterStep, at.Step)
	})
}

// Add stores a state as the first step of a new encounter. An Ending that it has is not applied.
func (e Encounters) Add(state *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return write(e.library, func(tx *store.Tx) (EncounterRecord, error) { return addEncounter(tx, Step{state, log}) })
}

// Start is Add for a fight that follows on from the last ones: its GM's pool gains the points that they left for it.
func (e Encounters) Start(state *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return write(e.library, func(tx *store.Tx) (EncounterRecord, error) {
		points, err := tx.Encounters().DrawBankedPoints()
		if err != nil {
			return EncounterRecord{}, err
		}
		if points > 0 {
			state = state.Clone()
			state.GMPool += points
			line := phrase.Counted(points, "The GM's pool gains {n} fate point owed from earlier encounters.", "The GM's pool gains {n} fate points owed from earlier encounters.")
			log = append(slices.Clip(log), encounter.Entry{Text: line})
		}
		return addEncounter(tx, Step{state, log})
	})
}

// Delete takes an encounter off the list. It is kept for RetentionDays, and what its end wrote stays.
func (e Encounters) Delete(id string) error {
	return e.library.change(func(tx *store.Tx) error { return tx.Encounters().Delete(id) })
}

// Restore brings a deleted encounter back.
func (e Encounters) Restore(id string) error {
	return e.library.change(func(tx *store.Tx) error { return tx.Encounters().Restore(id) })
}

// Commit makes next the step after the record's, in place of whatever there was to redo.
// Where next is the encounter's end, the same transaction writes what carries over to the library.
func (e Encounters) Commit(record EncounterRecord, next *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return e.move(record, Step{next, log}.commit)
}

// Undo moves back one step. Going back over the encounter's end takes back what that carried over.
func (e Encounters) Undo(record EncounterRecord) (EncounterRecord, error) {
	return e.move(record, stepBack)
}

// Redo moves forward to the step that was last undone.
func (e Encounters) Redo(record EncounterRecord) (EncounterRecord, error) {
	return e.move(record, stepForward)
}

func (e Encounters) move(record EncounterRecord, move cursorMove) (EncounterRecord, error) {
	return write(e.library, func(tx *store.Tx) (EncounterRecord, error) { return moveCursor(tx, record, move) })
}

func addEncounter(tx *store.Tx, first Step) (EncounterRecord, error) {
	if err := checkState(first.State); err != nil {
		return EncounterRecord{}, err
	}
	record, err := tx.Encounters().PutCursor(EncounterRecord{ID: uuid.NewString(), State: first.State})
	if err != nil {
		return record, err
	}
	return record, tx.Encounters().PutStep(record.ID, 0, first.State, first.Log)
}

// cursorMove sets a record's Step and State.
type cursorMove func(table store.EncounterTable, at *EncounterRecord) error

// moveCursor is the one way in which a stored encounter changes.
func moveCursor(tx *store.Tx, record EncounterRecord, move cursorMove) (EncounterRecord, error) {
	at, err := tx.Encounters().Cursor(record.ID)
	if err != nil {
		return at, err
	}
	if at.Revision != record.Revision {
		return at, fmt.Errorf("the encounter: %w", ErrConflict)
	}
	if err := move(tx.Encounters(), &at); err != nil {
		return at, err
	}
	if err := followEnding(tx, at); err != nil {
		return at, err
	}
	return tx.Encounters().PutCursor(at)
}

func (next Step) commit(table store.EncounterTable, at *EncounterRecord) error {
	if err := checkState(next.State); err != nil {
		return err
	}
	at.Step, at.State = at.Step+1, next.State
	return table.PutStep(at.ID, at.Step, next.State, next.Log)
}

func stepBack(table store.EncounterTable, at *EncounterRecord) (err error) {
	if !at.CanUndo {
		return errNothingToUndo
	}
	at.Step--
	at.State, err = table.State(at.ID, at.Step)
	return err
}

func stepForward(table store.EncounterTable, at *EncounterRecord) (err error) {
	if !at.CanRedo {
		return errNothingToRedo
	}
	at.Step++
	at.State, err = table.State(at.ID, at.Step)
	return err
}

// checkState refuses an encounter that could not be played on. It leaves the finer rules to the tracker.
func checkState(e *encounter.Encounter) error {
	switch {
	case e.RuleSet().Procedure == "":
		return fmt.Errorf("the encounter's rule set, %q, is unknown", e.Rules)
	case len(e.Combatants) > encounter.MaxCombatants:
		return fmt.Errorf("the encounter has %d combatants, and the limit is %d", len(e.Combatants), encounter.MaxCombatants)
	case e.Round < 0:
		return errors.New("the encounter's round is negative")
	case e.GMPool < 0 || (e.Ending != nil && e.Ending.NextPool < 0):
		return errors.New("the GM's pool is negative")
	}
	seen := make(map[encounter.ID]bool, len(e.Combatants))
	for i := range e.Combatants {
		id := e.Combatants[i].ID
		if seen[id] {
			return fmt.Errorf("two combatants have the id %d", id)
		}
		seen[id] = true
	}
	return e.Options.Validate()
}
