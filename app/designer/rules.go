package designer

import (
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
	if s.edit(func(design *ship.Ship) { dropped = design.ChangeRules(set) }) && dropped {
		s.offerUndo("The ratings, weapons and stunts that " + set.Title + " does not have were taken off.")
	}
}
