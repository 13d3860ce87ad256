package importing

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
)

// Taking is what a sheet from Fari or Foundry becomes.
type Taking string

// The ways to take a sheet.
const (
	AsPerson Taking = "person"
	AsShip   Taking = "ship"
	LeftOut  Taking = "nothing"
)

// Sheet is a character from Fari or Foundry, and how it is taken.
type Sheet struct {
	exchange.Character
	Taking Taking
}

// SheetOf takes a character as a person, unless Drydock wrote it for a ship.
func SheetOf(character exchange.Character) Sheet {
	if character.OfShip {
		return Sheet{character, AsShip}
	}
	return Sheet{character, AsPerson}
}

// Remarks tell what had no place of its own, taken that way.
func (s Sheet) Remarks() []string {
	return map[Taking][]string{AsPerson: s.PersonRemarks, AsShip: s.ShipRemarks}[s.Taking]
}

// AddTo adds the sheet to the list that it belongs in.
func (s Sheet) AddTo(ships []ship.Ship, people []ship.Person) ([]ship.Ship, []ship.Person) {
	switch s.Taking {
	case AsShip:
		ships = append(ships, s.Ship)
	case AsPerson:
		people = append(people, s.Person)
	case LeftOut:
	}
	return ships, people
}

// Taken has the sheets last, so that fromFights still finds its ships.
func (b *Batch) Taken() (ships []ship.Ship, people []ship.Person) {
	ships, people = slices.Clone(b.ships), slices.Clone(b.people)
	for _, sheet := range b.Sheets {
		ships, people = sheet.AddTo(ships, people)
	}
	return ships, people
}

// addLackingPeople is addIfLacking for those of a fight's people who were in the library that it came from.
func (b *Batch) addLackingPeople(library *store.Store, entrant encounter.Entrant) error {
	var people []ship.Person
	if entrant.Character != nil {
		people = append(people, entrant.Character.Person)
	}
	for i := 0; entrant.Ship != nil && i < len(entrant.Ship.Crew); i++ {
		people = append(people, entrant.Ship.PersonAt(i))
	}
	for _, p := range people {
		if p.ID == "" || p.Validate() != nil || slices.ContainsFunc(b.people, func(other ship.Person) bool { return other.ID == p.ID }) {
			continue
		}
		if _, err := library.Person(p.ID); errors.Is(err, store.ErrNotFound) {
			b.people = append(b.people, p)
		} else if err != nil {
			return err
		}
	}
	return nil
}
