package tracker

import (
	"slices"

	"drydock/data/encounter"
)

// OnPlayersSide reports whether a combatant's side has a player character or, where nobody has any, is the first.
func OnPlayersSide(e *encounter.Encounter, who encounter.ID) bool {
	c := e.Combatant(who)
	return c != nil && slices.Contains(playersOf(e), c.Side)
}
