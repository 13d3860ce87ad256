package tracker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// AddShips brings in copies of a design, or the one vessel that a recurring ship is.
type AddShips struct {
	Ship ship.Ship
	Side encounter.Side
	// Count is 1 where it is 0.
	Count int
	// Zone is the first zone where it is 0.
	Zone   encounter.ID
	Hidden bool
}

func (c AddShips) apply(t table) error {
	for range max(c.Count, 1) {
		joined, err := t.join(encounter.Combatant{Ship: c.Ship, Side: c.Side, Zone: c.Zone, Hidden: c.Hidden}, c.Count > 1)
		if err != nil {
			return err
		}
		t.logArrival(joined)
	}
	return nil
}

// AddCharacter brings in a person on foot.
type AddCharacter struct {
	Character encounter.Character
	Side      encounter.Side
	Zone      encounter.ID
}

func (c AddCharacter) apply(t table) error {
	newcomer := onFoot(c.Character, t.Rules)
	newcomer.Side, newcomer.Zone = c.Side, c.Zone
	joined, err := t.join(newcomer, false)
	if err == nil {
		t.logArrival(joined)
	}
	return err
}

func onFoot(character encounter.Character, key ship.Rules) encounter.Combatant {
	sheet := ship.New(character.Name, key)
	sheet.Crew = []ship.Crew{{Name: character.Name, Skills: character.Skills, Player: character.Player, FatePoints: character.FatePoints}}
	if character.Slots != nil {
		sheet.Slots = *character.Slots
	}
	return encounter.Combatant{Ship: sheet, OnFoot: true, CharacterScale: true, ShipScaleWeapon: character.ShipScale}
}

func (t table) logArrival(c *encounter.Combatant) {
	t.Logf("%s joins %s%s.", c.Name, c.Side, either(c.Hidden, ", unseen", ""))
}

func (t table) admits(c *encounter.Combatant) error {
	set := t.Rules.Set()
	switch {
	case len(t.Combatants) >= encounter.MaxCombatants:
		return fmt.Errorf("an encounter holds %d combatants at most", encounter.MaxCombatants)
	case c.OnFoot && !set.Zones:
		return fmt.Errorf("%s has no characters on foot", set.Title)
	case c.Ship.Rules != t.Rules:
		return fmt.Errorf("%s is built for %s, and this encounter plays %s", c.Ship.Name, c.Ship.Rules.Set().Title, set.Title)
	case c.Zone != 0 && t.Zone(c.Zone) == nil:
		return errGone
	case c.Ship.Recurring && slices.ContainsFunc(t.Combatants, func(other encounter.Combatant) bool {
		return other.Ship.Recurring && other.Ship.ID == c.Ship.ID && (c.Ship.ID != "" || other.Ship.Name == c.Ship.Name)
	}):
		return fmt.Errorf("%s is one particular vessel, and can join only once", c.Ship.Name)
	}
	return c.Ship.Validate()
}

// join adds a combatant with its own copy of the ship, and with the aspects and damage that the ship brings.
func (t table) join(c encounter.Combatant, numbered bool) (*encounter.Combatant, error) {
	c.Ship = c.Ship.Normalised()
	err := t.admits(&c)
	if err == nil {
		c.Side, err = t.side(c.Side)
	}
	if err != nil {
		return nil, err
	}
	c.ID, c.Name, c.Tracks = t.NewID(), t.label(cmp.Or(c.Name, c.Ship.Name), numbered), freshTracks(&c, t.Options)
	if c.Zone == 0 && len(t.Zones) > 0 {
		c.Zone = t.Zones[0].ID
	}
	for _, name := range c.Ship.WrittenAspects() {
		t.addAspect(encounter.Aspect{Name: name, Kind: encounter.Permanent, On: c.ID})
	}
	if c.Ship.Recurring {
		t.bringDamage(&c)
	}
	if !t.Started {
		t.earn(encounter.Actor{}, len(c.Players()))
	}
	t.Combatants = append(t.Combatants, c)
	return &t.Combatants[len(t.Combatants)-1], nil
}

