package editor

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/builder/shipyard"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// showGenerator offers the roles, of which one tap builds a ship. The rules and the level stay as last chosen.
func (s *Screen) showGenerator() {
	choices := s.rulesChoices()
	chosen := slices.IndexFunc(choices, func(c rulesChoice) bool { return c.key == s.orderRules })
	if chosen < 0 {
		s.order.Level = ship.MinLevel + 1
		chosen = max(slices.IndexFunc(choices, func(c rulesChoice) bool { return c.key == cmp.Or(s.house.ID, string(s.open.Value.Rules)) }), 0)
	}
	levels := widgets.Slot()
	choose := func(i int) {
		set := choices[i].set
		s.orderRules, s.order.Rules, s.order.House = choices[i].key, set.Key, set.House
		widgets.Fill(levels, s.levelChoice(set))
	}
	choose(chosen)
	var dialog *widgets.Dialog
	role := func(label string, role shipyard.Role) *widgets.Button {
		return widgets.NewButton(label, func() {
			dialog.Close()
			s.order.Role = role
			s.generate()
		}).WithIcon(widgets.ShipIcon)
	}
	var roles []fyne.CanvasObject
	for _, each := range shipyard.Roles() {
		roles = append(roles, role(each.Label(), each))
	}
	onRules := func(i int) { choose(i); dialog.Settle() }
	var rules fyne.CanvasObject = widgets.Segments(slicesx.Map(choices, rulesLabel), chosen, onRules)
	if len(choices) > len(ship.RuleSets()) {
		rules = widgets.Dropdown(slicesx.Map(choices, rulesLabel), chosen, onRules).Named("Rules to generate under")
	}
	dialog = widgets.ShowDialog(s.canvas(), "Generate a ship", 480, widgets.Column(widgets.Wide,
		widgets.Section("Rules", rules), widgets.Section("Level", levels),
		widgets.Section("Tap a role to build it", widgets.Even(widgets.Tight, widgets.Scaled(130), roles...), role("Any role", "").As(widgets.Primary))))
}

// mostLevelButtons fit on one line of a phone.
const mostLevelButtons = 6

func (s *Screen) levelChoice(set *ship.RuleSet) fyne.CanvasObject {
	s.order.Level = min(max(s.order.Level, set.MinLevel), set.MaxLevel)
	if set.MaxLevel-set.MinLevel >= mostLevelButtons {
		return widgets.Stepper{Name: "level", Value: s.order.Level, Low: set.MinLevel, High: set.MaxLevel, OnChange: func(n int) { s.order.Level = n }}.Build()
	}
	var levels []string
	for level := set.MinLevel; level <= set.MaxLevel; level++ {
		levels = append(levels, strconv.Itoa(level))
	}
	return widgets.Segments(levels, s.order.Level-set.MinLevel, func(i int) { s.order.Level = set.MinLevel + i })
}

func (s *Screen) generate() {
	made, err := shipyard.Generate(s.order, s.env.Random)
	if s.failed(err) {
		return
	}
	if made.Name = s.freeName("{name}", made.Name); s.add(made) {
		s.env.Notices.Offer(phrase.Fill("Generated {ship}.", phrase.With{"ship": made.Name}), "One more", s.generate)
	}
}

func (s *Screen) spendTheRest() {
	draft := s.open.Value.Clone()
	spent, err := shipyard.Spend(draft, s.env.Random)
	if s.failed(err) || !s.save(spent, "") {
		return
	}
	var bought []string
	before := builder.InPlay(&draft)
	for i, value := range builder.InPlay(&spent) { // spending only raises and appends
		if i >= len(before) || value.Bought > before[i].Bought {
			bought = append(bought, value.Label+" "+fate.Signed(value.Bought))
		}
	}
	bought = append(bought, slicesx.Map(spent.Stunts[len(draft.Stunts):], spent.RuleSet().StuntTitle)...)
	s.offerUndo(phrase.Fill("Bought: {purchases}.", phrase.With{"purchases": phrase.List(bought)}))
}
