package editor

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// slotName tells the mild slots apart, which Label does not.
func slotName(slot fate.Severity) string {
	switch slot {
	case fate.SecondMild:
		return "Second mild"
	case fate.ThirdMild:
		return "Third mild"
	default:
		return slot.Label()
	}
}

func setSlots(s *ship.Ship, grade fate.Severity, count int) {
	s.Slots = slices.DeleteFunc(s.Slots, func(other fate.Severity) bool { return other == grade })
	s.Slots = append(s.Slots, slices.Repeat([]fate.Severity{grade}, max(count, 0))...)
}

// slots shows a further mild slot only while the ship has it. A small plus adds one.
func (f *form) slots() fyne.CanvasObject {
	milds := func() int { return f.ship().SlotCount(fate.Mild) }
	line := widgets.Flow(widgets.Tight)
	for _, slot := range fate.Slots() {
		shown := func() bool { return slot == slot.Grade() || f.ship().HasSlot(slot) }
		line.Objects = append(line.Objects, f.when(shown, func(f *form) fyne.CanvasObject { return f.slot(slot) }))
		if slot == fate.ThirdMild {
			line.Objects = append(line.Objects, f.when(func() bool { return milds() > 0 && milds() < ship.MaxMildSlots }, func(f *form) fyne.CanvasObject {
				return widgets.NewButton("Mild", f.edits(func(s *ship.Ship) { setSlots(s, fate.Mild, milds()+1) })).
					Named("Add a mild slot").WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted)
			}))
		}
	}
	preset := func(label string, grades ...fate.Severity) fyne.CanvasObject {
		return widgets.NewButton(label, f.edits(func(s *ship.Ship) {
			if s.Slots = slices.Clone(grades); len(grades) > 0 {
				setSlots(s, fate.Mild, max(milds(), 1))
			}
		})).As(widgets.Quiet).In(widgets.Muted)
	}
	line.Objects = append(line.Objects, widgets.Row(0, preset("None"), preset("Mild only", fate.Mild), preset("All", fate.Severities()...)))
	return line
}

func (f *form) slot(slot fate.Severity) fyne.CanvasObject {
	label := phrase.Fill(numbered("{slot} {n}", f.rules().Absorbs(slot)), phrase.With{"slot": slot.Label()})
	return f.toggle(label, slotName(slot)+" slot", func() bool { return f.ship().HasSlot(slot) }, func(s *ship.Ship, on bool) {
		count := s.SlotCount(slot.Grade()) - 1
		if on {
			count += 2
		}
		setSlots(s, slot.Grade(), count)
	})
}
