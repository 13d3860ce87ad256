package opera

import (
	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// Tactic fires at the enemy in reach who can absorb least. Nobody moves, since range only warns.
func (s set) Tactic(e *encounter.Encounter, actor encounter.Actor) (encounter.Action, bool) {
	action := encounter.Action{Kind: encounter.Fire, Actor: actor}
	if s.Acted(e, actor) {
		return action, false
	}
	c := e.Combatant(actor.Who)
	least := 0
	for i := range e.Combatants {
		enemy := &e.Combatants[i]
		if enemy.Side == c.Side || !s.Present(enemy) || outOfReach(c, enemy) {
			continue
		}
		left := 0
		if !outmatches(c, enemy) {
			left = rules.Endurance(e, enemy)
		}
		if action.Target == 0 || left < least {
			action.Target, least = enemy.ID, left
		}
	}
	return action, action.Target != 0
}
