package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

const outThroughHull = "Out through {hull}"

func (f *form) campaign() fyne.CanvasObject {
	recurring := func() bool { return f.ship().Recurring }
	meaning := f.label(widgets.Small(""), func() string {
		if recurring() {
			return "One particular vessel. Its damage and its crew's fate points carry from one encounter to the next."
		}
		return "A design. Every encounter takes fresh copies of it."
	})
	toggle := f.toggle("Recurring", "Recurring", recurring, func(s *ship.Ship, on bool) { s.Recurring = on })
	return widgets.Panel(heading("Consequence slots", "Fewer make a shorter fight"), f.slots(),
		widgets.Rule(), widgets.Heading("Campaign"), widgets.Row(widgets.Gap+2, toggle, widgets.Grow(meaning)), f.when(recurring, (*form).damage))
}

func (f *form) consequences() *fyne.Container {
	column := widgets.Column(widgets.Gap)
	for _, slot := range fate.Slots() {
		// Damage in a slot that was since taken away must still be there to clear.
		relevant := func() bool { return f.ship().HasSlot(slot) || f.ship().Damage.Consequence(slot) != "" }
		column.Objects = append(column.Objects, f.when(relevant, func(f *form) fyne.CanvasObject { return f.consequence(slot) }))
	}
	return column
}

func (f *form) damage() fyne.CanvasObject {
	column := f.consequences()
	out := f.rules().Fill(outThroughHull)
	wrecked := f.toggle(out, out, func() bool { return f.ship().Damage.Wrecked },
		func(s *ship.Ship, on bool) { s.Damage.Wrecked = on })
	clearAll := widgets.NewButton("Clear all damage", f.edits(func(s *ship.Ship) { s.Damage = ship.Damage{} }))
	column.Objects = append(column.Objects, widgets.Flow(widgets.Tight, wrecked, f.enabled(clearAll, func() bool { return f.ship().Damage.Any() })))
	return column
}

func (f *form) consequence(slot fate.Severity) fyne.CanvasObject {
	name := phrase.Fill("{slot} consequence", phrase.With{"slot": slotName(slot)})
	field := f.line(fieldKey{consequenceName, slices.Index(fate.Slots(), slot)}, name, func(s *ship.Ship) string { return s.Damage.Consequence(slot) },
		func(s *ship.Ship, text string) { s.NameConsequence(slot, text) })
	free := func(s *ship.Ship) { s.Damage.Set(slot, "", false) }
	taken := func() bool { return f.ship().Damage.Consequence(slot) != "" }
	waiting := func() bool { return f.ship().Damage.IsRecovering(slot) }
	roll := widgets.NewButton("Recover", func() { f.bench.showRecovery(slot) }).Named("Recover " + name)
	wait := f.when(waiting, func(f *form) fyne.CanvasObject {
		news := phrase.Fill("Recovering: it clears after {wait}.", phrase.With{"wait": f.bench.keeper.wait(slot)})
		return widgets.Row(widgets.Gap, widgets.Grow(widgets.Callout(widgets.Good, news)),
			widgets.NewButton("The wait is over", f.edits(free)).Named(slotName(slot)+" wait is over"))
	})
	return widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, widgets.Width(widgets.Scaled(70), widgets.Strong(slot.Label()).Sized(13).Lines(1)), widgets.Grow(field),
		f.enabled(roll, func() bool { return taken() && !waiting() }), f.enabled(f.remover(name, free), taken)), wait)
}
