package builder

import (
	"drydock/data/fate"
	"drydock/data/ship"
)

func advice(s *ship.Ship, report Report) []string {
	var found remarks
	set := s.Rules.Set()
	switch left := report.Budget - report.Spent; {
	case left == 1:
		found.addf("1 point is unspent.")
	case left > 1:
		found.addf("%d points are unspent.", left)
	}
	for i, weapon := range s.Weapons {
		if weapon.Rating == 0 {
			found.addf("%s is at 0 and cannot fire.", s.WeaponName(i+1))
		}
	}
	for _, member := range s.Crew {
		if member.Vacant && member.Post != "" {
			found.addf("A post is vacant: %s.", s.StationLabel(member.Station()))
		}
	}
	for _, stunt := range s.Stunts {
		spec := set.Spec(stunt.Rating)
		switch {
		case stunt.Kind != ship.DefenceStunt || spec == nil || !set.Allows(stunt.Kind):
		case !spec.Defends:
			found.addf("The defence stunt on %s can never apply: %[1]s does not defend.", spec.Label)
		case s.Ratings[stunt.Rating] <= 0:
			found.addf("The defence stunt on %s can never apply: %[1]s is at 0.", spec.Label)
		}
	}
	for _, value := range InPlay(s) {
		if !set.CrewRollSkills && value.Usable() && value.Bonus.Total() < value.Bought {
			member := s.Crew[value.Crew-1]
			skill := member.Post.Skill()
			found.addf("%s (%s %s) lowers %s to %s.", member.Label(), skill.Label(),
				fate.Signed(member.Skills[skill]), value.Label, fate.Signed(value.Bonus.Total()))
		}
	}
	return found
}
