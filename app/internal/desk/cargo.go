package desk

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// source is something to import, by the name that the user knows it by.
type source struct {
	name string
	open func() (io.ReadCloser, error)
}

// cargo is everything that one import has read, before any of it is stored.
type cargo struct {
	ships  []ship.Ship
	fights []encounter.Fight
	// fromFights finds, by its place in ships, a fight's own copy of a recurring ship.
	fromFights map[int]*ship.Ship
}

func readCargo(library *store.Store, sources []source) (cargo, error) {
	load := cargo{fromFights: map[int]*ship.Ship{}}
	for _, from := range sources {
		if err := load.read(from); err != nil {
			return cargo{}, fmt.Errorf("%s: %w", from.name, err)
		}
	}
	for _, fight := range load.fights {
		for _, entrant := range fight.Combatants {
			if err := load.addIfLacking(library, entrant.Ship); err != nil {
				return cargo{}, err
			}
		}
	}
	return load, nil
}

func (c *cargo) read(from source) error {
	file, err := from.open()
	if err != nil {
		return err
	}
	defer file.Close()
	document, err := exchange.Read(file)
	if err != nil {
		return err
	}
	c.ships = append(c.ships, document.Ships...)
	if document.Fight != nil {
		c.fights = append(c.fights, *document.Fight)
		_, _, err = tracker.Play(*document.Fight) // a step that the rules refuse stops the whole import
	}
	return err
}

// addIfLacking brings a fight's recurring ship along, so that its damage has somewhere to go at the end.
func (c *cargo) addIfLacking(library *store.Store, s *ship.Ship) error {
	if s == nil || !s.Recurring {
		return nil
	}
	if s.ID != "" {
		if slices.ContainsFunc(c.ships, func(other ship.Ship) bool { return other.ID == s.ID }) {
			return nil
		}
		if _, err := library.Ship(s.ID); !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	c.fromFights[len(c.ships)] = s
	c.ships = append(c.ships, s.Clone())
	return nil
}

// land stores the cargo in one transaction. Replace is by ship id.
func (c cargo) land(library *store.Store, replace map[string]bool) (landed landing, err error) {
	landed.ships, err = library.ImportThen(c.ships, func(incoming ship.Ship) bool { return replace[incoming.ID] },
		func(ships []store.Imported, add store.EncounterAdder) (err error) {
			landed.encounters, err = c.landFights(ships, add)
			return err
		})
	return landed, err
}

func (c cargo) landFights(ships []store.Imported, add store.EncounterAdder) ([]store.EncounterRecord, error) {
	for i, inFight := range c.fromFights {
		inFight.ID = ships[i].Ship.ID
	}
	records := make([]store.EncounterRecord, len(c.fights))
	for i, fight := range c.fights {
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
