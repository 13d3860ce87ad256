package ship

import "slices"

// ChangeRules puts the ship under other rules, and reports whether anything that was bought had to go.
func (s *Ship) ChangeRules(set *RuleSet) (dropped bool) {
	s.Rules = set.Key
	if set.LevelOptional {
		s.Level = nil
	}
	for rating, value := range s.Ratings {
		if set.Spec(rating) == nil {
			dropped = dropped || value != 0
			delete(s.Ratings, rating)
		}
	}
	had := len(s.Weapons) + len(s.Stunts)
	for !set.Weapons && len(s.Weapons) > 0 {
		s.RemoveWeapon(len(s.Weapons))
	}
	s.Stunts = slices.DeleteFunc(s.Stunts, func(stunt Stunt) bool {
		return !set.Allows(stunt.Kind) || (stunt.Rating != "" && set.Spec(stunt.Rating) == nil)
	})
	s.dropCrew(func(member Crew) bool { return member.Vacant && !slices.Contains(set.Posts, member.Post) })
	for i := range s.Crew {
		if !slices.Contains(set.Posts, s.Crew[i].Post) {
			s.Crew[i].Post = ""
		}
	}
	return dropped || len(s.Weapons)+len(s.Stunts) < had
}
