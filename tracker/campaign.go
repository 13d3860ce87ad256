package tracker

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Refit brings in what has happened to a recurring ship in the library since it joined,
// as when an encounter is prepared before the one ahead of it is played. What has happened here stays.
type Refit struct {
	Who  encounter.ID
	Ship ship.Ship
}

func (c Refit) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if who.OnFoot || !who.Ship.Recurring || who.Ship.ID != c.Ship.ID {
			return errGone
		}
		here, merged := carryOf(t.Encounter, who), c.Ship.Clone()
		here.Apply(&merged)
		var news ship.Damage
		for _, slot := range fate.Slots() {
			if !merged.Damage.SameIn(here.Damage, slot) {
				if old := t.Consequence(who.ID, slot); old != nil {
					t.removeAspect(old.ID)
				}
				news.Set(slot, merged.Damage.Consequence(slot), merged.Damage.IsRecovering(slot))
			}
		}
		t.bringConsequences(who.ID, news)
		encounter.CarryOf(merged).Apply(&who.Ship)
		who.Joined = new(encounter.CarryOf(c.Ship))
		who.Ship.Damage, who.Track(fate.Hull).Out = who.Joined.Damage, merged.Damage.Wrecked
		t.dropStaleRoll(who.ID)
		t.Logf("%s is brought up to date from the library.", who.Name)
		return nil
	})
}

// MakeRecurring says that a copy is the library's recurring ship of that id, so that the end carries it over.
type MakeRecurring struct {
	Who    encounter.ID
	ShipID string
}

func (c MakeRecurring) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if who.OnFoot || slices.ContainsFunc(t.Combatants, func(other encounter.Combatant) bool {
			return other.Ship.Recurring && other.Ship.ID == c.ShipID
		}) {
			return errors.New(who.Name + " cannot be that vessel: it is in the encounter already, or is no ship")
		}
		who.Ship.Recurring, who.Ship.ID = true, c.ShipID
		t.Logf("%s is a recurring ship from now on.", who.Name)
		return nil
	})
}

// Companions are the commands that bring an encounter's player characters on foot into the next, as they now are.
// The library holds only ships, so this is how their consequences and fate points carry over.
func Companions(e *encounter.Encounter) []Command {
	var commands []Command
	for i := range e.Combatants {
		if c := &e.Combatants[i]; c.OnFoot && len(c.Players()) > 0 {
			commands = append(commands, AddCharacter{Character: *entrantOf(e, c).Character, Side: c.Side, Damage: damageOf(e, c, false)})
		}
	}
	return commands
}
