package phased

import (
	"errors"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

const manoeuvreDifficulty = 1

var errNoWeapon = errors.New("no such weapon")

var (
	thrust = encounter.Trait{Rating: ship.Thrust}
	ew     = encounter.Trait{Rating: ship.EW}
)

func (set) Prepare(e *encounter.Encounter, action encounter.Action) (encounter.Roll, error) {
	c, target := e.Combatant(action.Actor.Who), e.Combatant(action.Target)
	roll := encounter.Roll{Action: action}
	acting, opposing := &roll.Parties[encounter.Acting], &roll.Parties[encounter.Opposing]
	switch action.Kind {
	case encounter.Evade, encounter.RunIn:
		*acting, *opposing = rolling(c, thrust), rules.Difficulty(action, "difficulty", manoeuvreDifficulty)
	case encounter.Flee:
		if target != nil {
			*acting, *opposing = rolling(c, thrust), rolling(target, thrust)
		}
	case encounter.Jam:
		if target == nil {
			return roll, rules.ErrNoTarget
		}
		*acting, *opposing = rolling(c, ew), defending(e, target, ew, true)
	case encounter.Fire:
		if !c.Ship.HasWeapon(action.Using.Weapon) {
			return roll, errNoWeapon
		}
		if target == nil {
			return roll, rules.ErrNoTarget
		}
		*acting, *opposing = rolling(c, action.Using), defending(e, target, thrust, true)
	case encounter.Repair:
		member, track := e.Person(action.Actor), c.Track(action.Track)
		if member == nil {
			return roll, errors.New("no engineer")
		}
		if track == nil {
			return roll, errors.New("it needs a track to repair")
		}
		*acting = encounter.Party{Actor: action.Actor, Bonus: builder.SkillBonus(member, ship.Engineering), Rolls: true}
		*opposing = rules.Difficulty(action, "stress", track.Stress())
	case encounter.Overcome, encounter.Advantage:
		return general(e, action)
	default:
		return roll, rules.ErrNoAction
	}
	return roll, nil
}

func (set) Rolled(_ *encounter.Combatant, action encounter.Action) encounter.Trait {
	switch action.Kind {
	case encounter.Evade, encounter.RunIn, encounter.Flee:
		return thrust
	case encounter.Jam:
		return ew
	case encounter.Repair:
		return encounter.Trait{Skill: ship.Engineering}
	}
	return action.Using
}

func general(e *encounter.Encounter, action encounter.Action) (encounter.Roll, error) {
	roll := encounter.Roll{Action: action}
	switch member := e.Person(action.Actor); {
	case action.Using.Rating != "" || action.Using.Weapon != 0:
		roll.Parties[encounter.Acting] = rolling(e.Combatant(action.Actor.Who), action.Using)
	case member != nil && action.Using.Skill != "":
		bonus := builder.SkillBonus(member, action.Using.Skill)
		roll.Parties[encounter.Acting] = encounter.Party{Actor: action.Actor, Bonus: bonus, Rolls: true}
	default:
		return roll, rules.ErrNoTrait
	}
	roll.Parties[encounter.Opposing] = rules.Difficulty(action, "difficulty", rules.UsualDifficulty)
	if target := e.Combatant(action.Target); target != nil {
		roll.Parties[encounter.Opposing] = defending(e, target, action.Against, false)
	}
	return roll, nil
}

func valueOf(c *encounter.Combatant, trait encounter.Trait) builder.Value {
	if trait.Weapon != 0 {
		return builder.WeaponInPlay(&c.Ship, trait.Weapon)
	}
	return builder.RatingInPlay(&c.Ship, trait.Rating)
}

// rolling is a ship using a rating or weapon. One that only an override lets it use counts as bought.
func rolling(c *encounter.Combatant, trait encounter.Trait) encounter.Party {
	value := valueOf(c, trait)
	if !value.Usable() {
		value.Bonus = fate.Bonus{{Label: value.Label, Value: value.Bought}}
	}
	return encounter.Party{Actor: encounter.Actor{Who: c.ID, Crew: value.Crew}, Bonus: value.Bonus, Rolls: true}
}

// helpless reports whether the ship cannot use the value with which it has to defend.
func helpless(c *encounter.Combatant, value builder.Value) bool {
	return !value.Usable() || c.Out(fate.Data)
}

func defending(e *encounter.Encounter, c *encounter.Combatant, trait encounter.Trait, withStunt bool) encounter.Party {
	value := valueOf(c, trait)
	party := encounter.Party{Actor: encounter.Actor{Who: c.ID, Crew: value.Crew}, Bonus: value.Bonus, Rolls: true}
	switch {
	case helpless(c, value):
		party.Bonus, party.Rolls = fate.Bonus{{Label: "helpless"}}, e.Options.Helpless == ship.HelplessRoll
	case withStunt:
		party.Bonus = value.OnDefence()
	}
	return party
}
