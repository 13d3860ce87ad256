package designer

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/data/fate"
	"drydock/data/ship"
)

func (f *form) campaign() fyne.CanvasObject {
	recurring := func() bool { return f.ship().Recurring }
	meaning := f.label(kit.Small(""), func() string {
		if recurring() {
			return "One particular vessel. Its damage and its crew's fate points carry from one encounter to the next."
		}
		return "A design. Every encounter takes fresh copies of it."
	})
	toggle := f.toggle("Recurring", "Recurring", recurring, func(s *ship.Ship, on bool) { s.Recurring = on })
	return kit.Panel(heading("Consequence slots", "Fewer make a shorter fight"), f.slots(),
		kit.Rule(), kit.Heading("Campaign"), kit.Row(kit.Gap+2, toggle, kit.Grow(meaning)), f.when(recurring, (*form).damage))
}

func (f *form) slots() fyne.CanvasObject {
	line := kit.Flow(kit.Tight)
	for _, slot := range fate.Severities() {
		line.Objects = append(line.Objects, f.toggle(fmt.Sprint(slot.Label(), " ", slot.Absorbs()), slot.Label()+" slot",
			func() bool { return slices.Contains(f.ship().Slots, slot) }, func(s *ship.Ship, on bool) {
				if s.Slots = slices.DeleteFunc(s.Slots, func(other fate.Severity) bool { return other == slot }); on {
					s.Slots = append(s.Slots, slot)
				}
			}))
	}
	preset := func(label string, slots ...fate.Severity) fyne.CanvasObject {
		return kit.NewButton(label, f.edits(func(s *ship.Ship) { s.Slots = slots })).As(kit.Quiet).In(kit.Muted)
	}
	line.Objects = append(line.Objects, kit.Row(0, preset("None"), preset("Mild only", fate.Mild), preset("All", fate.Severities()...)))
	return line
}

func (f *form) damage() fyne.CanvasObject {
	column := kit.Column(kit.Gap)
	for _, slot := range fate.Severities() {
		// Damage in a slot that was since taken away must still be there to clear.
		relevant := func() bool { return slices.Contains(f.ship().Slots, slot) || f.ship().Damage.Consequence(slot) != "" }
		column.Objects = append(column.Objects, f.when(relevant, func(f *form) fyne.CanvasObject { return f.consequence(slot) }))
	}
	wrecked := f.toggle("Out through Hull", "Out through Hull", func() bool { return f.ship().Damage.Wrecked },
		func(s *ship.Ship, on bool) { s.Damage.Wrecked = on })
	clearAll := kit.NewButton("Clear all damage", f.edits(func(s *ship.Ship) { s.Damage = ship.Damage{} }))
	column.Objects = append(column.Objects, kit.Flow(kit.Tight, wrecked, f.enabled(clearAll, func() bool { return f.ship().Damage.Any() })))
	return column
}

func (f *form) consequence(slot fate.Severity) fyne.CanvasObject {
	name := slot.Label() + " consequence"
	field := f.line(name, func(s *ship.Ship) string { return s.Damage.Consequence(slot) },
		func(s *ship.Ship, text string) { s.Damage.Set(slot, text, s.Damage.IsRecovering(slot)) })
	free := func(s *ship.Ship) { s.Damage.Set(slot, "", false) }
	taken := func() bool { return f.ship().Damage.Consequence(slot) != "" }
	waiting := func() bool { return f.ship().Damage.IsRecovering(slot) }
	roll := kit.NewButton("Recover", func() { f.screen.showRecovery(slot) }).Named("Recover " + name)
	wait := f.when(waiting, func(f *form) fyne.CanvasObject {
		return kit.Row(kit.Gap, kit.Grow(kit.Callout(kit.Good, "Recovering: it clears after "+slot.ShipWait()+".")),
			kit.NewButton("The wait is over", f.edits(free)).Named(slot.Label()+" wait is over"))
	})
	return kit.Column(kit.Tight, kit.Row(kit.Tight, kit.Width(kit.Scaled(70), kit.Strong(slot.Label()).Sized(13).Lines(1)), kit.Grow(field),
		f.enabled(roll, func() bool { return taken() && !waiting() }), f.enabled(f.remover(name, free), taken)), wait)
}
