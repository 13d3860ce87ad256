package kit

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Segments is a line of buttons of which one is chosen. It keeps that mark itself.
func Segments(labels []string, chosen int, onPick func(index int)) *fyne.Container {
	line := Flow(Tight)
	buttons := make([]*Button, len(labels))
	for i, label := range labels {
		buttons[i] = NewButton(label, func() {
			for j, button := range buttons {
				button.Set(labels[j], chosenOr(Outlined, i == j))
			}
			onPick(i)
		}).As(chosenOr(Outlined, i == chosen))
		line.Objects = append(line.Objects, buttons[i])
	}
	return line
}

// Toggle is a button that is on or off, and keeps that state itself.
func Toggle(label string, on bool, onChange func(on bool)) *Button {
	button := NewButton(label, nil).Leading()
	show := func() {
		button.look, button.icon = chosenOr(Outlined, on), theme.CheckButtonIcon()
		if on {
			button.icon = theme.CheckButtonCheckedIcon()
		}
	}
	show()
	button.OnTap = func() {
		on = !on
		show()
		button.Refresh()
		onChange(on)
	}
	return button
}

func chosenOr(look Look, chosen bool) Look {
	if chosen {
		return Chosen
	}
	return look
}

// Dropdown shows the chosen label, and offers the others in a menu.
func Dropdown(labels []string, chosen int, onPick func(index int)) *Button {
	button := NewButton("Choose", nil).As(Outlined).Leading().Lines(1)
	button.dropdown = true
	if chosen >= 0 && chosen < len(labels) {
		button.label.set(labels[chosen])
	}
	button.OnTap = func() {
		items := make([]*fyne.MenuItem, len(labels))
		for i, label := range labels {
			items[i] = fyne.NewMenuItem(label, func() {
				button.Set(label, Outlined)
				onPick(i)
			})
		}
		ShowMenu(button, items...)
	}
	return button
}

// ShowMenu opens a menu under anchor.
func ShowMenu(anchor fyne.CanvasObject, items ...*fyne.MenuItem) {
	for _, item := range items {
		item.Label = Shorten(item.Label, 48)
	}
	below := fyne.NewPos(0, anchor.Size().Height)
	widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", items...), canvasOf(anchor), below, anchor)
	if fyne.CurrentDevice().IsMobile() {
		canvasOf(anchor).Unfocus() // or the menu swallows Back
	}
}

// Shorten cuts users' text for the few places that cannot wrap it: menus and window titles.
func Shorten(text string, most int) string {
	runes := []rune(text)
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	for i, r := range runes {
		runes[i] = spaceForControl(r)
	}
	return string(runes)
}

// Stepper is a number between a minus and a plus, which are named "Less NAME" and "More NAME".
type Stepper struct {
	Name      string
	Value     int
	Low, High int
	// Show draws a value. It is the plain number where Show is nil.
	Show     func(value int) fyne.CanvasObject
	OnChange func(value int)
}

// Build makes the stepper's widgets, which keep the value themselves.
func (s Stepper) Build() *fyne.Container {
	if s.Show == nil {
		s.Show = func(value int) fyne.CanvasObject { return Figure(strconv.Itoa(value)) }
	}
	shown := Slot(s.Show(s.Value))
	less := IconButton("Less "+s.Name, theme.ContentRemoveIcon(), nil).As(Plain).EnabledIf(s.Value > s.Low)
	more := IconButton("More "+s.Name, theme.ContentAddIcon(), nil).As(Plain).EnabledIf(s.Value < s.High)
	step := func(by int) {
		s.Value += by
		Fill(shown, s.Show(s.Value))
		less.EnabledIf(s.Value > s.Low)
		more.EnabledIf(s.Value < s.High)
		s.OnChange(s.Value)
	}
	less.OnTap, more.OnTap = func() { step(-1) }, func() { step(1) }
	return Row(Tight, less, shown, more)
}

// Figure is a short number in a steady width.
func Figure(text string) fyne.CanvasObject {
	return Width(Scaled(32), Strong(text).Sized(15).Lines(1).Aligned(fyne.TextAlignCenter))
}
