package tracker

import (
	"cmp"
	"errors"
	"fmt"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

const helpBonus = 1

var errNoRoll = errors.New("no roll is waiting")

// Declare sets up an action's roll, replacing one whose dice have not fallen. An action without dice just happens.
type Declare struct{ Action encounter.Action }

func (c Declare) apply(t table) error {
	action := c.Action
	if t.Roll != nil && t.Roll.Begun() {
		return errRollWaiting
	}
	roll, err := prepare(t.Encounter, action)
	if errors.Is(err, errGone) {
		return err
	}
	var reason string
	if action.Kind != encounter.DirectHit {
		reason = t.Set.Refusal(t.Encounter, action)
	}
	if err != nil && (reason == "" || action.Override) {
		reason = err.Error()
	}
	if err != nil || (reason != "" && !action.Override) {
		return fmt.Errorf("%s cannot %s: %s", cmp.Or(t.ActorName(action.Actor), t.PlaceName(action.Target)), attempts[action.Kind], reason)
	}
	t.start()
	if reason != "" {
		t.Logf("The GM lets %s %s, although: %s.", t.ActorName(action.Actor), attempts[action.Kind], reason)
	}
	if earlier := t.Roll; earlier != nil && amends(earlier, &roll) {
		carryOver(&earlier.Parties[encounter.Acting], &roll.Parties[encounter.Acting])
	}
	t.Roll = &roll
	if instant(&roll) {
		return Accept{}.apply(t)
	}
	return nil
}

var attempts = map[encounter.ActionKind]string{
	encounter.Overcome: "overcome", encounter.Advantage: "create an advantage", encounter.Fire: "fire",
	encounter.DirectHit: "be hit", encounter.Evade: "evade", encounter.RunIn: "line up an attack",
	encounter.Flee: "flee", encounter.Jam: "use EW", encounter.Repair: "repair", encounter.FreeStep: "take a free step",
	encounter.Move: "move", encounter.Dock: "dock", encounter.Land: "land", encounter.CloseIn: "close in",
	encounter.FullDefence: "go on full defence",
}

// amends reports whether the same actor still rolls the same thing.
func amends(earlier, roll *encounter.Roll) bool {
	return earlier.Action.Actor == roll.Action.Actor && earlier.Action.Using == roll.Action.Using && !instant(roll) &&
		earlier.Parties[encounter.Acting].Skill == roll.Parties[encounter.Acting].Skill
}

// carryOver keeps the modifier and the helpers when a roll is only amended.
func carryOver(from, to *encounter.Party) {
	to.Modifier, to.Helpers = from.Modifier, from.Helpers
	to.Bonus = append(to.Bonus, from.Bonus[len(from.Bonus)-len(from.Helpers):]...)
}

func instant(roll *encounter.Roll) bool {
	return !roll.Parties[encounter.Acting].Rolls && roll.Action.Kind != encounter.DirectHit
}

func prepare(e *encounter.Encounter, action encounter.Action) (encounter.Roll, error) {
	if action.Difficulty != nil {
		if err := ship.CheckNumber("the number", *action.Difficulty); err != nil {
			return encounter.Roll{}, err
		}
	}
	if action.Kind == encounter.DirectHit {
		return prepareDirectHit(e, action)
	}
	switch {
	case !knownActor(e, action.Actor), dangles(e, action):
		return encounter.Roll{}, errGone
	case action.Target == action.Actor.Who:
		return encounter.Roll{}, errors.New("it cannot be its own target")
	case action.Name != "":
		if err := ship.CheckText("the aspect", action.Name); err != nil {
			return encounter.Roll{}, err
		}
	}
	return setOf(e).Prepare(e, action)
}

// dangles reports whether the action names something that is not in the encounter.
func dangles(e *encounter.Encounter, action encounter.Action) bool {
	return (action.Target != 0 && e.Combatant(action.Target) == nil) ||
		(action.Existing != 0 && e.Aspect(action.Existing) == nil) || !knownPlace(e, action.Place)
}

func knownPlace(e *encounter.Encounter, place encounter.ID) bool {
	return place == 0 || e.Combatant(place) != nil || e.Zone(place) != nil
}

func prepareDirectHit(e *encounter.Encounter, action encounter.Action) (encounter.Roll, error) {
	if victim := e.Combatant(action.Target); victim == nil || victim.Track(action.Track) == nil {
		return encounter.Roll{}, errGone
	}
	size := 1
	if action.Difficulty != nil {
		size = max(*action.Difficulty, 1)
	}
	roll := encounter.Roll{Action: action}
	roll.Parties[encounter.Acting].Bonus = fate.Bonus{{Label: "hit", Value: size}}
	return roll, nil
}

// dropStaleRoll cancels the waiting roll once something that it needs has gone.
func (t table) dropStaleRoll(gone encounter.ID) {
	if t.Roll != nil && (t.Roll.Involves(gone) || dangles(t.Encounter, t.Roll.Action)) {
		t.Logf("The waiting roll is dropped%s.", either(t.Roll.Invoked(), ", and what was invoked on it stays spent", ""))
		t.Roll = nil
	}
}

func (t table) party(role encounter.Role) (*encounter.Party, error) {
	if t.Roll == nil || (role != encounter.Acting && role != encounter.Opposing) {
		return nil, errNoRoll
	}
	return &t.Roll.Parties[role], nil
}
