package builder

import (
	"cmp"
	"slices"

	"drydock/data/ship"
)

// IdleSteps is how many of the top steps of one of a ship's values could be given up, with this crew,
// and no roll be the worse for it.
func IdleSteps(s *ship.Ship, value Value) int {
	switch {
	case value.Bought <= 0:
		return 0
	case s.RuleSet().CrewRollSkills:
		// A post that nobody holds leaves its rating to defend bare, so every step of that one counts.
		if !helpsOnlyAsTeamwork(s, value) || (s.RuleSet().Spec(value.Rating).Post != "" && value.Crew == 0) {
			return 0
		}
		return value.Bought - leastForTeamwork
	case !value.Usable():
		return value.Bought
	case !hasMember(s, value.Crew):
		return 0
	}
	skill := workingSkill(s, value)
	roll := func(rating int) int { return rating + crewShift(skill, rating) }
	enough := value.Bought
	for enough > 1 && roll(enough-1) == roll(value.Bought) { // the first step always makes it usable
		enough--
	}
	return value.Bought - enough
}

// helpsOnlyAsTeamwork reports whether named crew roll in place of a value that is higher than their teamwork needs.
func helpsOnlyAsTeamwork(s *ship.Ship, value Value) bool {
	spec := s.RuleSet().Spec(value.Rating)
	return spec != nil && spec.Skill != "" && value.Bought > leastForTeamwork &&
		slices.ContainsFunc(s.Crew, func(member ship.Crew) bool { return member.Named() })
}

// crewShift is what the holder of a post adds to its rating.
func crewShift(skill, rating int) int { return cmp.Compare(skill, rating) }

func hasMember(s *ship.Ship, number int) bool { return number >= 1 && number <= len(s.Crew) }

// workingSkill is the rank with which a value is worked, after any swap that is always on.
func workingSkill(s *ship.Ship, value Value) int {
	rolled := Occasion{Rating: value.Rating, Weapon: value.Weapon, Crew: value.Crew}
	if value.Weapon != 0 {
		rolled.To = ship.ToAttack
	}
	_, rank := rolled.bestSwap(s, nil)
	return rank
}
