// Package importing reads files and share codes, and stores all that they hold or nothing. It has no screen.
package importing

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"drydock/app/internal/files"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// Batch is everything that one import has read, before any of it is stored.
type Batch struct {
	// Clashes are the known ships that have come back changed, which Store needs an answer for.
	Clashes []store.Clash

	ships    []ship.Ship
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
	for _, fight := range batch.fights {
		for _, entrant := range fight.Combatants {
			if err := batch.addIfLacking(library, entrant.Ship); err != nil {
				return Batch{}, err
			}
		}
	}
	var err error
	batch.Clashes, err = library.Clashes(batch.ships)
	return batch, err
}

func (b *Batch) read(name string, file io.Reader) error {
	document, err := exchange.Read(file)
	if err != nil {
		return err
	}
	for _, warning := range document.Warnings {
		b.warnings = append(b.warnings, phrase.Fill("In {file}: {warning}", phrase.With{"file": name, "warning": warning}))
	}
	b.ships = append(b.ships, document.Ships...)
	if document.Fight != nil {
		b.fights = append(b.fights, *document.Fight)
		_, _, err = tracker.Play(*document.Fight) // a step that the rules refuse stops the whole import
	}
	return err
}

// addIfLacking brings a fight's recurring ship along, so that its damage has somewhere to go at the end.
func (b *Batch) addIfLacking(library *store.Store, s *ship.Ship) error {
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
	b.ships = append(b.ships, s.Clone())
	return nil
}

// Store stores the batch in one transaction. Replace is by ship id.
func (b Batch) Store(library *store.Store, replace map[string]bool) (stored Result, err error) {
	stored.warnings = b.warnings
	stored.ships, err = library.ImportThen(b.ships, func(incoming ship.Ship) bool { return replace[incoming.ID] },
		func(ships []store.Imported, add store.EncounterAdder) (err error) {
			stored.encounters, err = b.storeFights(ships, add)
			return err
		})
	return stored, err
}

func (b Batch) storeFights(ships []store.Imported, add store.EncounterAdder) ([]store.EncounterRecord, error) {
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
