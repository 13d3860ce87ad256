package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/designer"
	"drydock/app/kit"
	"drydock/app/table"
	"drydock/data/ship"
	"drydock/data/store"
)

// tab is a screen of the main window, by the key under which it is remembered.
type tab string

const (
	shipsTab      tab = "ships"
	encountersTab tab = "encounters"
)

// buildHome makes the main window's content anew, at the sizes that the theme now has.
func (s *shell) buildHome(first tab) {
	if first != encountersTab {
		first = shipsTab
	}
	s.encounters, s.stage = nil, kit.Slot() // the Ships screen notices new sizes by itself
	s.home = kit.Column(0, s.bar(), kit.Rule(), kit.Grow(s.stage))
	s.fillStage(first)
	s.setMenus(s.desk, s.homeMenus())
	if !s.desk.Mobile || len(s.trackers) == 0 {
		s.desk.Show(s.home)
	}
}

func (s *shell) bar() fyne.CanvasObject {
	tabButton := func(to tab, label string, icon fyne.Resource) *kit.Button {
		return kit.NewButton(label, func() { s.showTab(to) }).WithIcon(icon).Lines(1)
	}
	s.tabButtons = map[tab]*kit.Button{
		shipsTab:      tabButton(shipsTab, "Ships", kit.ShipIcon),
		encountersTab: tabButton(encountersTab, "Encounters", kit.DiceIcon),
	}
	more := kit.IconButton("Menu", theme.MenuIcon(), nil)
	more.OnTap = func() { kit.ShowMenu(more, menuItems(s.desk, s.moreCommands())...) }
	return kit.Box{Fill: kit.Surface, Square: true}.Around(kit.Gap+2, kit.Tight, kit.Row(kit.Tight,
		kit.Logo(kit.Scaled(26)), kit.Pad(kit.Gap-2, 0, kit.Title(name).Sized(16).Lines(1)),
		s.tabButtons[shipsTab], s.tabButtons[encountersTab], kit.Spring(),
		kit.NewButton("Rules", s.showRules).WithIcon(theme.HelpIcon()).As(kit.Quiet).Lines(1),
		kit.NewButton("Settings", s.showSettings).WithIcon(theme.SettingsIcon()).As(kit.Quiet).Lines(1),
		more))
}

func (s *shell) showTab(to tab) {
	if to == s.tab {
		return
	}
	s.desk.Window.Canvas().Unfocus()
	s.fillStage(to)
	kit.Settle(s.home)
	s.remember(func(settings *store.Settings) { settings.Screen = string(to) })
}

func (s *shell) fillStage(to tab) {
	s.tab = to
	for key, button := range s.tabButtons {
		look := kit.Quiet
		if key == to {
			look = kit.Chosen
		}
		button.Set(button.Caption(), look)
	}
	s.freshen()
	if to == encountersTab {
		if s.encounters == nil {
			s.encounters = table.NewList(s.desk, s.openTracker)
		}
		kit.Fill(s.stage, s.encounters.Content())
		return
	}
	if s.ships == nil {
		s.ships = designer.New(s.desk)
	}
	kit.Fill(s.stage, s.ships.Content())
}

// shipScreen and encounterScreen bring their screen to the front.
func (s *shell) shipScreen() *designer.Screen {
	s.showTab(shipsTab)
	return s.ships
}

func (s *shell) encounterScreen() *table.List {
	s.showTab(encountersTab)
	return s.encounters
}

func (s *shell) markStale() { s.stale[shipsTab], s.stale[encountersTab] = true, true }

// freshen reloads the screen in front, if the library has changed behind its back.
func (s *shell) freshen() {
	switch {
	case !s.stale[s.tab]:
	case s.tab == shipsTab && s.ships != nil:
		s.ships.Reload()
	case s.tab == encountersTab && s.encounters != nil:
		s.encounters.Reload()
	}
	s.stale[s.tab] = false
}

// reload brings every window up to date with the library.
func (s *shell) reload() {
	s.markStale()
	s.freshen()
	s.closeOrphans()
	for _, view := range s.trackers {
		view.reload()
	}
}

// showRules opens the rules of the ship in the editor, which are the likeliest to be wanted.
func (s *shell) showRules() {
	var rules ship.Rules
	if record, err := s.desk.Store.Ship(s.desk.Settings().OpenShip); err == nil {
		rules = record.Ship.Rules
	}
	s.desk.ShowRules(rules)
}
