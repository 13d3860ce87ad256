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

func (h *home) bar(fit barFit) fyne.CanvasObject {
	button := func(label string, labelled bool, icon fyne.Resource, onTap func()) *widgets.Button {
		if !labelled {
			return widgets.IconButton(label, icon, onTap)
		}
		return widgets.NewButton(label, onTap).WithIcon(icon).As(widgets.Quiet).Lines(1)
	}
	h.tabButtons = map[tab]*widgets.Button{
		shipsTab:      button("Ships", fit.tabLabels, widgets.ShipIcon, func() { h.showTab(shipsTab) }),
		encountersTab: button("Encounters", fit.tabLabels, widgets.DiceIcon, func() { h.showTab(encountersTab) }),
		peopleTab:     button("People", fit.tabLabels, theme.AccountIcon(), func() { h.showTab(peopleTab) }),
		housesTab:     button("House rules", fit.housesLabel, theme.HomeIcon(), func() { h.showTab(housesTab) }),
	}
	h.markTab()
	var logo, title fyne.CanvasObject
	if fit.logo {
		logo = widgets.Logo(widgets.Scaled(26))
	}
	if fit.allLabels {
		title = widgets.Pad(widgets.Gap-2, 0, widgets.Title(name).Sized(16).Lines(1))
	}
	more := widgets.IconButton("Menu", theme.MenuIcon(), nil)
	more.OnTap = func() { widgets.ShowMenu(more, menuItems(h.env, h.moreCommands())...) }
	margin := widgets.Gap + 2
	if !fit.tabLabels {
		margin = widgets.Tight
	}
	return widgets.Box{Fill: widgets.Surface, Square: true}.Around(margin, widgets.Tight, widgets.Row(widgets.Tight,
		logo, title, h.tabButtons[shipsTab], h.tabButtons[encountersTab], h.tabButtons[peopleTab], h.tabButtons[housesTab], widgets.Spring(),
		button("Rules", fit.allLabels, theme.HelpIcon(), h.showRules),
		button("Settings", fit.allLabels, theme.SettingsIcon(), h.showSettings),
		more))
}

// markTab shows which screen is in front.
func (h *home) markTab() {
	if button := h.tabButtons[housesTab]; button != nil {
		button.Hidden = !h.wantsHousesTab()
	}
	for key, button := range h.tabButtons {
		button.As(widgets.Quiet).ChosenIf(key == h.tab).Refresh()
	}
}

// followHouses shows or hides the House rules tab, after a set was added or deleted.
func (h *home) followHouses() {
	h.markTab()
	widgets.Settle(h.root)
}
