// Package importing reads files and share codes, and stores all that they hold or nothing. It has no screen.
package importing

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"drydock/app/files"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// Batch is everything that one import has read, before any of it is stored.
type Batch struct {
	// Sheets came from Fari or Foundry. After a change to how one is taken, call FindClashes.
	Sheets []Sheet
	// Clashes and PersonClashes are those who have come back changed, which Store needs an answer for.
	Clashes       []store.Clash
	PersonClashes []store.PersonClash

	ships    []ship.Ship
	people   []ship.Person
	houses   []*ship.RuleSet
	fights   []encounter.Fight
	warnings []string
	// fromFights finds, by its place in ships, a fight's own copy of a recurring ship.
	fromFights map[int]*ship.Ship
}

// Read reads every source, and changes nothing. An error names the source that it is about.
func Read(library *store.Store, sources ...files.Source) (Batch, error) {
	batch := Batch{fromFights: map[int]*ship.Ship{}}
	for _, from := range sources {
		if err := from.Read(func(file io.Reader) error { return batch.read(from.Name, file) }); err != nil {
			return Batch{}, fmt.Errorf("%s: %w", from.Name, err)
		}
	}
	err := batch.bringAlong(library)
	if err == nil {
		err = batch.FindClashes(library)
	}
	return batch, err
}

// Gather is the batch of what has been read already. It has no Sheets, and its clashes are the caller's to settle.
func Gather(library *store.Store, ships []ship.Ship, people []ship.Person, fights []encounter.Fight) (Batch, error) {
	batch := Batch{ships: ships, people: people, fights: fights, fromFights: map[int]*ship.Ship{}}
	err := batch.bringAlong(library)
	return batch, err
}

// bringAlong adds those of the fights' ships and people that the library lacks.
func (b *Batch) bringAlong(library *store.Store) error {
	for _, fight := range b.fights {
		for i, came := range fight.AsTheyCame() {
			if err := cmp.Or(b.addIfLacking(library, fight.Combatants[i].Ship, came.Ship), b.addLackingPeople(library, came)); err != nil {
				return err
			}
		}
	}
	return nil
}

// FindClashes fills in the Clashes and the PersonClashes.
func (b *Batch) FindClashes(library *store.Store) (err error) {
	ships, people := b.Taken()
	if b.Clashes, err = library.Clashes(ships); err == nil {
		b.PersonClashes, err = library.PersonClashes(people, ships)
	}
	return err
}

func (b *Batch) read(name string, file io.Reader) error {
	document, err := exchange.Read(file)
	if err != nil {
		return err
	}
	for _, warning := range document.Warnings {
		b.warnings = append(b.warnings, phrase.Fill("In {file}: {warning}", phrase.With{"file": name, "warning": warning}))
	}
	for _, character := range document.Characters {
		b.Sheets = append(b.Sheets, SheetOf(character))
	}
	if len(document.Characters) == 0 {
		b.ships, b.people = append(b.ships, document.Ships...), append(b.people, document.People...)
	}
	b.houses = append(b.houses, document.Houses...)
	if document.Fight != nil {
		b.fights = append(b.fights, *document.Fight)
		_, _, err = tracker.Play(*document.Fight) // a step that the rules refuse stops the whole import
	}
	return err
}

// addIfLacking brings a fight's recurring ship along, so that its damage has somewhere to go at the end.
func (b *Batch) addIfLacking(library *store.Store, s, asItCame *ship.Ship) error {
	if s == nil || !s.Recurring {
		return nil
	}
	if s.ID != "" {
		if slices.ContainsFunc(b.ships, func(other ship.Ship) bool { return other.ID == s.ID }) {
			return nil
		}
		if _, err := library.Ship(s.ID); !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	b.fromFights[len(b.ships)] = s
	b.ships = append(b.ships, *asItCame)
	return nil
}

// Answers settle clashes, by the id of the ship or the person.
type Answers map[string]store.Arrival

// Store stores the batch in one transaction.
func (b Batch) Store(library *store.Store, answers Answers) (stored Result, err error) {
	stored.warnings = slices.Concat(b.warnings, firstAdvice(b.Advice()))
	ships, people := b.Taken()
	company := store.Company{People: people, Choose: func(clash store.PersonClash) store.Arrival { return answers[clash.Incoming.ID] }}
	company.Houses = store.HouseImport{Sets: b.houses, Arrived: func(house store.ImportedHouse) { stored.houses = append(stored.houses, house) }}
	stored.ships, stored.people, err = library.ImportWith(company, ships, func(incoming ship.Ship) bool { return answers[incoming.ID] == store.Replaced },
		func(ships []store.Imported, add store.EncounterAdder) (err error) {
			stored.encounters, err = b.StoreFights(ships, add)
			return err
		})
	return stored, err
}

// StoreFights stores the fights, once the ships that are Taken have been.
func (b Batch) StoreFights(ships []store.Imported, add store.EncounterAdder) ([]store.EncounterRecord, error) {
	for i, inFight := range b.fromFights {
		inFight.ID = ships[i].Ship.ID
	}
	records := make([]store.EncounterRecord, len(b.fights))
	for i, fight := range b.fights {
		state, log, err := tracker.Play(fight)
		if err == nil {
			records[i], err = add(state, log)
		}
		if err != nil {
			return nil, err
		}
	}
	return records, nil
}
