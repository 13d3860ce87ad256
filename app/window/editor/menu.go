package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
)

// withMenu makes a button open a menu, whose choices are found only then.
func withMenu[Choice any](button *widgets.Button, choices func() []Choice, label func(Choice) string, pick func(Choice)) *widgets.Button {
	button.OnTap = func() {
		var items []*fyne.MenuItem
		for _, choice := range choices() {
			items = append(items, fyne.NewMenuItem(label(choice), func() { pick(choice) }))
		}
		widgets.ShowMenu(button, items...)
	}
	return button
}

// menuButton is a dropdown that shows the current choice: a pick changes it only by way of a redraw.
func menuButton[Choice any](f *form, current func() Choice, choices func() []Choice, label func(Choice) string, pick func(Choice)) *widgets.Button {
	button := withMenu(widgets.Dropdown(nil, 0, nil), choices, label, pick)
	f.follow(func() { button.Set(label(current()), widgets.Outlined) })
	return button
}
