package tracker

import (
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
