package phased

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

func (s set) Tactic(e *encounter.Encounter, actor encounter.Actor) (encounter.Action, bool) {
	c := e.Combatant(actor.Who)
	action := encounter.Action{Actor: actor}
	switch e.Phase {
	case encounter.Manoeuvres:
		action.Kind = encounter.Evade
		if armed(c) {
			action.Kind = encounter.RunIn
		}
		return action, true
	case encounter.EW:
		action.Kind, action.Target = encounter.Jam, s.softestToJam(e, c)
		return action, action.Target != 0
	case encounter.Weapons:
		action.Kind, action.Using.Weapon, action.Target = encounter.Fire, readyWeapon(c), s.nearestToFalling(e, c)
		return action, action.Target != 0
	default:
		action.Kind, action.Actor.Crew, action.Track = encounter.Repair, readyEngineer(c), worstTrack(c)
		return action, true
	}
}

func armed(c *encounter.Combatant) bool {
	return slices.ContainsFunc(c.Ship.Weapons, func(weapon ship.Weapon) bool { return weapon.Rating > 0 })
}

// softestToJam is the enemy with the weakest EW, provided that the test is at least even.
func (s set) softestToJam(e *encounter.Encounter, c *encounter.Combatant) encounter.ID {
	var softest encounter.ID
	toBeat := valueOf(c, ew).Bonus.Total() + 1
	for i := range e.Combatants {
		if enemy := &e.Combatants[i]; enemy.Side != c.Side && s.Able(enemy) {
			if defence := defending(e, enemy, ew, true).Bonus.Total(); defence < toBeat {
				softest, toBeat = enemy.ID, defence
			}
		}
	}
	return softest
}

// nearestToFalling is the enemy that can absorb least, armed ones first.
func (s set) nearestToFalling(e *encounter.Encounter, c *encounter.Combatant) encounter.ID {
	var nearest *encounter.Combatant
	least := 0
	for i := range e.Combatants {
		enemy := &e.Combatants[i]
		if enemy.Side == c.Side || !s.Able(enemy) {
			continue
		}
		left := rules.Endurance(e, enemy)
		if nearest == nil || (armed(enemy) && !armed(nearest)) || (armed(enemy) == armed(nearest) && left < least) {
			nearest, least = enemy, left
		}
	}
	if nearest == nil {
		return 0
	}
	return nearest.ID
}
