package edit

import (
	"cmp"
	"slices"

	"drydock/data/ship"
)

// narrow starts an effect that would cover every roll at one action, with what its owner is best at.
func (s Sentence) narrow(effect *ship.Effect) {
	if effect.To != "" || effect.With != "" || effect.Weapon != 0 {
		return
	}
	effect.To = ship.ToOvercome
	switch {
	case effect.Does == ship.SwapsSkill:
		effect.With = s.bestSkill(effect.Use)
	case s.Owner.Person != nil:
		effect.With = s.bestSkill("")
	default:
		effect.With = s.bestRating()
	}
}

// bestSkill is the highest that the owner or its crew have, apart from one.
func (s Sentence) bestSkill(except ship.Trait) ship.Trait {
	rank := func(skill ship.Trait) (best int) {
		for _, person := range s.Owner.people() {
			best = max(best, person.Rank(ship.Skill(skill)))
		}
		return best
	}
	return slices.MaxFunc(slices.DeleteFunc(s.skills(), except.Is), func(a, b ship.Trait) int { return cmp.Compare(rank(a), rank(b)) })
}

// bestRating is the ship's highest that can overcome. House rules may leave it none, and then it is a skill.
func (s Sentence) bestRating() ship.Trait {
	aboard := s.Owner.aboard()
	specs := slices.DeleteFunc(slices.Clone(aboard.RuleSet().Ratings), func(spec ship.RatingSpec) bool { return spec.Key == ship.Defence })
	if len(specs) == 0 {
		return s.bestSkill("")
	}
	return ship.Trait(slices.MaxFunc(specs, func(a, b ship.RatingSpec) int { return cmp.Compare(aboard.Rating(a.Key), aboard.Rating(b.Key)) }).Key)
}
