package designer

import (
	"fyne.io/fyne/v2"

	"drydock/app/kit"
)

// withMenu makes a button open a menu, whose choices are found only then.
func withMenu[Choice any](button *kit.Button, choices func() []Choice, label func(Choice) string, pick func(Choice)) *kit.Button {
	button.OnTap = func() {
		var items []*fyne.MenuItem
		for _, choice := range choices() {
			items = append(items, fyne.NewMenuItem(label(choice), func() { pick(choice) }))
		}
		kit.ShowMenu(button, items...)
	}
	return button
}

// menuButton is a dropdown that goes on showing current: a pick changes it only by way of a redraw.
func menuButton[Choice any](current string, choices func() []Choice, label func(Choice) string, pick func(Choice)) *kit.Button {
	return withMenu(kit.Dropdown([]string{current}, 0, nil), choices, label, pick)
}
