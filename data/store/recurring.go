package store

import (
	"errors"

	"drydock/data/encounter"
	"drydock/data/internal/hull"
)

// Step is a state of an encounter, and the lines that tell how it came about.
type Step struct {
	State *encounter.Encounter
	Log   []encounter.Entry
}

// MakeRecurring is for a ship that should have carried over from an encounter that has ended. In one transaction
// it marks the ship as recurring, takes the end back, and commits the steps that endAgain makes from the state before it.
// A ship with no Revision is added to the library. EndAgain must not use the store.
func (s *Store) MakeRecurring(
	record EncounterRecord, original ShipRecord, endAgain func(before *encounter.Encounter, shipID string) ([]Step, error),
) (EncounterRecord, error) {
	if record.State == nil || record.State.Ending == nil {
		return EncounterRecord{}, errors.New("the encounter has not ended")
	}
	if endAgain == nil {
		return EncounterRecord{}, errors.New("there is no way given to end the encounter again")
	}
	return write(s, func(l *link) (EncounterRecord, error) {
		recurring, err := markRecurring(l, original)
		for ended := true; err == nil && ended; {
			if record, err = s.moveWithin(l, record, stepBack); err == nil {
				ended = record.State.Ending != nil
			}
		}
		if err != nil {
			return record, err
		}
		steps, err := endAgain(record.State, recurring.Ship.ID)
		for i := 0; err == nil && i < len(steps); i++ {
			record, err = s.moveWithin(l, record, steps[i].commit)
		}
		return record, err
	})
}

func markRecurring(l *link, original ShipRecord) (ShipRecord, error) {
	original.Ship.Recurring = true
	valid, err := storable(original.Ship)
	if err != nil {
		return original, err
	}
	if original.Revision == 0 {
		valid[0].ID = hull.NewID(valid[0].HullSeed())
		return putShip(l, ShipRecord{Ship: valid[0]})
	}
	stored, err := shipAt(l, original.Ship.ID, original.Revision)
	if err != nil {
		return stored, err
	}
	return saveEdit(l, stored, valid[0], "")
}
