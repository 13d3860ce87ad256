package designer

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/data/ship"
)

func (f *form) rulesMenu() fyne.CanvasObject {
	return menuButton(f.rules().Title, ship.RuleSets, rulesTitle, f.screen.changeRules).Named("Rule set")
}

func rulesTitle(set *ship.RuleSet) string { return set.Title }

func (s *Screen) changeRules(set *ship.RuleSet) {
	if !s.hasShip() || s.open.Ship.Rules == set.Key {
		return
	}
	dropped := false
	if s.edit(func(design *ship.Ship) { dropped = convert(design, set) }) && dropped {
		s.offerUndo("The ratings, weapons and stunts that " + set.Title + " does not have were taken off.")
	}
}

// convert puts a ship under other rules, and reports whether anything that was bought had to go.
func convert(s *ship.Ship, set *ship.RuleSet) (dropped bool) {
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
	s.Stunts = slices.DeleteFunc(s.Stunts, func(stunt ship.Stunt) bool {
		return !set.Allows(stunt.Kind) || (stunt.Rating != "" && set.Spec(stunt.Rating) == nil)
	})
	s.Crew = slices.DeleteFunc(s.Crew, func(member ship.Crew) bool { return member.Vacant && !slices.Contains(set.Posts, member.Post) })
	for i := range s.Crew {
		if !slices.Contains(set.Posts, s.Crew[i].Post) {
			s.Crew[i].Post = ""
		}
	}
	return dropped || len(s.Weapons)+len(s.Stunts) < had
}
