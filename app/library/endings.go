package library

import (
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/store"
)

// followEnding writes an encounter's ending to the library, or takes it back, as the cursor passes over it.
// Call it before the cursor is written.
func followEnding(tx *store.Tx, to EncounterRecord) error {
	hadEnded, err := tx.Encounters().HasEnded(to.ID)
	switch ending := to.State.Ending; {
	case err != nil:
		return err
	case hadEnded && ending == nil:
		return revertEnding(tx, to.ID)
	case !hadEnded && ending != nil && to.Step > 0: // an ending at step 0 is a copy of another encounter's
		return applyEnding(tx, to.ID, ending)
	}
	return nil
}

func applyEnding(tx *store.Tx, id string, ending *encounter.Ending) (err error) {
	var receipts store.Receipts
	if receipts.People, err = carryOntoPeople(tx, ending.People); err != nil {
		return err
	}
	for _, carry := range ending.Carries {
		record, err := shipsIn(tx).get(carry.ShipID)
		if errors.Is(err, ErrNotFound) || (err == nil && !record.Value.Recurring) {
			continue
		}
		if err != nil {
			return err
		}
		receipts.Ships = append(receipts.Ships, store.ShipReceipt{Written: carry, Before: encounter.CarryOf(record.Value)})
		if err := carryOntoShip(tx, record.ID, carry.Apply); err != nil {
			return err
		}
	}
	return tx.Encounters().PutReceipts(id, receipts, ending.NextPool)
}

func revertEnding(tx *store.Tx, id string) error {
	receipts, err := tx.Encounters().Receipts(id)
	if err == nil {
		err = revertPeople(tx, receipts.People)
	}
	if err != nil {
		return err
	}
	for _, done := range slices.Backward(receipts.Ships) {
		if err := carryOntoShip(tx, done.Written.ShipID, func(s *ship.Ship) { done.Written.Revert(s, done.Before) }); err != nil {
			return err
		}
	}
	return tx.Encounters().PutReceipts(id, store.Receipts{}, 0)
}

// carryOntoShip changes a ship, even a deleted one, outside its own history. One that is gone for good is passed over.
func carryOntoShip(tx *store.Tx, id string, change func(*ship.Ship)) error {
	record, err := tx.Ships().Get(id)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	before := record.Value.Clone()
	if change(&record.Value); sameShip(before, record.Value) {
		return nil
	}
	if err := record.Value.Validate(); err != nil {
		return fmt.Errorf("%s cannot carry this over: %w", before.Name, err)
	}
	_, err = shipsIn(tx).put(record)
	return err
}

// carryOntoPeople changes people outside their own histories, and returns what it did, for revertPeople.
func carryOntoPeople(tx *store.Tx, carries []encounter.PersonCarry) (done []encounter.PersonCarry, err error) {
	for _, carry := range carries {
		record, err := tx.People().Get(carry.To.ID)
		if errors.Is(err, ErrNotFound) { // gone for good, or from another library
			continue
		}
		if err != nil {
			return nil, err
		}
		written := encounter.PersonCarry{From: record.Value, To: carry.Onto(record.Value)}
		if written.To.Same(written.From) {
			continue
		}
		record.Value = written.To
		if _, err := peopleIn(tx).put(record); err != nil {
			return nil, fmt.Errorf("%s cannot carry this over: %w", written.From.Name, err)
		}
		done = append(done, written)
	}
	return done, nil
}

func revertPeople(tx *store.Tx, done []encounter.PersonCarry) error {
	var back []encounter.PersonCarry
	for _, carry := range slices.Backward(done) {
		back = append(back, encounter.PersonCarry{From: carry.To, To: carry.From})
	}
	_, err := carryOntoPeople(tx, back)
	return err
}

// MakeRecurring is for a ship that should have carried over from an encounter that has ended. In one transaction
// it marks the ship as recurring, takes the end back, and commits the steps that endAgain makes from the state before it.
// A ship with no Revision is added to the library. EndAgain must not use the library.
func (e Encounters) MakeRecurring(
	record EncounterRecord, original Record[ship.Ship], endAgain func(before *encounter.Encounter, shipID string) ([]Step, error),
) (EncounterRecord, error) {
	if record.State.Ending == nil {
		return EncounterRecord{}, errors.New("the encounter has not ended")
	}
	return write(e.library, func(tx *store.Tx) (EncounterRecord, error) {
		recurring, err := markRecurring(shipsIn(tx), original)
		for err == nil && record.State.Ending != nil {
			record, err = moveCursor(tx, record, stepBack)
		}
		if err != nil {
			return record, err
		}
		steps, err := endAgain(record.State, recurring.ID)
		for i := 0; err == nil && i < len(steps); i++ {
			record, err = moveCursor(tx, record, steps[i].commit)
		}
		return record, err
	})
}

func markRecurring(ships entries[ship.Ship], original Record[ship.Ship]) (Record[ship.Ship], error) {
	original.Value.Recurring = true
	if original.Revision == 0 {
		return ships.add(original.Value.NewIDWithSameHull(), original.Value)
	}
	stored, err := ships.getAt(original.ID, original.Revision)
	if err != nil {
		return stored, err
	}
	return ships.save(stored, original.Value, "")
}