func freshTracks(c *encounter.Combatant, options ship.Options) []fate.Track {
	if c.OnFoot {
		return []fate.Track{{Key: fate.Physical, Mode: fate.Boxes, Marked: make([]bool, ship.BaseTrackLength)}}
	}
	return c.Ship.Tracks(options)
}

func (t table) bringDamage(c *encounter.Combatant) {
	damage := c.Ship.Damage
	c.Track(fate.Hull).Out = damage.Wrecked
	for _, slot := range fate.Severities() {
		if name := damage.Consequence(slot); name != "" {
			t.addAspect(encounter.Aspect{
				Name: name, Kind: encounter.Consequence, On: c.ID, Slot: slot, Carried: true, Recovering: damage.IsRecovering(slot),
			})
		}
	}
}

// side finds a side whatever its case, or adds it.
func (t table) side(side encounter.Side) (encounter.Side, error) {
	name, err := cleanName("a side's name", string(side), ship.CheckName)
	if err != nil {
		return "", err
	}
	if known, found := t.knownSide(side); found {
		return known, nil
	}
	t.Sides = append(t.Sides, encounter.Side(name))
	return encounter.Side(name), nil
}

func (t table) knownSide(side encounter.Side) (encounter.Side, bool) {
	if slices.Contains(t.Sides, side) {
		return side, true
	}
	for _, known := range t.Sides {
		if ship.Fold(string(known)) == ship.Fold(string(side)) {
			return known, true
		}
	}
	return "", false
}

// Remove takes a combatant out of the encounter altogether.
type Remove struct{ Who encounter.ID }

func (c Remove) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		t.Logf("%s is removed.", who.Name)
		if !t.Started {
			t.GMPool = max(t.GMPool-len(who.Players()), 0)
		}
		t.Combatants = slices.DeleteFunc(t.Combatants, func(other encounter.Combatant) bool { return other.ID == c.Who })
		t.Owed = slices.DeleteFunc(t.Owed, func(creditor encounter.Actor) bool { return creditor.Who == c.Who })
		t.removeAspectsOn(c.Who)
		t.dropStaleRoll(c.Who)
		return nil
	})
}

// Rename renames a combatant.
type Rename struct {
	Who  encounter.ID
	Name string
}

func (c Rename) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		name, err := cleanName("the name", c.Name, ship.CheckName)
		if err != nil {
			return err
		}
		if other := t.named(name); other != nil && other != who {
			return fmt.Errorf("there is a %s in the encounter already", name)
		}
		t.Logf("%s is now called %s.", who.Name, name)
		who.Name = name
		if who.OnFoot {
			who.Ship.Name, who.Ship.Crew[0].Name = name, name
		}
		return nil
	})
}

// SetSide moves a combatant to another side.
type SetSide struct {
	Who  encounter.ID
	Side encounter.Side
}

func (c SetSide) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) (err error) {
		who.Side, err = t.side(c.Side)
		t.Logf("%s goes over to %s.", who.Name, who.Side)
		return err
	})
}

// Reorder moves a combatant up the list by a negative number of places, or down it. The list breaks ties.
type Reorder struct {
	Who encounter.ID
	By  int
}

func (c Reorder) apply(t table) error {
	from := slices.IndexFunc(t.Combatants, func(who encounter.Combatant) bool { return who.ID == c.Who })
	if from < 0 {
		return errGone
	}
	moved, to := t.Combatants[from], from+c.By
	if to < 0 || to >= len(t.Combatants) {
		return errors.New(moved.Name + " is at the end of the list")
	}
	t.Combatants = slices.Insert(slices.Delete(t.Combatants, from, from+1), to, moved)
	t.Logf("%s moves to place %d in the list.", moved.Name, to+1)
	return nil
}
