package designer

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/internal/stuntedit"
	"drydock/app/kit"
	"drydock/data/ship"
)

func (f *form) stunts() fyne.CanvasObject {
	count := func() int { return len(f.ship().Stunts) }
	adders := kit.Flow(kit.Tight)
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
			return heading("Stunts", labels.StuntPrice(f.rules()))
		}
		return kit.Heading("Stunts")
	})
	return kit.Panel(price, f.paged("stunts", kit.Gap, count, (*form).stunt), adders)
}

func (f *form) stunt(i int) fyne.CanvasObject {
	name := f.line(fieldKey{stuntName, i}, numbered("Name of stunt {n}", i+1),
		func(s *ship.Ship) string { return s.Stunts[i].Name }, func(s *ship.Ship, text string) { s.Stunts[i].Name = text })
	remove := f.remover(numbered("stunt {n}", i+1), func(s *ship.Ship) { s.Stunts = slices.Delete(s.Stunts, i, i+1) })
	effect := f.label(kit.Body("").Sized(13), func() string {
		return cmp.Or(f.ship().Stunts[i].EffectAboard(f.ship()), "Narration")
	})
	area := kit.NewArea(numbered("What stunt {n} does", i+1), "", 2, nil)
	text := f.text(fieldKey{stuntText, i}, area,
		func(s *ship.Ship) string { return s.Stunts[i].Text }, func(s *ship.Ship, text string) { s.Stunts[i].Text = text })
	f.follow(func() {
		text.Hidden = f.ship().Stunts[i].Kind != ship.CustomStunt && area.Text == "" && f.bench.canvas().Focused() != area
	})
	header := kit.Row(kit.Tight, kit.Grow(kit.Even(kit.Gap, kit.Scaled(170), name, kit.Row(0, kit.Grow(effect)))), remove)
	return kit.Box{Edge: kit.Line}.Around(kit.Gap+2, kit.Gap, kit.Column(kit.Tight+2, header, f.effect(i), text))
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
	return kit.NewButton("Ready-made…", func() {
		stuntedit.ShowReadyMade(f.bench.canvas(), f.bench.keeper.stuntOwner(), func(stunt ship.Stunt) {
			f.edit(func(s *ship.Ship) { s.Stunts = append(s.Stunts, stunt) })
		})
	}).Named("Add a ready-made stunt").WithIcon(theme.ContentAddIcon()).As(kit.Outlined).Lines(1)
}
