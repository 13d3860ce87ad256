package tracker

import (
	"errors"
	"math/rand/v2"

	"drydock/data/encounter"
	"drydock/data/fate"
)

// PlayOut returns a copy of the encounter, played by simple tactics until one side is left or lastRound is over.
// It uses the same commands as the window, but keeps no log. Nobody flees, concedes or spends a fate point.
func PlayOut(e *encounter.Encounter, random *rand.Rand, lastRound int) (*encounter.Encounter, error) {
	if err := playable(e); err != nil {
		return nil, err
	}
	if random == nil {
		return nil, errors.New("there are no dice to play with")
	}
	t := draftOf(e.Clone())
	t.Quiet = true
	for t.Round <= lastRound {
		if t.Roll != nil {
			if err := t.finishRoll(random); err != nil {
				return nil, err
			}
		}
		if _, over := Victor(t.Encounter); over {
			break
		}
		if err := t.takeTurn(random); err != nil {
			return nil, err
		}
	}
	return t.Encounter, nil
}

func (t draft) takeTurn(random *rand.Rand) error {
	if up := t.Set.Up(t.Encounter); up.Who != 0 {
		if action, acts := t.Set.Tactic(t.Encounter, up); acts {
			return Declare{action}.apply(t)
		}
	}
	// A random hand-over keeps the order of the list from favouring a side.
	if successors := t.Set.Successors(t.Encounter); len(successors) > 0 {
		return HandOver{successors[random.IntN(len(successors))]}.apply(t)
	}
	t.Set.Next(t.Draft)
	return nil
}

func (t draft) finishRoll(random *rand.Rand) error {
	for role := range t.Roll.Parties {
		if party := &t.Roll.Parties[role]; party.Rolls && !party.Thrown {
			if err := (SetDice{encounter.Role(role), fate.Throw(random)}).apply(t); err != nil {
				return err
			}
		}
	}
	if t.Roll.Action.Kind == encounter.Fire {
		if err := t.spendOnShot(); err != nil {
			return err
		}
	}
	return Accept{}.apply(t)
}

// spendOnShot has the attacker spend all its free invokes if they make a hit, and the target as many as it takes to undo it.
// Each uses only those on the two of them and on the scene.
func (t draft) spendOnShot() error {
	for _, role := range [...]encounter.Role{encounter.Acting, encounter.Opposing} {
		own, other, side := t.Roll.Parties[role].Actor.Who, t.Roll.Parties[1-role].Actor.Who, sideOf(t.Encounter, role)
		usable := func(aspect *encounter.Aspect) bool { return aspect.On == own || aspect.On == other || aspect.On == 0 }
		held := 0
		for i := range t.Aspects {
			if usable(&t.Aspects[i]) {
				held += t.Aspects[i].FreeFor(side)
			}
		}
		if role == encounter.Acting && t.Roll.Shifts()+held*fate.InvokeBonus <= 0 {
			return nil
		}
		for ; held > 0 && (role == encounter.Acting || t.Roll.Shifts() > 0); held-- {
			if err := (Invoke{Role: role, Aspect: nextFree(t.Encounter, side, usable)}).apply(t); err != nil {
				return err
			}
		}
	}
	return nil
}
