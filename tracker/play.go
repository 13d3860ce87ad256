package tracker

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// StepError is the rules refusing a step of a fight file.
type StepError struct {
	// Step counts from 1.
	Step   int
	Reason error
}

func (e *StepError) Error() string { return fmt.Sprintf("step %d: %v", e.Step, e.Reason) }
func (e *StepError) Unwrap() error { return e.Reason }

var errTooFewDice = errors.New(`"dice" needs a sum for each side that rolls`)

// Play sets up a fight file's encounter and plays its steps. Only a step ends a phase, and every hit is absorbed
// the suggested way. With a *StepError it returns the state and the log from before that step.
// Any other error means that the file makes no sense.
func Play(fight encounter.Fight) (*encounter.Encounter, []encounter.Entry, error) {
	t, err := setUp(fight)
	if err != nil {
		return nil, nil, err
	}
	actions := make([]encounter.Action, len(fight.Steps))
	for i, step := range fight.Steps {
		if actions[i], err = resolveNames(t, step); err != nil {
			return nil, nil, fmt.Errorf("step %d: %w", i+1, err)
		}
	}
	for i, step := range fight.Steps {
		switch err := playStep(t, step, actions[i]); {
		case errors.Is(err, errTooFewDice):
			return nil, nil, fmt.Errorf("step %d: %w", i+1, err)
		case err != nil:
			// Playing the earlier steps again is cheaper than a copy before every step.
			fight.Steps = fight.Steps[:i]
			before, log, _ := Play(fight)
			return before, log, &StepError{Step: i + 1, Reason: err}
		}
	}
	return t.Encounter, t.Log, nil
}

// resolveNames turns a step's names into the fields of an action.
func resolveNames(t edit, step encounter.Step) (action encounter.Action, err error) {
	if verbs := encounter.VerbsUnder(t.RuleSet().Procedure); !slices.Contains(verbs, step.Do) {
		return action, fmt.Errorf("%s has no step %q; it has %v", t.RuleSet().Title, step.Do, verbs)
	}
	for _, sum := range step.Dice {
		if _, err := fate.Showing(sum); err != nil {
			return action, err
		}
	}
	if !step.Do.Spec().SpendsAdvantages && slices.ContainsFunc(step.Advantages, func(count int) bool { return count != 0 }) {
		return action, errors.New(`only "fire" can spend "advantages"`)
	}
	if uses := step.Uses; uses != nil && len(uses.Who)+len(uses.Target) > 0 && len(step.Dice) == 0 {
		return action, errors.New(`only a step with "dice" can have "uses"`)
	}
	if step.Do == encounter.DoNext {
		return action, nil
	}
	if step.Who == "" {
		return action, errors.New(`it needs a "who"`)
	}
	action.Kind, action.Track = step.Do.Spec().Action, step.Track
	if action.Actor.Who, err = combatantCalled(t, step.Who); err != nil {
		return action, err
	}
	if action.Target, err = combatantCalled(t, step.Target); err != nil {
		return action, err
	}
	if step.By != "" {
		c := t.Combatant(action.Actor.Who)
		var people []*ship.Person
		for number := 1; c.PersonAt(number) != nil; number++ {
			people = append(people, c.PersonAt(number))
		}
		i, found := lookUp(step.By, people, func(person *ship.Person) string { return person.Name })
		if !found {
			return action, fmt.Errorf("there is no crew member of %s called %q", c.Name, step.By)
		}
		action.Actor.Crew = i + 1
	}
	action.Place, err = t.zoneCalled(step.To)
	return action, err
}

func combatantCalled(t edit, name string) (encounter.ID, error) {
	if name == "" {
		return 0, nil
	}
	if i, found := lookUp(name, t.Combatants, func(c encounter.Combatant) string { return c.Name }); found {
		return t.Combatants[i].ID, nil
	}
	// Version 1 called two ships of the name "Raider 2" "Raider 2 1" and "Raider 2 2", and a file's steps may still do so.
	stem, number, _ := copyNumber(name)
	if _, own, _ := copyNumber(stem); own > 0 {
		for i := range t.Combatants {
			if t.Combatants[i].OwnName() == stem {
				if number--; number == 0 {
					return t.Combatants[i].ID, nil
				}
			}
		}
	}
	return 0, fmt.Errorf("there is no combatant called %q", name)
}

func playStep(t edit, step encounter.Step, action encounter.Action) error {
	if step.Do == encounter.DoNext {
		return t.do(EndPhase{})
	}
	if step.Do == encounter.DoArrive {
		return t.do(Arrive{action.Actor.Who})
	}
	action = t.Set.Scripted(t.Encounter, step, action)
	var err error
	switch step.Do {
	case encounter.DoPass:
		return t.do(Pass{action.Actor})
	case encounter.DoConcede:
		err = t.do(Concede{Who: action.Actor.Who})
	default:
		if err = t.do(Declare{action}); err == nil && t.Roll != nil {
			err = playRoll(t, step)
		} else if err == nil {
			err = playUses(t, step.Uses)
		}
	}
	if err == nil {
		t.Set.EndTurn(t.Edit, t.HandedTo)
		t.logArrivals()
	}
	return err
}

func playRoll(t edit, step encounter.Step) error {
	for role, party := range t.Roll.Parties {
		if !party.Rolls {
			continue
		}
		if role >= len(step.Dice) {
			return errTooFewDice
		}
		dice, _ := fate.Showing(step.Dice[role]) // resolveNames has checked the range
		if err := t.do(SetDice{encounter.Role(role), dice}); err != nil {
			return err
		}
	}
	for role, count := range step.Advantages[:min(len(step.Advantages), len(t.Roll.Parties))] {
		if err := spendAdvantages(t, encounter.Role(role), count); err != nil {
			return err
		}
	}
	if err := playUses(t, step.Uses); err != nil {
		return err
	}
	return t.do(Accept{})
}

func spendAdvantages(t edit, role encounter.Role, count int) error {
	who := t.Roll.Parties[role].Actor.Who
	for spent := range count {
		aspect := nextFree(t.AppendOn(nil, who), sideOf(t.Encounter, role), func(aspect *encounter.Aspect) bool {
			return aspect.Kind == meantFor(role)
		})
		if aspect == 0 {
			message := phrase.Counted(spent, "{who} has {n} free use from evasive action, not {wanted}", "{who} has {n} free uses from evasive action, not {wanted}")
			if role == encounter.Acting {
				message = phrase.Counted(spent, "{who} has {n} free use from attack manoeuvres, not {wanted}", "{who} has {n} free uses from attack manoeuvres, not {wanted}")
			}
			return refusal(message, phrase.With{"who": t.PlaceName(who), "wanted": strconv.Itoa(count)})
		}
		if err := t.do(Invoke{Role: role, Aspect: aspect}); err != nil {
			return err
		}
	}
	return nil
}
