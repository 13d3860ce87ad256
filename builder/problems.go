package builder

import (
	"fmt"

	"drydock/data/fate"
	"drydock/data/ship"
)

type remarks []string

func (r *remarks) addf(format string, args ...any) { *r = append(*r, fmt.Sprintf(format, args...)) }

func problems(s *ship.Ship, report Report) []string {
	var found remarks
	set := s.Rules.Set()
	if s.Level != nil && (*s.Level < ship.MinLevel || *s.Level > ship.MaxLevel) {
		found.addf("The level is %d, and must be %d to %d.", *s.Level, ship.MinLevel, ship.MaxLevel)
	}
	if report.Spent > report.Budget {
		found.addf("Over budget by %d: %d of %d points spent.", report.Spent-report.Budget, report.Spent, report.Budget)
	}
	switch aspects := len(s.WrittenAspects()); {
	case aspects < set.MinAspects:
		found.addf("The ship needs an aspect.")
	case aspects > set.MaxAspects:
		found.addf("The ship has %d aspects, and may have %d at most.", aspects, set.MaxAspects)
	}
	found.checkRatings(s)
	found.checkStunts(s)
	if !set.CrewRollSkills {
		found.checkPosts(s)
	}
	return found
}

func (r *remarks) checkRatings(s *ship.Ship) {
	set := s.Rules.Set()
	check := func(label string, rating int) {
		if rating < 0 || rating > ship.MaxRating {
			r.addf("%s is %s, and must be 0 to +%d.", label, fate.Signed(rating), ship.MaxRating)
		}
	}
	for _, spec := range set.Ratings {
		check(spec.Label, s.Ratings[spec.Key])
	}
	for i, weapon := range s.Weapons {
		check(s.WeaponName(i+1), weapon.Rating)
	}
	if len(s.Weapons) > 0 && !set.Weapons {
		r.addf("%s ships have no separate weapons.", set.Title)
	}
}

func (r *remarks) checkStunts(s *ship.Ship) {
	set := s.Rules.Set()
	defended := map[ship.Rating]int{}
	for _, stunt := range s.Stunts {
		if !set.Allows(stunt.Kind) {
			r.addf("%s has no %s stunts: write it as a custom one.", set.Title, stunt.Kind)
		} else if stunt.Kind == ship.DefenceStunt {
			if defended[stunt.Rating]++; defended[stunt.Rating] == 2 {
				r.addf("%s has a second defence stunt, and may have only one.", stunt.Rating.Label())
			}
		}
	}
}

func (r *remarks) checkPosts(s *ship.Ship) {
	holders := map[ship.Station]int{}
	posts := map[string]int{}
	for _, member := range s.Crew {
		station := member.Station()
		if station.Post == "" {
			continue
		}
		if name := ship.Fold(member.Name); member.Named() {
			if posts[name]++; posts[name] == 2 {
				r.addf("%s holds two posts, and may hold only one.", member.Name)
			}
		}
		switch holders[station]++; {
		case station.Post == ship.Gunner && !s.HasWeapon(station.Weapon):
			r.addf("%s is a gunner, but not for any weapon that the ship has.", member.Label())
		case station.Post != ship.Engineer && holders[station] == 2:
			r.addf("Two are listed for one post: %s.", s.StationLabel(station))
		}
	}
}
