package window

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
)

// barFit is what the main window's bar has room for, besides its icons.
type barFit struct{ tabLabels, logo, allLabels, housesLabel bool }

func barFitOf(size fyne.Size) barFit {
	return barFit{
		tabLabels:   size.Width >= widgets.Scaled(335)+3*widgets.Target(),
		logo:        size.Width >= widgets.Scaled(375)+3*widgets.Target(),
		allLabels:   size.Width >= widgets.Scaled(675)+widgets.Target(),
		housesLabel: size.Width >= widgets.Scaled(790)+widgets.Target(),
	}
}

func (s *shell) bar(fit barFit) fyne.CanvasObject {
	button := func(label string, labelled bool, icon fyne.Resource, onTap func()) *widgets.Button {
		if !labelled {
			return widgets.IconButton(label, icon, onTap)
		}
		return widgets.NewButton(label, onTap).WithIcon(icon).As(widgets.Quiet).Lines(1)
	}
	s.tabButtons = map[tab]*widgets.Button{
		shipsTab:      button("Ships", fit.tabLabels, widgets.ShipIcon, func() { s.showTab(shipsTab) }),
		encountersTab: button("Encounters", fit.tabLabels, widgets.DiceIcon, func() { s.showTab(encountersTab) }),
		peopleTab:     button("People", fit.tabLabels, theme.AccountIcon(), func() { s.showTab(peopleTab) }),
		housesTab:     button("House rules", fit.housesLabel, theme.HomeIcon(), func() { s.showTab(housesTab) }),
	}
	s.markTab()
	var logo, title fyne.CanvasObject
	if fit.logo {
		logo = widgets.Logo(widgets.Scaled(26))
	}
	if fit.allLabels {
		title = widgets.Pad(widgets.Gap-2, 0, widgets.Title(name).Sized(16).Lines(1))
	}
	more := widgets.IconButton("Menu", theme.MenuIcon(), nil)
	more.OnTap = func() { widgets.ShowMenu(more, menuItems(s.env, s.moreCommands())...) }
	margin := widgets.Gap + 2
	if !fit.tabLabels {
		margin = widgets.Tight
	}
	return widgets.Box{Fill: widgets.Surface, Square: true}.Around(margin, widgets.Tight, widgets.Row(widgets.Tight,
		logo, title, s.tabButtons[shipsTab], s.tabButtons[encountersTab], s.tabButtons[peopleTab], s.tabButtons[housesTab], widgets.Spring(),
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
		button.As(widgets.Quiet).ChosenIf(key == s.tab).Refresh()
	}
}
