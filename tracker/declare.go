package tracker

import (
	"cmp"
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

const helpBonus = 1

var errNoRoll = errors.New("no roll is waiting")

// Declare sets up an action's roll, replacing one whose dice have not fallen. An action without dice just happens.
type Declare struct{ Action encounter.Action }

func (c Declare) apply(t draft) error {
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
		who := cmp.Or(t.ActorName(action.Actor), t.PlaceName(action.Target))
		return refusal(cmp.Or(refusals[action.Kind], "{who} cannot do that: {reason}"), phrase.With{"who": who, "reason": reason})
	}
	t.start()
	if reason != "" {
		refused := phrase.Fill(refusals[action.Kind], phrase.With{"who": t.ActorName(action.Actor), "reason": reason})
		t.tellGM("The GM sets a rule aside. {refusal}.", with{"refusal": rules.Open(refused)})
	}
	if earlier := t.Roll; earlier != nil && amends(earlier, &roll) {
		carryOver(&earlier.Parties[encounter.Acting], &roll.Parties[encounter.Acting])
	}
	if action.Difficulty != nil {
		roll.Action.Difficulty = new(*action.Difficulty) // or the caller could change a stored state
	}
	// A roll that a run left stays part of it when only its pursuer is changed.
	roll.InRun = t.Running || (t.Roll != nil && t.Roll.InRun && t.Roll.Action.Actor == action.Actor && t.Roll.Action.Kind == action.Kind)
	t.noteActing(&roll)
	t.Roll = &roll
	if instant(&roll) {
		return Accept{}.apply(t)
	}
	return nil
}

// noteActing forgets the last run where an action is no part of it, and notes a hidden actor's first action.
func (t draft) noteActing(roll *encounter.Roll) {
	who := roll.Action.Actor.Who
	if !roll.InRun {
		t.Run, t.Told = nil, nil
		t.Stirred = slices.DeleteFunc(slices.Clone(t.Stirred), func(other encounter.ID) bool { return other != who })
	}
	if c := t.Combatant(who); c != nil && c.Hidden && !c.ActedHidden {
		c.ActedHidden, t.Stirred = true, union(t.Stirred, []encounter.ID{who})
	}
}

var refusals = map[encounter.ActionKind]string{
	encounter.Overcome:    "{who} cannot overcome: {reason}",
	encounter.Advantage:   "{who} cannot create an advantage: {reason}",
	encounter.Fire:        "{who} cannot fire: {reason}",
	encounter.DirectHit:   "{who} cannot be hit: {reason}",
	encounter.Evade:       "{who} cannot evade: {reason}",
	encounter.RunIn:       "{who} cannot line up an attack: {reason}",
	encounter.Flee:        "{who} cannot flee: {reason}",
	encounter.Jam:         "{who} cannot use EW: {reason}",
	encounter.Repair:      "{who} cannot repair: {reason}",
	encounter.FreeStep:    "{who} cannot take a free step: {reason}",
	encounter.Move:        "{who} cannot move: {reason}",
	encounter.Dock:        "{who} cannot dock: {reason}",
	encounter.Land:        "{who} cannot land: {reason}",
	encounter.CloseIn:     "{who} cannot close in: {reason}",
	encounter.FullDefence: "{who} cannot go on full defence: {reason}",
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
	byHand := action.Kind == encounter.DirectHit
	if !knownPurse(e, action.Actor) || (action.Actor.Who == 0 && !byHand) || dangles(e, action) {
		return encounter.Roll{}, errGone
	}
	if action.Difficulty != nil {
		if err := ship.CheckNumber("the number", *action.Difficulty); err != nil {
			return encounter.Roll{}, err
		}
	}
	switch {
	case byHand:
		return prepareDirectHit(e, action)
	case !hasTrait(e.Combatant(action.Actor.Who), action.Using) && action.Kind != encounter.Fire, !hasTrait(e.Combatant(action.Target), action.Against):
		return encounter.Roll{}, rules.ErrNoTrait
	case action.Target == action.Actor.Who:
		return encounter.Roll{}, errors.New("it cannot be its own target")
	case action.Name != "":
		if err := ship.CheckText("the aspect", action.Name); err != nil {
			return encounter.Roll{}, err
		}
	}
	set, c := setOf(e), e.Combatant(action.Actor.Who)
	roll, err := set.Prepare(e, action)
	if acting := &roll.Parties[encounter.Acting]; err == nil && acting.Rolls {
		if bonus := rules.Teamwork(e, c, set.Rolled(c, action)); bonus > 0 {
			acting.Bonus = append(acting.Bonus, fate.Term{Label: "squadron", Value: bonus})
		}
	}
	return roll, err
}

// hasTrait holds for the zero Trait, whoever c is.
func hasTrait(c *encounter.Combatant, trait encounter.Trait) bool {
	if c == nil {
		return trait == encounter.Trait{}
	}
	return (trait.Rating == "" || c.Ship.RuleSet().Spec(trait.Rating) != nil) && (trait.Weapon == 0 || c.Ship.HasWeapon(trait.Weapon)) &&
		(trait.Skill == "" || slices.Contains(ship.Skills(), trait.Skill))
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
func (t draft) dropStaleRoll(gone encounter.ID) {
	if t.Roll != nil && (t.Roll.Involves(gone) || dangles(t.Encounter, t.Roll.Action)) {
		t.tellGM(either(t.Roll.Invoked(), "The waiting roll is dropped, and what was invoked on it stays spent.", "The waiting roll is dropped."), nil)
		t.Roll = nil
	}
}

func (t draft) party(role encounter.Role) (*encounter.Party, error) {
	if t.Roll == nil || !knownRole(role) {
		return nil, errNoRoll
	}
	return &t.Roll.Parties[role], nil
}
