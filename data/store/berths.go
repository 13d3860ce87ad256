package store

import (
	"errors"
	"slices"

	"github.com/google/uuid"

	"drydock/data/ship"
)

// A ship's document has a whole copy of each of its people, so that it reads and travels by itself.
// The library's person is the original: each write of a ship takes the copies from there again.

// ShipsOf lists the ships that a person crews, by name.
func (s *Store) ShipsOf(personID string) ([]ShipRecord, error) {
	return read(s, func(l *link) ([]ShipRecord, error) {
		return loadShips(l, "SELECT id FROM berths JOIN ships ON id = ship WHERE person = ? AND deleted = 0 ORDER BY name COLLATE names", personID)
	})
}

// Enrol makes the crew entry at that index one of the library's people, as an edit of the ship.
func (s *Store) Enrol(shipID string, revision int64, index int) (ShipRecord, error) {
	return s.changeShip(shipID, revision, func(l *link, record ShipRecord) (ShipRecord, error) {
		person, err := enrol(l, record.Ship.PersonAt(index))
		if err != nil {
			return record, err
		}
		edited := record.Ship.Clone()
		edited.Seat(index, person)
		return saveEdit(l, record, edited, "")
	})
}

// EnrolPerson is AddPerson for somebody from an encounter, unless an earlier call that was undone there has added them.
func (s *Store) EnrolPerson(p ship.Person) (ship.Person, error) {
	return write(s, func(l *link) (ship.Person, error) { return enrol(l, p) })
}

func enrol(l *link, p ship.Person) (ship.Person, error) {
	_, digest := personContent(p)
	twins, err := column[string](l, "SELECT id FROM people WHERE digest = ? AND deleted = 0 AND id NOT IN (SELECT person FROM berths)", digest)
	if err != nil {
		return p, err
	}
	if len(twins) > 0 {
		p.ID = twins[0]
		return p, nil
	}
	p.ID = uuid.NewString()
	record, err := putPerson(l, PersonRecord{Person: p})
	return record.Person, err
}

func loadShips(l *link, query string, args ...any) ([]ShipRecord, error) {
	ids, err := column[string](l, query, args...)
	records := make([]ShipRecord, len(ids))
	for i := 0; err == nil && i < len(ids); i++ {
		records[i], err = loadShip(l, ids[i])
	}
	return records, err
}

// withPeople returns the ship with its people as the library has them.
func withPeople(l *link, s ship.Ship) (ship.Ship, error) {
	s.Crew = slices.Clone(s.Crew)
	for i, member := range s.Crew {
		if member.ID == "" || member.Vacant {
			continue
		}
		switch record, err := livePerson(l, member.ID); {
		case err == nil:
			s.Seat(i, record.Person)
		case !errors.Is(err, ErrNotFound):
			return s, err
		}
	}
	return s, nil
}

func putBerths(l *link, s ship.Ship) error {
	err := l.exec("DELETE FROM berths WHERE ship = ?", s.ID)
	for i := 0; err == nil && i < len(s.Crew); i++ {
		if person := s.Crew[i].ID; person != "" {
			err = l.exec("REPLACE INTO berths VALUES (?, ?)", s.ID, person)
		}
	}
	return err
}

// reseat brings every copy of a person up to date, outside the ships' own histories.
func reseat(l *link, personID string) error {
	records, err := loadShips(l, "SELECT ship FROM berths WHERE person = ?", personID)
	for i := 0; err == nil && i < len(records); i++ {
		var seated ship.Ship
		if seated, err = withPeople(l, records[i].Ship); err == nil && !sameContent(seated, records[i].Ship) {
			_, err = putShip(l, records[i])
		}
	}
	return err
}

// editPeople makes an edit of a ship's people an edit of the library's.
func editPeople(l *link, from, to ship.Ship, mergeKey string) error {
	for i, member := range to.Crew {
		was := from.PlaceOf(member.ID)
		if was < 0 {
			continue
		}
		before, after := from.PersonAt(was), to.PersonAt(i)
		if before.Same(after) {
			continue
		}
		record, err := livePerson(l, member.ID)
		if err == nil {
			_, err = savePersonEdit(l, record, record.Person.Changed(before, after), mergeKey)
		}
		if err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}
