package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

func (f *form) stunts() fyne.CanvasObject {
	count := func() int { return len(f.ship().Stunts) }
	adders := widgets.Flow(widgets.Tight)
	for _, offer := range f.rules().UsefulStunts() {
		var next func() fieldKey
		if offer.Kind == ship.CustomStunt {
			next = func() fieldKey { return fieldKey{stuntName, count() - 1} }
		}
		button := f.adder(f.rules().StuntTitle(offer), func(s *ship.Ship) { s.Stunts = append(s.Stunts, offer) }, next)
		adders.Objects = append(adders.Objects, button)
	}
	adders.Objects = append(adders.Objects, f.readyMade())
	price := part(f, f.hasLevel, func(_ *form, priced bool) fyne.CanvasObject {
		if priced {
			return heading("Stunts", view.StuntPrice(f.rules()))
		}
		return widgets.Heading("Stunts")
	})
	return widgets.Panel(price, f.paged("stunts", widgets.Gap, count, (*form).stunt), adders)
}

func (f *form) stunt(i int) fyne.CanvasObject {
	name := f.line(fieldKey{stuntName, i}, numbered("Name of stunt {n}", i+1),
		func(s *ship.Ship) string { return s.Stunts[i].Name }, func(s *ship.Ship, text string) { s.Stunts[i].Name = text })
	remove := f.remover(numbered("stunt {n}", i+1), func(s *ship.Ship) { s.Stunts = slices.Delete(s.Stunts, i, i+1) })
	effect := f.label(widgets.Body("").Sized(13), func() string {
		return cmp.Or(f.ship().Stunts[i].DescribeAboard(f.ship()), "Narration")
	})
	area := widgets.NewArea(numbered("What stunt {n} does", i+1), "", 2, nil)
	text := f.text(fieldKey{stuntText, i}, area,
		func(s *ship.Ship) string { return s.Stunts[i].Text }, func(s *ship.Ship, text string) { s.Stunts[i].Text = text })
	f.follow(func() {
		text.Hidden = f.ship().Stunts[i].Kind != ship.CustomStunt && area.Text == "" && f.bench.canvas().Focused() != area
	})
	header := widgets.Row(widgets.Tight, widgets.Grow(widgets.Even(widgets.Gap, widgets.Scaled(170), name, widgets.Row(0, widgets.Grow(effect)))), remove)
	return widgets.Box{Edge: widgets.Line}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight+2, header, f.effect(i), text))
}

// effect is the sentence of a custom stunt.
func (f *form) effect(i int) fyne.CanvasObject {
	return f.when(func() bool { return f.ship().Stunts[i].Kind == ship.CustomStunt }, func(f *form) fyne.CanvasObject {
		editor := func(f *form) stuntedit.Editor {
			return stuntedit.Editor{
				Surface: f.bench.canvas(), Owner: f.bench.keeper.stuntOwner(), Stunt: f.ship().Stunts[i], Name: numbered("stunt {n}", i+1),
				OnChange: func(effect *ship.Effect) { f.edit(func(s *ship.Ship) { stuntedit.Set(&s.Stunts[i], effect) }) },
			}
		}
		return part(f, func() string { return editor(f).Key() }, func(f *form, _ string) fyne.CanvasObject { return editor(f).Build() })
	})
}

func (f *form) readyMade() fyne.CanvasObject {
	return widgets.NewButton("Ready-made…", func() {
		stuntedit.ShowReadyMade(f.bench.canvas(), f.bench.keeper.stuntOwner(), func(stunt ship.Stunt) {
			f.edit(func(s *ship.Ship) { s.Stunts = append(s.Stunts, stunt) })
		})
	}).Named("Add a ready-made stunt").WithIcon(theme.ContentAddIcon()).As(widgets.Outlined).Lines(1)
}
