package library

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// addFight plays a fight file. It brings along the recurring ships and people that the library has never had,
// as they stand at the file's end, and changes none that it has.
func (run *importer) addFight(fight encounter.Fight) error {
	state, log, err := tracker.Play(fight)
	if err != nil {
		return err
	}
	for i := range state.Combatants {
		c := &state.Combatants[i]
		if c.Ship.Recurring {
			if err := run.addShipIfMissing(&c.Ship, tracker.ShipIn(state, c)); err != nil {
				return err
			}
		}
		for number := range c.People() {
			if err := run.addPersonIfMissing(tracker.PersonIn(state, encounter.Actor{Who: c.ID, Crew: number})); err != nil {
				return err
			}
		}
	}
	run.fights = append(run.fights, Step{state, log})
	return nil
}

func (run *importer) addShipIfMissing(inFight *ship.Ship, played ship.Ship) error {
	if inFight.ID != "" {
		if slices.ContainsFunc(run.ships, func(other ship.Ship) bool { return other.ID == inFight.ID }) {
			return nil
		}
		if _, err := run.tx.Ships().Get(inFight.ID); !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	run.inFights[len(run.ships)] = inFight
	run.ships = append(run.ships, played)
	return nil
}

// addPersonIfMissing takes only somebody with an id, who was in the library that the fight came from.
func (run *importer) addPersonIfMissing(p ship.Person) error {
	if p.ID == "" || p.Validate() != nil || slices.ContainsFunc(run.people, func(other ship.Person) bool { return other.ID == p.ID }) {
		return nil
	}
	_, err := run.tx.People().Get(p.ID)
	if errors.Is(err, ErrNotFound) {
		run.people, err = append(run.people, p), nil
	}
	return err
}

// importFights comes after the ships, whose ids it needs.
func (run *importer) importFights() error {
	for i, inFight := range run.inFights {
		inFight.ID = run.result.Ships[i].ID
	}
	for _, fight := range run.fights {
		for i := range fight.State.Combatants {
			c := &fight.State.Combatants[i]
			if known, err := run.tx.Ships().Get(c.Ship.ID); err == nil && c.Ship.Recurring {
				c.Ship = c.Ship.WithCrewIDsOf(known.Value) // a file leaves them out
			}
		}
		record, err := addEncounter(run.tx, fight)
		if err != nil {
			return err
		}
		run.result.Encounters = append(run.result.Encounters, record)
	}
	return nil
}
