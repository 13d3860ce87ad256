package tracker

import (
	"errors"
	"math/rand/v2"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// PlayOut returns a copy of the encounter, played by everybody's orders until one side is left or lastRound is over.
// It waits for reserves that have a round. It uses the same commands as the window, but keeps no log, and spends no fate point.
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
		if victor, alone := Victor(t.Encounter); alone {
			if !awaited(t.Encounter, victor) {
				break
			}
			if victor == "" {
				t.Set.Advance(t.Draft)
				continue
			}
		}
		if err := t.takeTurn(random); err != nil {
			return nil, err
		}
	}
	return t.Encounter, nil
}

func (t draft) takeTurn(random *rand.Rand) error {
	if up := t.Set.Up(t.Encounter); up.Who != 0 && !t.Set.Acted(t.Encounter, up) {
		if tactic := t.Set.Tactic(t.Encounter, up); !tactic.Passes {
			return t.follow(tactic)
		}
	}
	// A random hand-over keeps the order of the list from favouring a side.
	if successors := t.Set.Successors(t.Encounter); len(successors) > 0 {
		return HandOver{successors[random.IntN(len(successors))]}.apply(t)
	}
	t.Set.Next(t.Draft)
	return nil
}

// follow gives the command that a tactic stands for.
func (t draft) follow(tactic rules.Tactic) error {
	switch actor := tactic.Action.Actor; {
	case tactic.Concedes:
		return Concede{actor.Who}.apply(t)
	case tactic.Passes:
		return Pass{actor}.apply(t)
	}
	return Declare{tactic.Action}.apply(t)
}

func (t draft) finishRoll(random *rand.Rand) error {
	for role := range t.Roll.Parties {
		if err := t.throwFor(encounter.Role(role), random); err != nil {
			return err
		}
	}
	if err := t.spendOnShot(anyInvoke); err != nil {
		return err
	}
	return Accept{}.apply(t)
}

func (t draft) throwFor(role encounter.Role, random *rand.Rand) error {
	if party := &t.Roll.Parties[role]; !party.Rolls || party.Thrown {
		return nil
	}
	return SetDice{role, fate.Throw(random)}.apply(t)
}

// allowance is how many of an aspect's free invokes a combatant may spend by itself.
type allowance func(*encounter.Combatant, *encounter.Aspect) int

func anyInvoke(c *encounter.Combatant, aspect *encounter.Aspect) int { return aspect.FreeFor(c.Side) }

// spendOnShot has an attacker spend all its free invokes if they make a hit, and the target as many as it takes to undo it.
// Each uses only those on the two of them and on the scene.
func (t draft) spendOnShot(allowed allowance) error {
	if t.Roll.Action.Kind != encounter.Fire {
		return nil
	}
	for _, role := range [...]encounter.Role{encounter.Acting, encounter.Opposing} {
		own, other := t.Combatant(t.Roll.Parties[role].Actor.Who), t.Roll.Parties[1-role].Actor.Who
		usable := func(aspect *encounter.Aspect) bool {
			return (aspect.On == own.ID || aspect.On == other || aspect.On == 0) && allowed(own, aspect) > 0
		}
		held := 0
		for i := range t.Aspects {
			if usable(&t.Aspects[i]) {
				held += allowed(own, &t.Aspects[i])
			}
		}
		if role == encounter.Acting && t.Roll.Shifts()+held*fate.InvokeBonus <= 0 {
			return nil
		}
		for ; held > 0 && (role == encounter.Acting || t.Roll.Shifts() > 0); held-- {
			if err := (Invoke{Role: role, Aspect: nextFree(t.Encounter, own.Side, usable)}).apply(t); err != nil {
				return err
			}
		}
	}
	return nil
}
