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

// land stores the cargo, and takes back what it has stored if any of it fails. Replace is by ship id.
func (c cargo) land(library *store.Store, replace map[string]bool) (landing, error) {
	ships, err := library.Import(c.ships, func(incoming ship.Ship) bool { return replace[incoming.ID] })
	if err != nil {
		return landing{}, err
	}
	landed := landing{ships: ships}
	if err := c.finish(library, &landed); err != nil {
		return landing{}, errors.Join(err, landed.takeBack(library))
	}
	return landed, nil
}

func (c cargo) finish(library *store.Store, landed *landing) error {
	for i, imported := range landed.ships {
		if inFight := c.fromFights[i]; inFight != nil {
			inFight.ID = imported.Ship.ID
		}
		if imported.Arrival == store.Replaced {
			record, err := library.Ship(imported.Ship.ID)
			if err != nil {
				return err
			}
			landed.replaced = append(landed.replaced, record)
		}
	}
	for _, fight := range c.fights {
		state, log, err := tracker.Play(fight)
		if err != nil {
			return err
		}
		record, err := library.AddEncounter(state, log)
		if err != nil {
			return err
		}
		landed.encounters = append(landed.encounters, record)
	}
	return nil
}
