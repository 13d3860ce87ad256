package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Healing is a consequence of one of the library's people or recurring ships, by their id.
type Healing struct {
	ID   string
	Slot fate.Severity
}

// Begun is what a new game night or scenario did to every person and recurring ship, changed or not.
type Begun struct {
	Beginning ship.Beginning          `json:"beginning"`
	At        time.Time               `json:"at"`
	People    []encounter.PersonCarry `json:"people,omitempty"`
	Ships     []ShipChange            `json:"ships,omitempty"`
}

// ShipChange is a ship before and after.
type ShipChange struct {
	From ship.Ship `json:"from"`
	To   ship.Ship `json:"to"`
}

// Foresee is what Begin would do, with nothing healed.
func (s *Store) Foresee(beginning ship.Beginning) (Begun, error) {
	return read(s, func(l *link) (Begun, error) { return foresee(l, beginning, nil) })
}

// Begin refreshes fate points, resets stunts and clears the healed consequences, as one step for UndoBegin.
func (s *Store) Begin(beginning ship.Beginning, healed []Healing) error {
	return s.change(func(l *link) error {
		begun, err := foresee(l, beginning, healed)
		if err != nil {
			return err
		}
		if begun.People, err = carryPeople(l, begun.People); err != nil {
			return err
		}
		begun.Ships = slices.DeleteFunc(begun.Ships, func(change ShipChange) bool { return sameContent(change.From, change.To) })
		for _, change := range begun.Ships {
			if err := changeCampaign(l, change.From, change.To); err != nil {
				return err
			}
		}
		packed, err := standalone.pack(begun)
		if err != nil {
			return err
		}
		return l.exec("REPLACE INTO beginnings VALUES (1, ?)", packed)
	})
}

// LastBegun is what UndoBegin would take back. Its Beginning is "" where there is nothing.
func (s *Store) LastBegun() (Begun, error) { return read(s, lastBegun) }

// UndoBegin takes back the last Begin. What has happened since is kept.
func (s *Store) UndoBegin() error {
	return s.change(func(l *link) error {
		begun, err := lastBegun(l)
		if err == nil && begun.Beginning == "" {
			err = errNothingToUndo
		}
		if err == nil {
			err = uncarryPeople(l, begun.People)
		}
		for i := 0; err == nil && i < len(begun.Ships); i++ {
			err = changeCampaign(l, begun.Ships[i].To, begun.Ships[i].From)
		}
		if err != nil {
			return err
		}
		return l.exec("DELETE FROM beginnings")
	})
}

func lastBegun(l *link) (begun Begun, err error) {
	packed, err := column[[]byte](l, "SELECT document FROM beginnings")
	if err != nil || len(packed) == 0 {
		return begun, err
	}
	document, err := standalone.unpack("game night", packed[0])
	if err == nil {
		err = decode("game night", documentVersion, document, &begun)
	}
	return begun, err
}

func foresee(l *link, beginning ship.Beginning, healed []Healing) (Begun, error) {
	begun := Begun{Beginning: beginning, At: time.Now()}
	if beginning != ship.GameNight && beginning != ship.Scenario {
		return begun, fmt.Errorf("%q is neither a game night nor a scenario", beginning)
	}
	heal := func(id string, damage *ship.Damage) {
		for _, healing := range healed {
			if healing.ID == id {
				damage.Set(healing.Slot, "", false)
			}
		}
	}
	ids, err := column[string](l, "SELECT id FROM people WHERE deleted = 0 ORDER BY name COLLATE names")
	if err != nil {
		return begun, err
	}
	for _, id := range ids {
		record, err := loadPerson(l, id)
		if err != nil {
			return begun, err
		}
		after := record.Person.Clone()
		after.Begin(beginning)
		heal(id, &after.Damage)
		begun.People = append(begun.People, encounter.PersonCarry{From: record.Person, To: after})
	}
	ships, err := loadShips(l, "SELECT id FROM ships WHERE recurring AND deleted = 0 ORDER BY name COLLATE names")
	for _, record := range ships {
		after := record.Ship.Clone()
		after.Begin(beginning)
		heal(after.ID, &after.Damage)
		for i, member := range record.Ship.Crew {
			if slices.Contains(ids, member.ID) { // they have had their turn above
				after.Crew[i] = member
			}
		}
		begun.Ships = append(begun.Ships, ShipChange{record.Ship, after})
	}
	return begun, err
}

// changeCampaign lays a change of damage, fate points and spent stunts over the ship as it now is.
func changeCampaign(l *link, from, to ship.Ship) error {
	record, err := loadShip(l, to.ID)
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	return carryOnto(l, record, func(s *ship.Ship) {
		own := func(s *ship.Ship) ship.Person { return ship.Person{Stunts: s.Stunts, Damage: s.Damage} }
		changed := own(s).Changed(own(&from), own(&to))
		s.Damage = changed.Damage
		for i := range s.Stunts {
			s.Stunts[i].Spent = changed.Stunts[i].Spent
		}
		ids := from.CrewIDs()
		for place, id := range s.CrewIDs() {
			if was := slices.Index(ids, id); was >= 0 && !s.Crew[place].Vacant {
				s.Crew[place].Person = s.Crew[place].Person.Changed(from.Crew[was].Person, to.Crew[was].Person)
			}
		}
	})
}
