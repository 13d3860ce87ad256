package library

import (
	"github.com/google/uuid"

	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
)

// importRules is all that differs between importing a ship and importing a person.
type importRules[T any] interface {
	// fillIn gives the incoming version what a share code or a handout leaves out, so that it does not differ by that alone.
	fillIn(incoming, known T) T
	// clash has the Kind and the Differences.
	clash(known, incoming T) Clash
	// addUnderNewID adds a value with that outcome, unless an Identical one is there already.
	addUnderNewID(incoming T, outcome Outcome) (Imported[T], error)
}

type shipImport struct{ tx *store.Tx }

func (shipImport) fillIn(incoming, known ship.Ship) ship.Ship {
	return incoming.WithCrewIDsOf(known).WithPicturesOf(known).WithSecretsOf(known)
}

func (shipImport) clash(known, incoming ship.Ship) Clash {
	return Clash{Kind: KindShip, Differences: exchange.Differences(known, incoming.WithoutCrewIDs())}
}

// addUnderNewID looks among all ships for one that came with no id, and otherwise among the copies that came with the same id.
func (r shipImport) addUnderNewID(incoming ship.Ship, outcome Outcome) (Imported[ship.Ship], error) {
	table, origin := r.tx.Ships(), incoming.ID
	incoming = incoming.WithoutCrewIDs()
	id, err := table.FindEqual(incoming, origin)
	if err != nil {
		return Imported[ship.Ship]{}, err
	}
	if id != "" {
		equal, err := table.Get(id)
		return Imported[ship.Ship]{Record: equal, Outcome: Identical}, err
	}
	added, err := shipsIn(r.tx).put(Record[ship.Ship]{ID: incoming.NewIDWithSameHull(), Value: incoming})
	if err == nil && origin != "" {
		err = table.SetOrigin(added.ID, origin)
	}
	return Imported[ship.Ship]{Record: added, Outcome: outcome}, err
}

type personImport struct{ tx *store.Tx }

func (personImport) fillIn(incoming, known ship.Person) ship.Person {
	if incoming.Picture.IsZero() {
		incoming.Picture = known.Picture
	}
	return incoming.WithSecretsOf(known)
}

func (personImport) clash(known, incoming ship.Person) Clash {
	return Clash{Kind: KindPerson, Differences: exchange.PersonDifferences(known, incoming)}
}

func (r personImport) addUnderNewID(incoming ship.Person, outcome Outcome) (Imported[ship.Person], error) {
	id, err := r.tx.People().FindEqual(incoming)
	if err != nil {
		return Imported[ship.Person]{}, err
	}
	if id != "" {
		equal, err := r.tx.People().Get(id)
		return Imported[ship.Person]{Record: equal, Outcome: Identical}, err
	}
	added, err := peopleIn(r.tx).add(uuid.NewString(), incoming)
	return Imported[ship.Person]{Record: added, Outcome: outcome}, err
}
