package phased

import (
	"maps"
	"slices"

	"drydock/data/encounter"
)

var kindOfVerb = map[encounter.Verb]encounter.ActionKind{
	encounter.DoEvade: encounter.Evade, encounter.DoAttackRun: encounter.RunIn, encounter.DoFlee: encounter.Flee,
	encounter.DoEW: encounter.Jam, encounter.DoFire: encounter.Fire, encounter.DoRepair: encounter.Repair,
}

func (set) Verbs() []encounter.Verb {
	return append(slices.Sorted(maps.Keys(kindOfVerb)), encounter.DoNext, encounter.DoConcede, encounter.DoArrive)
}

func (set) Scripted(e *encounter.Encounter, step encounter.Step, action encounter.Action) encounter.Action {
	action.Kind = kindOfVerb[step.Do]
	switch {
	case action.Kind != encounter.Repair:
		action.Actor.Crew = 0 // the post says who rolls
	case step.By == "":
		action.Actor.Crew = readyEngineer(e.Combatant(action.Actor.Who))
	}
	if action.Kind == encounter.Fire {
		action.Using.Weapon = step.Weapon
		if step.Weapon == 0 && len(e.Combatant(action.Actor.Who).Ship.Weapons) == 1 {
			action.Using.Weapon = 1
		}
	}
	return action
}
