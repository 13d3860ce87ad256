package tracker

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// Refit gives a recurring ship the damage and fate points that it has in the library,
// for an encounter that was prepared before the one ahead of it was played.
type Refit struct {
	Who  encounter.ID
	Ship ship.Ship
}

func (c Refit) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if who.OnFoot || !who.Ship.Recurring || who.Ship.ID != c.Ship.ID {
			return errGone
		}
		t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool {
			return aspect.On == who.ID && aspect.Kind == encounter.Consequence
		})
		encounter.CarryOf(c.Ship).Apply(&who.Ship)
		t.bringDamage(who)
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
