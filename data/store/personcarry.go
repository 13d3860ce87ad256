package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
)

// carryPeople writes changes outside the people's own histories, and returns what it did, for uncarryPeople.
func carryPeople(l *link, carries []encounter.PersonCarry) (done []encounter.PersonCarry, err error) {
	for _, carry := range carries {
		record, err := loadPerson(l, carry.To.ID)
		if errors.Is(err, ErrNotFound) { // gone for good, or from another library
			continue
		}
		if err != nil {
			return nil, err
		}
		written := encounter.PersonCarry{From: record.Person, To: carry.Onto(record.Person)}
		if written.To.Same(written.From) {
			continue
		}
		record.Person = written.To
		if _, err := putPerson(l, record); err != nil {
			return nil, fmt.Errorf("%s cannot carry this over: %w", written.From.Name, err)
		}
		done = append(done, written)
	}
	return done, nil
}

func uncarryPeople(l *link, done []encounter.PersonCarry) error {
	var back []encounter.PersonCarry
	for _, carry := range slices.Backward(done) {
		back = append(back, encounter.PersonCarry{From: carry.To, To: carry.From})
	}
	_, err := carryPeople(l, back)
	return err
}

func applyToPeople(l *link, encounterID string, ending *encounter.Ending) error {
	done, err := carryPeople(l, ending.People)
	if err != nil {
		return err
	}
	document, err := json.Marshal(done)
	if err != nil {
		return err
	}
	return l.exec("UPDATE encounters SET people_receipts = ? WHERE id = ?", document, encounterID)
}

func revertPeople(l *link, encounterID string) error {
	document, err := one[[]byte](l, "SELECT people_receipts FROM encounters WHERE id = ?", encounterID)
	if err != nil || document == nil {
		return err
	}
	var done []encounter.PersonCarry
	if err := decode("ending", documentVersion, document, &done); err != nil {
		return err
	}
	return errors.Join(uncarryPeople(l, done), l.exec("UPDATE encounters SET people_receipts = NULL WHERE id = ?", encounterID))
}
