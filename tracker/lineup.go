package tracker

import (
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
)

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
