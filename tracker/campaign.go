package tracker

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// MakeRecurring says that a copy is the library's recurring ship of that id, which has its condition.
type MakeRecurring struct {
	Who    encounter.ID
	ShipID string
}

func (c MakeRecurring) apply(t edit) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if t.Practice {
			return errors.New("a practice fight changes nothing in the library")
		}
		if who.Ships() > 1 {
			return refusal("{who} is a squadron, and cannot be one particular vessel", phrase.With{"who": who.Name})
		}
		if who.IsPerson() || slices.ContainsFunc(t.Combatants, func(other encounter.Combatant) bool {
			return other.Ship.Recurring && other.Ship.ID == c.ShipID
		}) {
			return refusal("{who} cannot be that vessel: it is in the encounter already, or is no ship", phrase.With{"who": who.Name})
		}
		who.Ship.Recurring, who.Ship.ID = true, c.ShipID
		t.tellGM("{who} is a recurring ship from now on.", with{"who": t.who(who.ID)})
		_, err := cleanName("the id", c.ShipID, ship.CheckName)
		return err
	})
}

// Returning is the command that brings a recurring ship from the library into the next encounter, as secret as it is in this one.
// A reserve that never came waits to be called.
func Returning(c *encounter.Combatant, library ship.Ship) Command {
	add := AddShips{Ship: library, Side: c.Side, Hidden: c.Hidden, Veiled: c.Veiled, Reserve: c.Reserve, Alias: aliasInUse(c)}
	if c.Veiled && c.Name != c.Ship.Name { // the name of its design is part of what is veiled
		add.Name = c.Name
	}
	return add
}

func aliasInUse(c *encounter.Combatant) string { return either(c.Hidden, c.Alias, "") }

// Companions are the commands that bring an encounter's player characters on foot into the next, as they now are.
// For those who are not the library's people, this is how consequences and fate points carry over.
func Companions(e *encounter.Encounter) []Command {
	var commands []Command
	for i := range e.Combatants {
		if c := &e.Combatants[i]; c.IsPerson() && len(c.Players()) > 0 {
			character := *characterOf(e, c)
			character.Damage, character.HiddenAspects = ship.Damage{}, e.HiddenNow(c, 1)
			commands = append(commands, AddCharacter{
				Character: character, Side: c.Side, Damage: e.DamageOf(c, false),
				Hidden: c.Hidden, Veiled: c.Veiled, Reserve: c.Reserve, Alias: aliasInUse(c),
			})
		}
	}
	return commands
}
