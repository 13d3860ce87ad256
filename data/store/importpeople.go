package store

import (
	"cmp"
	"errors"
	"slices"

	"github.com/google/uuid"

	"drydock/data/ship"
)

// KeptKnown is a person who came back changed, and whom the library keeps as it had them.
const KeptKnown Arrival = "kept-known"

// ImportedPerson is a person as they now are in the library, and how they came there.
type ImportedPerson struct {
	Person  ship.Person
	Arrival Arrival
	// Revision lets a replacement be undone.
	Revision int64
}

// PersonClash is a known person who has come back changed.
type PersonClash struct{ Known, Incoming ship.Person }

// Company is what an import has beside its ships and those aboard them.
type Company struct {
	Houses HouseImport
	People []ship.Person
	// Choose settles a clash as Replaced, KeptBoth or KeptKnown. It must not use the store. Where it is nil or gives "",
	// somebody who came by themselves is kept beside the known person, and a ship gets the known person.
	Choose func(PersonClash) Arrival
}

// PersonClashes lists those for whom an import would have to choose.
func (s *Store) PersonClashes(people []ship.Person, ships []ship.Ship) (clashes []PersonClash, err error) {
	if ships, err = storable(ships...); err != nil {
		return nil, err
	}
	err = s.change(func(l *link) error {
		_, err := importPeople(l, Company{People: people, Choose: func(clash PersonClash) Arrival {
			clashes = append(clashes, clash)
			return KeptKnown
		}}, ships)
		return cmp.Or(err, errRehearsal)
	})
	if !errors.Is(err, errRehearsal) {
		return nil, err
	}
	return clashes, nil
}

// importPeople also seats in the ships those whom the library ends up with.
func importPeople(l *link, company Company, ships []ship.Ship) ([]ImportedPerson, error) {
	var arrivals []ImportedPerson
	met := map[string][]int{}
	var incomers []ship.Person
	bring := func(incoming ship.Person, usual Arrival) (ship.Person, error) {
		for _, at := range met[incoming.ID] {
			if incomers[at].Same(incoming) {
				return arrivals[at].Person, nil
			}
		}
		arrived, err := importPerson(l, incoming, company.Choose, usual)
		if incoming.ID != "" {
			met[incoming.ID] = append(met[incoming.ID], len(arrivals))
		}
		arrivals, incomers = append(arrivals, arrived), append(incomers, incoming)
		return arrived.Person, err
	}
	for _, incoming := range company.People {
		if _, err := bring(incoming, KeptBoth); err != nil {
			return nil, err
		}
	}
	for i := range ships {
		for place, member := range ships[i].Crew {
			if member.ID == "" || !member.Named() {
				continue
			}
			aboard := ships[i].PersonAt(place)
			if known, err := loadPerson(l, aboard.ID); err == nil { // a ship's handout has no notes on its crew
				aboard.Notes = cmp.Or(aboard.Notes, known.Person.Notes)
			}
			person, err := bring(aboard, KeptKnown)
			if err != nil {
				return nil, err
			}
			ships[i].Seat(place, person)
		}
	}
	return arrivals, nil
}

func importPerson(l *link, incoming ship.Person, choose func(PersonClash) Arrival, usual Arrival) (ImportedPerson, error) {
	if incoming.ID == "" {
		return addPersonUnlessThere(l, incoming, Added)
	}
	known, err := loadPerson(l, incoming.ID)
	if incoming.Picture.IsZero() { // a share code carries none
		incoming.Picture = known.Person.Picture
	}
	incoming = incoming.WithSecretsOf(known.Person)
	arrival := Added
	switch {
	case errors.Is(err, ErrNotFound):
		known, err = putPerson(l, PersonRecord{Person: incoming})
	case err != nil:
	case known.deleted:
		// They come back as imported, with the deleted version one undo away.
		if err = errors.Join(l.exec("UPDATE people SET deleted = 0 WHERE id = ?", incoming.ID), reseat(l, incoming.ID)); err == nil {
			known, err = savePersonEdit(l, known, incoming, "")
		}
	case known.Person.Same(incoming):
		arrival = Identical
	default:
		if arrival = usual; choose != nil {
			if chosen := choose(PersonClash{known.Person, incoming}); slices.Contains([]Arrival{Replaced, KeptBoth, KeptKnown}, chosen) {
				arrival = chosen
			}
		}
		if arrival == KeptBoth {
			return addPersonUnlessThere(l, incoming, KeptBoth)
		}
		if arrival == Replaced {
			known, err = savePersonEdit(l, known, incoming, "")
		}
	}
	return ImportedPerson{known.Person, arrival, known.Revision}, err
}

func addPersonUnlessThere(l *link, incoming ship.Person, arrival Arrival) (ImportedPerson, error) {
	_, digest := personContent(incoming)
	twins, err := column[string](l, "SELECT id FROM people WHERE digest = ? AND deleted = 0 LIMIT 1", digest)
	if err != nil {
		return ImportedPerson{}, err
	}
	if len(twins) > 0 {
		twin, err := loadPerson(l, twins[0])
		return ImportedPerson{twin.Person, Identical, twin.Revision}, err
	}
	incoming.ID = uuid.NewString()
	added, err := putPerson(l, PersonRecord{Person: incoming})
	return ImportedPerson{added.Person, arrival, added.Revision}, err
}
