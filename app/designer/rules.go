package designer

import (
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (f *form) rulesMenu() fyne.CanvasObject {
	return menuButton(f, f.rules, ship.RuleSets, rulesTitle, f.screen.changeRules).Named("Rule set")
}

func rulesTitle(set *ship.RuleSet) string { return set.Title }

func (s *Screen) changeRules(set *ship.RuleSet) {
	if !s.hasShip() || s.open.Ship.Rules == set.Key {
		return
	}
	var news []string
	tell := func(message string, names []string) {
		for i, name := range names {
			names[i] = kit.Shorten(name, 30)
		}
		if len(names) > 0 {
			news = append(news, phrase.Fill(message, phrase.With{"rules": set.Title, "names": phrase.List(names)}))
		}
	}
	if s.edit(func(design *ship.Ship) {
		conversion := design.Convert(set)
		tell("Taken off, with no counterpart in {rules}: {names}.", conversion.Dropped)
		tell("Now custom, and applied by hand: {names}.", conversion.Rewritten)
		tell("Posts that are gone: {names}.", conversion.Posts)
		news = append(news, fitLevel(design)...)
	}) && len(news) > 0 {
		s.offerUndo(strings.Join(news, " "))
	}
}

// fitLevel keeps a change of rules from putting a ship over a budget that nobody chose, and says what it did.
func fitLevel(design *ship.Ship) []string {
	overspent := func() bool {
		report := builder.Assess(*design)
		return report.Spent > report.Budget
	}
	switch optional := design.RuleSet().LevelOptional; {
	case optional && design.Level != nil && overspent():
		level := *design.Level
		design.Level = nil
		return []string{numbered("Level {n} would not pay for it, so it is entered freely.", level)}
	case !optional && design.Level == nil:
		for design.Level = new(ship.MinLevel); *design.Level < ship.MaxLevel && overspent(); {
			*design.Level++
		}
		if *design.Level > ship.MinLevel {
			return []string{numbered("Its cost makes it level {n}.", *design.Level)}
		}
	}
	return nil
}
