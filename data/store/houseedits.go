package store

import (
	"errors"
	"fmt"

	"drydock/data/ship"
)

// SaveHouse is SaveShip for house rules. It takes rules that contradict themselves too, and changes no ship.
func (s *Store) SaveHouse(id string, edited *ship.RuleSet, revision int64, mergeKey string) (HouseRecord, error) {
	return s.changeHouse(id, revision, func(l *link, record HouseRecord) (HouseRecord, error) {
		if edited == nil || edited.House == nil || edited.Key != record.Set.Key {
			return record, errors.New("house rules stay with the rule set that they began from")
		}
		return saveHouseEdit(l, record, edited, mergeKey)
	})
}

// UndoHouse takes back the last edit.
func (s *Store) UndoHouse(id string, revision int64) (HouseRecord, error) {
	return s.changeHouse(id, revision, func(l *link, record HouseRecord) (HouseRecord, error) {
		if !record.CanUndo {
			return record, errNothingToUndo
		}
		record.step--
		return moveHouse(l, record)
	})
}

// RedoHouse makes again the edit that was last undone.
func (s *Store) RedoHouse(id string, revision int64) (HouseRecord, error) {
	return s.changeHouse(id, revision, func(l *link, record HouseRecord) (HouseRecord, error) {
		if !record.CanRedo {
			return record, errNothingToRedo
		}
		record.step++
		return moveHouse(l, record)
	})
}

func (s *Store) changeHouse(id string, revision int64, work func(*link, HouseRecord) (HouseRecord, error)) (HouseRecord, error) {
	return write(s, func(l *link) (HouseRecord, error) {
		record, err := liveHouse(l, id)
		if err == nil && record.Revision != revision {
			err = fmt.Errorf("%s: %w", record.Label, ErrConflict)
		}
		if err != nil {
			return record, err
		}
		if record, err = work(l, record); err != nil {
			return record, err
		}
		return liveHouse(l, id)
	})
}

func saveHouseEdit(l *link, record HouseRecord, edited *ship.RuleSet, mergeKey string) (HouseRecord, error) {
	if record.Set.Same(edited) {
		return record, nil
	}
	if mergeKey == "" || mergeKey != record.mergeKey || record.CanRedo {
		record.step++
	}
	before, _, err := loadHouseStep(l, record.ID, record.step-1)
	if err == nil {
		err = l.exec("DELETE FROM house_steps WHERE house = ? AND step >= ?", record.ID, record.step)
	}
	record.Set, record.mergeKey = edited, mergeKey
	switch {
	case err != nil:
	case before.Same(edited): // typing a letter and rubbing it out leaves no step
		record.step--
	default:
		err = putHouseStep(l, record)
	}
	if err != nil {
		return record, err
	}
	return moveHouse(l, record)
}
