package store

import (
	"fmt"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// edit is one undo step. It has both of its ends because an encounter can change the ship between two edits.
type edit struct {
	Before ship.Ship `json:"before"`
	After  ship.Ship `json:"after"`

	mergeKey string
}

// SaveShip stores an edit as one undo step. Edits in a row with the same mergeKey, unless it is "", share a step.
// Saving a ship as it already is changes nothing, and keeps what there is to redo.
func (s *Store) SaveShip(edited ship.Ship, revision int64, mergeKey string) (ShipRecord, error) {
	valid, err := storable(edited)
	if err != nil {
		return ShipRecord{}, err
	}
	return write(s, func(l *link) (ShipRecord, error) { return saveShip(l, valid[0], revision, mergeKey) })
}

func saveShip(l *link, edited ship.Ship, revision int64, mergeKey string) (ShipRecord, error) {
	record, err := shipAt(l, edited.ID, revision)
	if err == nil {
		err = editPeople(l, record.Ship, edited, mergeKey)
	}
	if err != nil {
		return record, err
	}
	return saveEdit(l, record, edited, mergeKey)
}

// UndoShip takes back the last edit, but not what an encounter's end has written since.
func (s *Store) UndoShip(id string, revision int64) (ShipRecord, error) {
	return s.changeShip(id, revision, func(l *link, record ShipRecord) (ShipRecord, error) {
		if !record.CanUndo {
			return record, errNothingToUndo
		}
		last, err := loadEdit(l, id, record.step)
		if err != nil {
			return record, err
		}
		undone := edit{After: record.Ship}
		if undone.Before, err = retrace(l, record.Ship, last.After, last.Before); err != nil {
			return record, err
		}
		if err := putEdit(l, id, record.step, undone); err != nil {
			return record, err
		}
		record.Ship, record.step = undone.Before, record.step-1
		return putShip(l, record)
	})
}

// RedoShip makes again the edit that was last undone.
func (s *Store) RedoShip(id string, revision int64) (ShipRecord, error) {
	return s.changeShip(id, revision, func(l *link, record ShipRecord) (ShipRecord, error) {
		if !record.CanRedo {
			return record, errNothingToRedo
		}
		next, err := loadEdit(l, id, record.step+1)
		if err != nil {
			return record, err
		}
		redone := edit{Before: record.Ship}
		if redone.After, err = retrace(l, record.Ship, next.Before, next.After); err != nil {
			return record, err
		}
		if err := putEdit(l, id, record.step+1, redone); err != nil {
			return record, err
		}
		record.Ship, record.step = redone.After, record.step+1
		return putShip(l, record)
	})
}

func (s *Store) changeShip(id string, revision int64, work func(*link, ShipRecord) (ShipRecord, error)) (ShipRecord, error) {
	return write(s, func(l *link) (ShipRecord, error) {
		record, err := shipAt(l, id, revision)
		if err != nil {
			return record, err
		}
		return work(l, record)
	})
}

// shipAt reads a ship that must not have changed since that revision.
func shipAt(l *link, id string, revision int64) (ShipRecord, error) {
	record, err := liveShip(l, id)
	if err == nil && record.Revision != revision {
		err = fmt.Errorf("%s: %w", record.Ship.Name, ErrConflict)
	}
	return record, err
}

func saveEdit(l *link, record ShipRecord, edited ship.Ship, mergeKey string) (ShipRecord, error) {
	edited, err := withPeople(l, edited)
	if err != nil || sameContent(record.Ship, edited) {
		return record, err
	}
	made := edit{Before: record.Ship, After: edited, mergeKey: mergeKey}
	if mergeKey != "" && record.CanUndo && !record.CanRedo {
		last, err := loadEdit(l, edited.ID, record.step)
		if err != nil {
			return record, err
		}
		if last.mergeKey == mergeKey && sameContent(last.After, record.Ship) {
			made.Before = last.Before
			record.step--
		}
	}
	if err := l.exec("DELETE FROM ship_edits WHERE ship = ? AND step > ?", edited.ID, record.step); err != nil {
		return record, err
	}
	if err := (pictureOwner{"ships", edited.ID}).dropFrom(l, record.step+1); err != nil {
		return record, err
	}
	if !sameContent(made.Before, made.After) { // typing a letter and rubbing it out leaves no step
		record.step++
		if err := putEdit(l, edited.ID, record.step, made); err != nil {
			return record, err
		}
	}
	record.Ship = edited
	return putShip(l, record)
}

// retrace follows a stored edit in either direction, for the ship's people too.
func retrace(l *link, current, from, to ship.Ship) (ship.Ship, error) {
	if err := editPeople(l, from, to, ""); err != nil {
		return current, err
	}
	return withPeople(l, keepCarried(current, from, to))
}

// keepCarried returns to, with whatever encounters have done to turn from into current.
func keepCarried(current, from, to ship.Ship) ship.Ship {
	if sameContent(current, from) {
		return to
	}
	result := to.Clone()
	encounter.CarryOf(current).Apply(&result)
	encounter.CarryOf(from).Revert(&result, encounter.CarryOf(to))
	return result
}

func loadEdit(l *link, id string, step int) (edit, error) {
	var (
		loaded  edit
		version int
		packed  []byte
	)
	err := l.row("SELECT merge_key, version, edit FROM ship_edits WHERE ship = ? AND step = ?", id, step).
		Scan(&loaded.mergeKey, &version, &packed)
	if err != nil {
		return loaded, orElse(err, damagedf("an edit of a ship is missing"))
	}
	document, err := standalone.unpack("edit", packed)
	if err == nil {
		err = decode("edit", version, document, &loaded)
	}
	return loaded, err
}

func putEdit(l *link, id string, step int, made edit) error {
	packed, err := standalone.pack(made)
	if err != nil {
		return err
	}
	return l.exec("REPLACE INTO ship_edits (ship, step, merge_key, version, edit) VALUES (?, ?, ?, ?, ?)",
		id, step, made.mergeKey, documentVersion, packed)
}
