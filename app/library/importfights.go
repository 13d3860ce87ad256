package library

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// addFight also brings along those of the fight's recurring ships and people that the library lacks,
// as they were when they joined it, so that its ending has somewhere to write.
func (run *importer) addFight(fight encounter.Fight) error {
	fight.Combatants = slices.Clone(fight.Combatants)
	for i, onJoining := range fight.AsTheyCame() {
		if entrant := &fight.Combatants[i]; entrant.Ship != nil && entrant.Ship.Recurring {
			entrant.Ship = new(*entrant.Ship) // it may be given an id
			if err := run.addShipIfMissing(entrant.Ship, *onJoining.Ship); err != nil {
				return err
			}
		}
		if err := run.addMissingPeople(onJoining); err != nil {
			return err
		}
	}
	run.fights = append(run.fights, fight)
	return nil
}

func (run *importer) addShipIfMissing(inFight *ship.Ship, onJoining ship.Ship) error {
	if inFight.ID != "" {
		if slices.ContainsFunc(run.ships, func(other ship.Ship) bool { return other.ID == inFight.ID }) {
			return nil
		}
		if _, err := shipsIn(run.tx).get(inFight.ID); !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	run.inFights[len(run.ships)] = inFight
	run.ships = append(run.ships, onJoining)
	return nil
}

// addMissingPeople takes only those with an id, who were in the library that the fight came from.
func (run *importer) addMissingPeople(entrant encounter.FightCombatant) error {
	var people []ship.Person
	if entrant.Character != nil {
		people = append(people, entrant.Character.Person)
	}
	for i := 0; entrant.Ship != nil && i < len(entrant.Ship.Crew); i++ {
		people = append(people, entrant.Ship.PersonAt(i))
	}
	for _, p := range people {
		if p.ID == "" || p.Validate() != nil || slices.ContainsFunc(run.people, func(other ship.Person) bool { return other.ID == p.ID }) {
			continue
		}
		if _, err := peopleIn(run.tx).get(p.ID); errors.Is(err, ErrNotFound) {
			run.people = append(run.people, p)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// importFights comes after the ships, whose ids it needs.
func (run *importer) importFights() error {
	for i, inFight := range run.inFights {
		inFight.ID = run.result.Ships[i].ID
	}
	for _, fight := range run.fights {
		state, log, err := tracker.Play(fight)
		if err != nil {
			return err
		}
		record, err := addEncounter(run.tx, Step{state, log})
		if err != nil {
			return err
		}
		run.result.Encounters = append(run.result.Encounters, record)
	}
	return nil
}
