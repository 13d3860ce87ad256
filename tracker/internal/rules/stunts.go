package rules

import (
	"slices"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Part is what a rule set knows of one party's share in a roll.
type Part struct {
	Using encounter.Trait
	// Risks is the track on which the roll could hit it, or "".
	Risks fate.TrackKey
	// Helpless is a defence with a rating that cannot be used, and Outmatched one against a larger scale.
	Helpless, Outmatched bool
}

// Standpoint is one party to a roll, as its stunts see it. Who is nil for a bare difficulty.
type Standpoint struct {
	Who *encounter.Combatant
	builder.Occasion
	// Chosen are the gated stunts that it uses.
	Chosen []ship.StuntRef
}

// StandpointOf has no Who where the party has no stunt that acts, which spares most rolls the rest.
func StandpointOf(set Action, e *encounter.Encounter, roll *encounter.Roll, role encounter.Role) Standpoint {
	actor := roll.Roller(role)
	c := e.Combatant(actor.Who)
	if c == nil || !hasEffects(c, actor.Crew) {
		return Standpoint{}
	}
	at := Standpoint{Who: c, Occasion: builder.Occasion{Crew: actor.Crew, Person: c.Person, InPerson: RollsInPerson(c, &roll.Action, role)}}
	for _, use := range roll.Parties[role].Stunts {
		at.Chosen = append(at.Chosen, use.Stunt)
	}
	action := &roll.Action
	if action.Kind == encounter.DirectHit {
		if role == encounter.Opposing {
			at.Risks = action.Track
		}
		return at
	}
	part := set.PartOf(e, action, role)
	at.To, at.Rating, at.Weapon, at.Skill = actionOf(action.Kind, role), part.Using.Rating, part.Using.Weapon, part.Using.Skill
	at.Strikes, at.Helpless = role == encounter.Acting && action.Kind.Spec().Strikes, part.Helpless
	at.Gunfire = at.Strikes && (at.Weapon != 0 || at.Rating == ship.Guns || at.Skill == ship.Shoot)
	if !part.Outmatched {
		at.Risks = part.Risks
	}
	return at
}

func hasEffects(c *encounter.Combatant, crew int) bool {
	if c.IsPerson() {
		return builder.PersonHasEffects(c.Person)
	}
	return builder.HasEffects(&c.Ship, crew)
}

func actionOf(kind encounter.ActionKind, role encounter.Role) ship.Action {
	spec := kind.Spec()
	if role == encounter.Opposing && !spec.Contest {
		return ship.ToDefend
	}
	return spec.CountsAs
}

// AddAlwaysOn puts the stunts that have no gate into the bonuses of a roll that was just prepared.
func AddAlwaysOn(set Action, e *encounter.Encounter, roll *encounter.Roll) {
	for role := range roll.Parties {
		if party := &roll.Parties[role]; party.Rolls {
			if at := StandpointOf(set, e, roll, encounter.Role(role)); at.Who != nil {
				party.Bonus = append(slices.Clip(party.Bonus), at.Terms(&at.Who.Ship)...)
			}
		}
	}
}

// Harder is what the party's weapon effects add to a hit.
func (at Standpoint) Harder() fate.Bonus {
	if at.Who == nil {
		return nil
	}
	return at.Occasion.Harder(&at.Who.Ship, at.Chosen...)
}

// Armour is what it takes off a hit on itself.
func (at Standpoint) Armour() fate.Bonus {
	if at.Who == nil {
		return nil
	}
	return at.Occasion.Armour(&at.Who.Ship, at.Chosen...)
}

// Struck reports whether a shot is on target, given its shifts and what weapon effects add: with those, a tie is.
func Struck(shifts, harder int) bool { return shifts > 0 || (shifts == 0 && harder > 0) }

// WeighHit counts weapon and armour into an effect whose outcome, and so style, is judged already.
func WeighHit(set Action, e *encounter.Encounter, roll *encounter.Roll, effect *Effect) {
	action, hit := &roll.Action, &effect.Hit
	shot := action.Kind.Spec().Strikes
	if shot {
		harder := StandpointOf(set, e, roll, encounter.Acting).Harder().Total()
		if !Struck(roll.Shifts(), harder) {
			return
		}
		if effect.Outcome == fate.Tie {
			effect.Remark, effect.Boost = "", encounter.Actor{}
			hit.Victim, hit.By = action.Victim(), DoerSide(e, action)
			hit.Track = set.PartOf(e, action, encounter.Opposing).Risks
		}
		hit.Size += harder
	} else if hit.Size == 0 {
		return
	}
	effect.Weighed = true
	if hit.Size -= StandpointOf(set, e, roll, roll.RoleOf(hit.Victim.Who)).Armour().Total(); hit.Size > 0 {
		if recoil := &effect.Recoil; recoil.Size > 0 {
			recoil.Size = max(recoil.Size-StandpointOf(set, e, roll, encounter.Acting).Armour().Total(), 0)
		}
		return
	}
	hit.Size, effect.Recoil, effect.Remark = 0, Hit{}, noHarm
	if shot && effect.Boost.Who == 0 {
		effect.boostAttacker(e, action, tieBoostName(action))
	}
}

// Renew makes ready again a combatant's stunts that have one of those limits.
func Renew(c *encounter.Combatant, limits ...ship.Limit) {
	for _, stunt := range c.AllStunts() {
		if stunt.Spent && stunt.Effect != nil && slices.Contains(limits, stunt.Effect.Often()) {
			stunt.Spent = false
		}
	}
}
