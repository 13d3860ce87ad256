package library

import (
	"fmt"
	"slices"
	"time"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/data/store"
)

// GameNights starts a new game night or scenario, and can undo the last one.
type GameNights struct{ library *Library }

// GameNight is what a new game night or scenario does to people and recurring ships.
type GameNight = store.GameNight

// Healing is a consequence of one of the library's people or recurring ships, by their id.
type Healing struct {
	ID   string
	Slot fate.Severity
}

// Preview is what Start would do with nothing healed. It lists every person and recurring ship, changed or not.
func (g GameNights) Preview(kind ship.Beginning) (GameNight, error) {
	return read(g.library, func(tx *store.Tx) (GameNight, error) { return planGameNight(tx, kind, nil) })
}

// Start refreshes fate points, resets stunts and clears the healed consequences, as one step for Undo.
func (g GameNights) Start(kind ship.Beginning, healed []Healing) error {
	return g.library.change(func(tx *store.Tx) error {
		night, err := planGameNight(tx, kind, healed)
		if err != nil {
			return err
		}
		if night.People, err = carryOntoPeople(tx, night.People); err != nil {
			return err
		}
		night.Ships = slices.DeleteFunc(night.Ships, func(change store.ShipChange) bool { return sameShip(change.From, change.To) })
		for _, change := range night.Ships {
			if err := changeCondition(tx, change.From, change.To); err != nil {
				return err
			}
		}
		return tx.GameNights().Put(night)
	})
}

// Last is what Undo would take back. Its Kind is "" where there is nothing.
func (g GameNights) Last() (GameNight, error) {
	return read(g.library, func(tx *store.Tx) (GameNight, error) { return tx.GameNights().Last() })
}

// Undo takes back the last Start. What has happened since is kept.
func (g GameNights) Undo() error {
	return g.library.change(func(tx *store.Tx) error {
		night, err := tx.GameNights().Last()
		if err == nil && night.Kind == "" {
			err = errNothingToUndo
		}
		if err == nil {
			err = revertPeople(tx, night.People)
		}
		for i := 0; err == nil && i < len(night.Ships); i++ {
			err = changeCondition(tx, night.Ships[i].To, night.Ships[i].From)
		}
		if err != nil {
			return err
		}
		return tx.GameNights().Clear()
	})
}

func planGameNight(tx *store.Tx, kind ship.Beginning, healed []Healing) (GameNight, error) {
	night := GameNight{Kind: kind, At: time.Now()}
	if kind != ship.GameNight && kind != ship.Scenario {
		return night, fmt.Errorf("%q is neither a game night nor a scenario", kind)
	}
	heal := func(id string, damage *ship.Damage) {
		for _, healing := range healed {
			if healing.ID == id {
				damage.Set(healing.Slot, "", false)
			}
		}
	}
	people, err := tx.People().All()
	if err != nil {
		return night, err
	}
	inLibrary := map[string]bool{}
	for _, record := range people {
		inLibrary[record.ID] = true
		after := record.Value.Clone()
		after.Begin(kind)
		heal(record.ID, &after.Damage)
		night.People = append(night.People, encounter.PersonCarry{From: record.Value, To: after})
	}
	ships, err := tx.Ships().Recurring()
	if err != nil {
		return night, err
	}
	for _, record := range ships {
		after := record.Value.Clone()
		after.Begin(kind)
		heal(record.ID, &after.Damage)
		for i, member := range record.Value.Crew {
			if inLibrary[member.ID] { // they were refreshed above
				after.Crew[i] = member
			}
		}
		night.Ships = append(night.Ships, store.ShipChange{From: record.Value, To: after})
	}
	return night, nil
}

// changeCondition lays a change of damage, fate points and spent stunts over the ship as it now is.
func changeCondition(tx *store.Tx, from, to ship.Ship) error {
	return carryOntoShip(tx, to.ID, func(s *ship.Ship) {
		own := func(s *ship.Ship) ship.Person { return ship.Person{Stunts: s.Stunts, Damage: s.Damage} }
		changed := own(s).Changed(own(&from), own(&to))
		s.Damage = changed.Damage
		for i := range s.Stunts {
			s.Stunts[i].Spent = changed.Stunts[i].Spent
		}
		ids := from.CrewIDs()
		for place, id := range s.CrewIDs() {
			if was := slices.Index(ids, id); was >= 0 && !s.Crew[place].Vacant {
				s.Crew[place].Person = s.Crew[place].Changed(from.Crew[was].Person, to.Crew[was].Person)
			}
		}
	})
}
