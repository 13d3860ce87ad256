package tracker

import (
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

// loseShips brings up a fresh lead ship.
func loseShips(t edit, c *encounter.Combatant, lost int) {
	if lost == 0 {
		return
	}
	c.Count, c.Lost = c.Count-lost, c.Lost+lost
	for _, track := range c.Tracks {
		clear(track.Marked)
	}
	if !t.Quiet {
		t.Tell("{who} is down to {ships}.", with{"who": t.who(c.ID), "ships": shipsOf(c)})
	}
}

func shipsOf(c *encounter.Combatant) rules.Text {
	return rules.Numbers(c, phrase.Counted(c.Ships(), "{n} ship", "{n} ships"))
}

// CanBeSquadron reports whether a combatant's count can be more than 1.
func CanBeSquadron(e *encounter.Encounter, who encounter.ID) bool {
	c := e.Combatant(who)
	return c != nil && checkSquadron(e, c) == nil
}

func checkSquadron(e *encounter.Encounter, c *encounter.Combatant) error {
	var message string
	switch {
	case c.IsPerson():
		message = "{who} cannot be a squadron: only ships can"
	case c.Ship.Recurring:
		message = "{who} cannot be a squadron: it is one particular vessel"
	case slices.ContainsFunc(c.Ship.Crew, func(member ship.Crew) bool { return member.Named() || member.IsPlayer() }):
		message = "{who} cannot be a squadron: it has named crew"
	case slices.ContainsFunc(fate.Slots(), func(slot fate.Severity) bool { return e.Consequence(c.ID, slot) != nil }):
		message = "{who} cannot be a squadron: it has a consequence, and a squadron takes none"
	default:
		return nil
	}
	return refusal(message, phrase.With{"who": c.Name})
}

// setCount takes the slots of a squadron away for good, since not even its last ship takes a consequence.
func (t edit) setCount(c *encounter.Combatant, count int) error {
	if count < 1 || count > encounter.MaxSquadron {
		return fmt.Errorf("a squadron has 1 to %d ships, not %d", encounter.MaxSquadron, count)
	}
	if count == 1 {
		c.Count = min(c.Count, 1)
		return nil
	}
	c.Count, c.Ship.Slots = count, []fate.Severity{}
	return checkSquadron(t.Encounter, c)
}

// SetCount sets how many ships a combatant stands for.
type SetCount struct {
	Who   encounter.ID
	Count int
}

func (c SetCount) apply(t edit) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		err := t.setCount(who, c.Count)
		t.Tell("{who} now has {ships}.", with{"who": t.who(who.ID), "ships": shipsOf(who)})
		t.dropStaleRoll(who.ID)
		return err
	})
}
