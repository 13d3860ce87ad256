package builder

import (
	"cmp"
	"iter"
	"slices"

	"drydock/data/fate"
	"drydock/data/ship"
)

// Occasion is one side of a roll, as stunts see it. The five effects are worked out from it here and nowhere else.
type Occasion struct {
	// To is "" to ask what holds whatever the action.
	To ship.Action
	// What is rolled is a Rating, a Weapon counting from 1, or else a bare Skill.
	Rating ship.Rating
	Weapon int
	Skill  ship.Skill
	// Crew is who rolls, counting from 1, or 0. Their stunts count beside the ship's.
	Crew int
	// Person is who rolls on foot. The ship then plays no part, and may be nil.
	Person *ship.Person
	// InPerson is set where one of the crew fights or acts for themselves, so that the ship's stunts do not count.
	InPerson bool
	// Strikes is set for any attack. Unless that is Gunfire, only a weapon effect that names what is rolled counts.
	Strikes bool
	// Gunfire is set for a shot, and Helpless for a defence with a rating that cannot be used.
	Gunfire, Helpless bool
	// Risks is the track on which a hit could land that armour helps against, or "".
	Risks fate.TrackKey
}

// roller is the person who rolls, or nil.
func (o Occasion) roller(s *ship.Ship) *ship.Person {
	if o.Person == nil && hasMember(s, o.Crew) {
		return &s.Crew[o.Crew-1].Person
	}
	return o.Person
}

// PersonHasEffects is HasEffects for somebody on foot.
func PersonHasEffects(p *ship.Person) bool { return anyActs(p.Stunts) }

// HasEffects reports whether the ship, or that member of its crew, has a stunt that acts. Most have none, and need no Occasion.
func HasEffects(s *ship.Ship, crew int) bool {
	if s == nil {
		return false
	}
	return anyActs(s.Stunts) || (hasMember(s, crew) && anyActs(s.Crew[crew-1].Stunts))
}

func anyActs(stunts []ship.Stunt) bool {
	for i := range stunts {
		if stunts[i].Effect != nil {
			return true
		}
	}
	return false
}

// Covering lists the stunts whose effects cover the occasion, gated or not, the roller's own first.
func (o Occasion) Covering(s *ship.Ship) iter.Seq2[ship.StuntRef, *ship.Stunt] {
	return func(yield func(ship.StuntRef, *ship.Stunt) bool) {
		if o.Person != nil {
			for ref, stunt := range o.Person.AllStunts() {
				if stunt.Effect != nil && o.covers(s, stunt.Effect, true) && !yield(ref, stunt) {
					return
				}
			}
			return
		}
		for ref, stunt := range s.StuntsWith(o.Crew) {
			if stunt.Effect != nil && (ref.Crew != 0 || !o.InPerson) && o.covers(s, stunt.Effect, ref.Crew != 0) && !yield(ref, stunt) {
				return
			}
		}
	}
}

func (o Occasion) covers(s *ship.Ship, effect *ship.Effect, personal bool) bool {
	switch effect.Does {
	case ship.AddsArmour:
		if personal {
			return o.Risks.Personal() && cmp.Or(effect.Track, fate.Physical) == o.Risks
		}
		return o.Risks == cmp.Or(effect.Track, fate.Hull)
	case ship.AddsWeapon:
		return (o.Gunfire || (o.Strikes && effect.With != "")) && o.matches(s, effect)
	case ship.SwapsSkill:
		return !o.Helpless && o.roller(s) != nil && o.skill(s) != "" && effect.Use != "" && o.matches(s, effect)
	case ship.AddsBonus:
		return !o.Helpless && o.matches(s, effect)
	default:
		return o.matches(s, effect)
	}
}

func (o Occasion) matches(s *ship.Ship, effect *ship.Effect) bool {
	if o.Rating == "" && o.Weapon == 0 && o.Skill == "" {
		return false // a hit that comes of no roll
	}
	return (effect.To == "" || effect.To == o.To) && (effect.Weapon == 0 || effect.Weapon == o.Weapon) &&
		(effect.With == "" || effect.With.Is(ship.Trait(o.Rating)) || effect.With.Is(ship.Trait(o.skill(s))))
}

// skill is the usual one for what is rolled, or "".
func (o Occasion) skill(s *ship.Ship) ship.Skill {
	if o.Weapon != 0 {
		return ship.Gunner.Skill()
	}
	if o.Rating == "" {
		return o.Skill
	}
	if spec := s.RuleSet().Spec(o.Rating); spec != nil {
		return spec.Skill
	}
	return o.Skill
}

// inForce is those that cover the occasion and are always on, or among the chosen.
func (o Occasion) inForce(s *ship.Ship, does ship.Does, chosen []ship.StuntRef) iter.Seq[*ship.Stunt] {
	return func(yield func(*ship.Stunt) bool) {
		for ref, stunt := range o.Covering(s) {
			if stunt.Effect.Does == does && (!stunt.Effect.Gated() || slices.Contains(chosen, ref)) && !yield(stunt) {
				return
			}
		}
	}
}

// Terms is what stunts add to the roll: the best swap, and every bonus. Chosen are the gated ones that are used.
func (o Occasion) Terms(s *ship.Ship, chosen ...ship.StuntRef) fate.Bonus {
	var terms fate.Bonus
	if swap, rank := o.bestSwap(s, chosen); swap != nil {
		usual := o.roller(s).Rank(o.skill(s))
		gain := rank - usual
		if (o.Weapon != 0 || o.Rating != "") && !s.RuleSet().CrewRollSkills {
			bought := o.bought(s)
			gain = crewShift(rank, bought) - crewShift(usual, bought)
		}
		if gain > 0 {
			terms = append(terms, fate.Term{Label: swap.Title(), Value: gain})
		}
	}
	return append(terms, o.amounts(s, ship.AddsBonus, chosen)...)
}

// bestSwap is the swap that brings the roller's highest skill, and that skill's rank. It is nil where none beats the usual one.
func (o Occasion) bestSwap(s *ship.Ship, chosen []ship.StuntRef) (best *ship.Stunt, rank int) {
	member := o.roller(s)
	if member == nil {
		return nil, 0
	}
	rank = member.Rank(o.skill(s))
	for stunt := range o.inForce(s, ship.SwapsSkill, chosen) {
		if own := member.Rank(ship.Skill(stunt.Effect.Use)); own > rank {
			best, rank = stunt, own
		}
	}
	return best, rank
}

func (o Occasion) bought(s *ship.Ship) int {
	if s.HasWeapon(o.Weapon) {
		return s.Weapons[o.Weapon-1].Rating
	}
	return s.Rating(o.Rating)
}

// Harder is what weapon effects add to the size of a hit.
func (o Occasion) Harder(s *ship.Ship, chosen ...ship.StuntRef) fate.Bonus {
	return o.amounts(s, ship.AddsWeapon, chosen)
}

// Armour is what is taken off a hit on the track that the occasion Risks.
func (o Occasion) Armour(s *ship.Ship, chosen ...ship.StuntRef) fate.Bonus {
	return o.amounts(s, ship.AddsArmour, chosen)
}

func (o Occasion) amounts(s *ship.Ship, does ship.Does, chosen []ship.StuntRef) (terms fate.Bonus) {
	for stunt := range o.inForce(s, does, chosen) {
		terms = append(terms, fate.Term{Label: stunt.Title(), Value: stunt.Effect.Size()})
	}
	return terms
}
