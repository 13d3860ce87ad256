package designer

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/builder"
	"drydock/builder/shipyard"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// showGenerator offers the roles, of which one tap builds a ship. The rules and the level stay as last chosen.
func (s *Screen) showGenerator() {
	sets := ship.RuleSets()
	if s.order.Rules == "" {
		s.order = shipyard.Order{Rules: s.open.Ship.RuleSet().Key, Level: ship.MinLevel + 1}
	}
	var levels []string
	for level := ship.MinLevel; level <= ship.MaxLevel; level++ {
		levels = append(levels, strconv.Itoa(level))
	}
	var dialog *kit.Dialog
	role := func(label string, role shipyard.Role) *kit.Button {
		return kit.NewButton(label, func() {
			dialog.Close()
			s.order.Role = role
			s.generate()
		}).WithIcon(kit.ShipIcon)
	}
	var roles []fyne.CanvasObject
	for _, each := range shipyard.Roles() {
		roles = append(roles, role(each.Label(), each))
	}
	dialog = kit.ShowDialog(s.canvas(), "Generate a ship", 480, kit.Column(kit.Wide,
		kit.Section("Rules", kit.Segments(labels.Of(sets, rulesTitle),
			slices.Index(sets, s.order.Rules.Set()), func(i int) { s.order.Rules = sets[i].Key })),
		kit.Section("Level", kit.Segments(levels, s.order.Level-ship.MinLevel, func(i int) { s.order.Level = ship.MinLevel + i })),
		kit.Section("Tap a role to build it", kit.Even(kit.Tight, kit.Scaled(130), roles...), role("Any role", "").As(kit.Primary))))
}

func (s *Screen) generate() {
	made, err := shipyard.Generate(s.order, s.desk.Random)
	if s.failed(err) {
		return
	}
	if made.Name = s.freeName("{name}", made.Name); s.add(made) {
		s.desk.Notices.Offer(phrase.Fill("Generated {ship}.", phrase.With{"ship": made.Name}), "One more", s.generate)
	}
}

func (s *Screen) spendTheRest() {
	draft := s.open.Ship.Clone()
	spent, err := shipyard.Spend(draft, s.desk.Random)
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
	bought = append(bought, labels.Of(spent.Stunts[len(draft.Stunts):], ship.Stunt.Title)...)
	s.offerUndo(phrase.Fill("Bought: {purchases}.", phrase.With{"purchases": phrase.List(bought)}))
}
