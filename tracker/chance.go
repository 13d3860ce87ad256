package tracker

import (
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// Chance is how likely a roll is to do what it is for, over the dice still to fall.
// For a shot or EW that is to do harm, with weapon and armour counted.
func Chance(e *encounter.Encounter, roll *encounter.Roll) float64 {
	if playable(e) != nil || roll == nil {
		return 0
	}
	least := 1
	if kind := roll.Action.Kind; kind.Spec().Strikes || kind == encounter.Jam {
		least = leastToHarm(setOf(e), e, roll)
	}
	odds := fate.OddsOf(roll.Shifts()-least+1, roll.Waiting())
	return float64(odds.Success+odds.Style) / float64(odds.Of)
}

// leastToHarm is the shifts with which an attack gets through.
func leastToHarm(set rules.Set, e *encounter.Encounter, roll *encounter.Roll) int {
	harder := standpointOf(set, e, roll, encounter.Acting).Harder().Total()
	least := max(standpointOf(set, e, roll, encounter.Opposing).Armour().Total()-harder+1, 0)
	if !rules.Struck(least, harder) {
		least++
	}
	return least
}
