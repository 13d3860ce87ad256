package encounter

import (
	"cmp"
	"encoding/json"
	"slices"

	"drydock/data/fate"
	"drydock/data/ship"
)

// StoredState is what the JSON of a stored state is read into, whichever release wrote it.
type StoredState struct {
	Encounter
	Combatants []storedCombatant `json:"combatants"`
	Ending     *storedEnding     `json:"ending"`
}

type storedEnding struct {
	Ending
	// Carries and People are what releases 1 and 2 wrote to the library at the end. Nothing follows from them.
	Carries json.RawMessage `json:"carries"`
	People  json.RawMessage `json:"people"`
}

type storedCombatant struct {
	Combatant
	OldJoining
	// OnFoot is how releases 1 and 2 marked a person, whom they stored as a ship with a crew of one.
	OnFoot bool `json:"on_foot"`
}

// Current is the state in today's form.
func (s *StoredState) Current() *Encounter {
	e := s.Encounter
	if s.Ending != nil {
		e.Ending = &s.Ending.Ending
	}
	e.Combatants = slices.Grow(e.Combatants, len(s.Combatants))
	for _, stored := range s.Combatants {
		if stored.OnFoot {
			stored.Person, stored.Ship = personStoredAs(stored.Ship), ship.Ship{}
		}
		if stored.Carry != nil || len(stored.OnJoining) > 0 {
			stored.Old = &stored.OldJoining
		}
		e.Combatants = append(e.Combatants, stored.Combatant)
	}
	return &e
}

// personStoredAs joins the two halves: the ship had their slots and the consequences that they came with, and its crew entry the rest.
func personStoredAs(s ship.Ship) *ship.Person {
	var person ship.Person
	if len(s.Crew) > 0 {
		person = s.Crew[0].Person
	}
	person.Name = cmp.Or(person.Name, s.Name)
	person.Slots, person.Damage = new(append([]fate.Severity{}, s.Slots...)), s.Damage
	person.HiddenAspects = slices.Concat(person.HiddenAspects, s.HiddenAspects)
	return new(person.Normalised())
}
