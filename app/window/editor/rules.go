package editor

import (
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
)

const houseRulesLabel = "House rules…"

// rulesChoice is rules that a ship can be put under. Key is a rule set's, or the id of house rules.
type rulesChoice struct {
	key, label string
	set        *ship.RuleSet
}

func houseChoice(house library.Record[*ship.RuleSet]) rulesChoice {
	return rulesChoice{house.ID, house.Name, house.Value}
}

func (c rulesChoice) detail() string {
	if c.set.House != nil {
		return phrase.Fill("House rules for {rules}", phrase.With{"rules": c.set.Key.Set().Title})
	}
	return view.ProcedureLabel(c.set)
}

// rulesChoices are the rule sets, and then those of the library's house rules that can be played.
func (s *Screen) rulesChoices() (choices []rulesChoice) {
	for _, set := range ship.RuleSets() {
		choices = append(choices, rulesChoice{string(set.Key), set.Title, set})
	}
	houses, err := s.env.Library.Houses.List()
	s.env.Notices.Fail(err)
	for _, house := range houses {
		if library.Playable(house.Value) {
			choices = append(choices, houseChoice(house))
		}
	}
	return choices
}

func rulesLabel(choice rulesChoice) string { return widgets.Shorten(choice.label, 40) }

func (f *form) rulesMenu() fyne.CanvasObject {
	s, manage := f.screen, rulesChoice{label: houseRulesLabel}
	current := func() rulesChoice {
		if f.rules().Same(s.house.Value) {
			return houseChoice(s.house)
		}
		return rulesChoice{label: f.rules().Title}
	}
	return menuButton(f, current, func() []rulesChoice { return append(s.rulesChoices(), manage) }, rulesLabel, func(choice rulesChoice) {
		if choice == manage {
			s.env.Go.ShowHouse(s.house.ID)
			return
		}
		if s.report.Spent == 0 && len(s.open.Value.WrittenAspects()) == 0 { // on an empty ship, this is a new answer
			s.rememberRules(choice)
		}
		s.changeRules(choice)
	}).Named("Rule set")
}

func (s *Screen) changeRules(choice rulesChoice) {
	set := choice.set
	if !s.hasShip() || s.open.Value.RuleSet().Same(set) {
		return
	}
	var news []string
	tell := func(message string, names []string) {
		for i, name := range names {
			names[i] = widgets.Shorten(name, 30)
		}
		if len(names) > 0 {
			news = append(news, phrase.Fill(message, phrase.With{"rules": set.Title, "names": phrase.List(names)}))
		}
	}
	if s.edit(func(design *ship.Ship) {
		updating := choice.key == s.house.ID
		conversion := design.Convert(set)
		tell("Taken off, with no counterpart in {rules}: {names}.", conversion.Dropped)
		tell("Now custom, and applied by hand: {names}.", conversion.Rewritten)
		tell("Posts that are gone: {names}.", conversion.Posts)
		if !updating {
			news = append(news, fitLevel(design)...)
		}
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
	set := design.RuleSet()
	// House rules with a budget of their own mean a ship to have a level.
	switch optional := ship.NewUnder("", set).Level == nil; {
	case optional && design.Level != nil && overspent():
		level := *design.Level
		design.Level = nil
		return []string{numbered("Level {n} would not pay for it, so it is entered freely.", level)}
	case !optional && design.Level == nil:
		for design.Level = new(set.FirstLevel()); *design.Level < set.MaxLevel && overspent(); {
			*design.Level++
		}
		if *design.Level > set.FirstLevel() {
			return []string{numbered("Its cost makes it level {n}.", *design.Level)}
		}
	case design.Level != nil && (*design.Level < set.MinLevel || *design.Level > set.MaxLevel):
		*design.Level = min(max(*design.Level, set.MinLevel), set.MaxLevel)
		return []string{numbered("The nearest level under these rules is {n}.", *design.Level)}
	}
	return nil
}
