package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/ship"
)

func campaignPanel(f *shipForm) fyne.CanvasObject {
	recurring := func() bool { return f.Value().Recurring }
	meaning := f.Label(widgets.Small(""), func() string {
		if recurring() {
			return "One particular vessel. Its damage and its crew's fate points carry from one encounter to the next."
		}
		return "A design. Every encounter takes fresh copies of it."
	})
	toggle := f.Toggle("Recurring", "Recurring", recurring, func(s *ship.Ship, on bool) { s.Recurring = on })
	return widgets.Panel(editing.Heading("Consequence slots", "Fewer make a shorter fight"), slotSwitches(f),
		widgets.Rule(), widgets.Heading("Campaign"), widgets.Row(widgets.Gap+2, toggle, widgets.Grow(meaning)), f.When(recurring, shipDamage))
}

func shipDamage(f *shipForm) fyne.CanvasObject {
	column := consequenceRows(f)
	out := edit.WreckedLabel(f.Value().RuleSet())
	wrecked := f.Toggle(out, out, func() bool { return f.Value().Damage.Wrecked },
		func(s *ship.Ship, on bool) { s.Damage.Wrecked = on })
	clearAll := widgets.NewButton("Clear all damage", f.Edits(func(s *ship.Ship) { s.Damage = ship.Damage{} }))
	column.Objects = append(column.Objects, widgets.Flow(widgets.Tight, wrecked, f.Enabled(clearAll, func() bool { return f.Value().Damage.Any() })))
	return column
}
