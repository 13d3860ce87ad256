package opera

import (
	"drydock/data/encounter"
)

func (set) Verbs() []encounter.Verb {
	return []encounter.Verb{encounter.DoFire, encounter.DoMove, encounter.DoPass, encounter.DoConcede, encounter.DoArrive}
}

func (set) Scripted(e *encounter.Encounter, step encounter.Step, action encounter.Action) encounter.Action {
	if actors := appendActors(nil, e.Combatant(action.Actor.Who)); step.By == "" && len(actors) == 1 {
		action.Actor = actors[0]
	}
	switch {
	case step.Do == encounter.DoFire:
		action.Kind = encounter.Fire
	case len(step.Dice) == 0:
		action.Kind = encounter.FreeStep
	default:
		action.Kind = encounter.Move
	}
	return action
}
