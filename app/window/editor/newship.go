package editor

import (
	"drydock/app/library"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// NewShip adds an empty ship, and opens it with its name ready to type. The first time, it asks under which rules.
func (s *Screen) NewShip() {
	if choice, answered := s.rememberedRules(); answered {
		s.newShipUnder(choice)
		return
	}
	var dialog *widgets.Dialog
	var first *widgets.Button
	tiles := widgets.Even(widgets.Gap, widgets.Scaled(250))
	for _, choice := range s.rulesChoices() {
		tile := widgets.NewButton(choice.label, func() { dialog.Close(); s.newShipUnder(choice) }).
			WithDetail(choice.detail()).WithIcon(widgets.ShipIcon).As(widgets.Outlined)
		if tiles.Add(tile); first == nil || choice.set.Same(s.open.Value.RuleSet()) {
			first = tile
		}
	}
	houses := widgets.NewButton(houseRulesLabel, func() { dialog.Close(); s.env.Go.ShowHouse("") })
	dialog = widgets.ShowDialog(s.canvas(), "Which rules does your table play?", 620, widgets.Column(widgets.Wide, tiles,
		widgets.Row(widgets.Gap, widgets.Grow(widgets.Small("New ships keep to your answer. Any ship's rules can be changed under its name.")), houses)))
	s.env.Focus(first)
}

// NewShipUnder is NewShip under one of the library's sets of house rules, which is then the remembered answer.
func (s *Screen) NewShipUnder(houseID string) {
	if house, err := s.env.Library.Houses.Get(houseID); !s.failed(err) {
		s.newShipUnder(houseChoice(house))
	}
}

func (s *Screen) newShipUnder(choice rulesChoice) {
	if s.add(ship.NewUnder(s.freeName("{name}", "New ship"), choice.set)) {
		s.rememberRules(choice)
		s.askForName()
	}
}

func (s *Screen) rememberRules(choice rulesChoice) {
	s.env.UpdateSettings(func(settings *library.Settings) { settings.NewShipRules = choice.key })
}

// rememberedRules has no answer once those rules are gone from the library.
func (s *Screen) rememberedRules() (choice rulesChoice, answered bool) {
	key := s.env.Settings().NewShipRules
	for _, choice := range s.rulesChoices() {
		if choice.key == key {
			return choice, true
		}
	}
	return choice, false
}
