package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
)

// barFit is what the main window's bar has room for, besides its icons.
type barFit struct{ tabLabels, logo, allLabels, housesLabel bool }

func barFitOf(size fyne.Size) barFit {
	return barFit{
		tabLabels:   size.Width >= kit.Scaled(335)+3*kit.Target(),
		logo:        size.Width >= kit.Scaled(375)+3*kit.Target(),
		allLabels:   size.Width >= kit.Scaled(675)+kit.Target(),
		housesLabel: size.Width >= kit.Scaled(790)+kit.Target(),
	}
}

func (s *shell) bar(fit barFit) fyne.CanvasObject {
	button := func(label string, labelled bool, icon fyne.Resource, onTap func()) *kit.Button {
		if !labelled {
			return kit.IconButton(label, icon, onTap)
		}
		return kit.NewButton(label, onTap).WithIcon(icon).As(kit.Quiet).Lines(1)
	}
	s.tabButtons = map[tab]*kit.Button{
		shipsTab:      button("Ships", fit.tabLabels, kit.ShipIcon, func() { s.showTab(shipsTab) }),
		encountersTab: button("Encounters", fit.tabLabels, kit.DiceIcon, func() { s.showTab(encountersTab) }),
		peopleTab:     button("People", fit.tabLabels, theme.AccountIcon(), func() { s.showTab(peopleTab) }),
		housesTab:     button("House rules", fit.housesLabel, theme.HomeIcon(), func() { s.showTab(housesTab) }),
	}
	s.markTab()
	var logo, title fyne.CanvasObject
	if fit.logo {
		logo = kit.Logo(kit.Scaled(26))
	}
	if fit.allLabels {
		title = kit.Pad(kit.Gap-2, 0, kit.Title(name).Sized(16).Lines(1))
	}
	more := kit.IconButton("Menu", theme.MenuIcon(), nil)
	more.OnTap = func() { kit.ShowMenu(more, menuItems(s.desk, s.moreCommands())...) }
	margin := kit.Gap + 2
	if !fit.tabLabels {
		margin = kit.Tight
	}
	return kit.Box{Fill: kit.Surface, Square: true}.Around(margin, kit.Tight, kit.Row(kit.Tight,
		logo, title, s.tabButtons[shipsTab], s.tabButtons[encountersTab], s.tabButtons[peopleTab], s.tabButtons[housesTab], kit.Spring(),
		button("Rules", fit.allLabels, theme.HelpIcon(), s.showRules),
		button("Settings", fit.allLabels, theme.SettingsIcon(), s.showSettings),
		more))
}

// markTab shows which screen is in front.
func (s *shell) markTab() {
	if button := s.tabButtons[housesTab]; button != nil {
		button.Hidden = !s.wantsHousesTab()
	}
	for key, button := range s.tabButtons {
		button.As(kit.Quiet).ChosenIf(key == s.tab).Refresh()
	}
}
