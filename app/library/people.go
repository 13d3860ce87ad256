package library

import (
	"errors"

	"github.com/google/uuid"

	"drydock/data/ship"
	"drydock/data/store"
)

// People are the library's people. A change to one shows on every ship that they crew.
type People struct{ Collection[ship.Person] }

// PersonSummary is what the list shows of a person, and finds them by.
type PersonSummary = store.PersonSummary

// PersonSummaryOf is a person's entry in the list.
func PersonSummaryOf(p ship.Person) PersonSummary { return store.PersonSummaryOf(p) }

// List lists the people by name.
func (p People) List() ([]PersonSummary, error) {
	return read(p.library, func(tx *store.Tx) ([]PersonSummary, error) { return tx.People().List() })
}

// Deleted lists whom Restore can bring back, the last deleted first.
func (p People) Deleted() ([]PersonSummary, error) {
	return read(p.library, func(tx *store.Tx) ([]PersonSummary, error) { return tx.People().Deleted() })
}

// AddIfNew is Add for somebody from a ship or an encounter. If that is undone there and done again,
// it finds the person whom it added the first time.
func (p People) AddIfNew(person ship.Person, campaign CampaignID) (ship.Person, error) {
	return write(p.library, func(tx *store.Tx) (ship.Person, error) {
		tx.Campaigns().AddTo(campaign)
		return addPersonIfNew(tx, person)
	})
}

func addPersonIfNew(tx *store.Tx, p ship.Person) (ship.Person, error) {
	id, err := tx.People().FindEqualOnNoShip(p)
	if err != nil || id != "" {
		p.ID = id
		return p, err
	}
	record, err := peopleIn(tx).add(uuid.NewString(), p)
	return record.Value, err
}

func peopleIn(tx *store.Tx) entries[ship.Person] {
	return entries[ship.Person]{personRules{tx}, tx.People()}
}

// personRules are the kindRules of people.
type personRules struct{ tx *store.Tx }

func (personRules) clean(id string, p ship.Person) (ship.Person, error) {
	p.ID = id
	p = p.Normalised()
	return p, p.Validate()
}

func (personRules) same(a, b ship.Person) bool { return a.Same(b) }

func (personRules) edit(_, to ship.Person, _ string) (ship.Person, error) { return to, nil }

func (personRules) replay(current, from, to ship.Person) (ship.Person, error) {
	return current.WithEdit(from, to), nil
}

func (r personRules) put(record Record[ship.Person]) (Record[ship.Person], error) {
	return putAndTell(r.tx, personRecord(record.ID), r.tx.People().Get, r.store, personEdited, record)
}

// store is put for play, which is no news to an encounter. It checks the person again, since play can take them past a limit.
func (r personRules) store(record Record[ship.Person]) (_ Record[ship.Person], err error) {
	if record.Value, err = r.clean(record.ID, record.Value); err == nil {
		record, err = r.tx.People().Put(record)
	}
	if err != nil {
		return record, err
	}
	return record, errors.Join(updateCopiesOf(r.tx, record.ID), r.tx.Casts().Outdate(personRecord(record.ID)))
}

func (r personRules) deleted(id string) error {
	return listingChanged(r.tx, personRecord(id), r.tx.People().Get, deletedInLibrary)
}

func (r personRules) restored(id string) error {
	if err := updateCopiesOf(r.tx, id); err != nil {
		return err
	}
	return listingChanged(r.tx, personRecord(id), r.tx.People().Get, restoredInLibrary)
}

func (personRules) asListed(record Record[ship.Person]) (Record[ship.Person], error) {
	return record, nil
}
