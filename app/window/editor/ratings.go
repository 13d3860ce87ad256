package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (f *form) ratings() fyne.CanvasObject {
	set := f.rules()
	rows := widgets.Column(widgets.Tight)
	for _, spec := range set.Ratings {
		rows.Objects = append(rows.Objects, f.rating(spec))
	}
	// A ship from a file may have weapons that its rules lack, and they must be there to take off.
	weapons := f.when(func() bool { return set.Weapons || len(f.ship().Weapons) > 0 }, (*form).weapons)
	return widgets.Panel(widgets.Heading("Ratings"), rows, weapons)
}

func (f *form) rating(spec ship.RatingSpec) fyne.CanvasObject {
	get := func() int { return f.ship().Ratings[spec.Key] }
	use := f.label(widgets.Small("").Lines(2), func() string {
		if get() == 0 && spec.AtZero != "" {
			return phrase.Fill("At 0, this is {kind}", phrase.With{"kind": spec.AtZero})
		}
		return spec.Use
	})
	return widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, widgets.Strong(spec.Label).Lines(2), use)),
		f.ratingSteps(spec.Label, get, func(s *ship.Ship, value int) { s.Ratings[spec.Key] = value }))
}

// ratingSteps is a rating's stepper, beside its word on the ladder and the price of its next step.
func (f *form) ratingSteps(name string, get func() int, set func(*ship.Ship, int)) fyne.CanvasObject {
	word := f.label(widgets.Body("").Sized(13).Lines(1), func() string {
		if get() <= 0 && !f.rules().ZeroUsable {
			return "Unusable"
		}
		return fate.Ladder(get())
	})
	price := f.label(widgets.Small("").Lines(1), func() string {
		switch level := f.ship().Level; {
		case level == nil:
			return ""
		case get() >= f.rules().MaxRating:
			return "at the top"
		default:
			return numbered("next costs {n}", builder.NextStepCost(*level, get()))
		}
	})
	rules := f.rules()
	pips := func(rating int) fyne.CanvasObject { return widgets.RatingPips(rules, rating) }
	stepper := f.stepper(widgets.Stepper{Name: name, Low: rules.MinRating, High: rules.MaxRating, Show: pips}, get, set)
	return widgets.Row(widgets.Gap, stepper, widgets.Width(widgets.Scaled(72), widgets.Column(0, word, price)))
}

func (f *form) weapons() fyne.CanvasObject {
	count := func() int { return len(f.ship().Weapons) }
	var add fyne.CanvasObject
	if f.rules().Weapons {
		add = widgets.Flow(widgets.Tight, f.adder("Weapon", func(s *ship.Ship) { s.Weapons = append(s.Weapons, ship.Weapon{Rating: max(s.RuleSet().MinRating, 1)}) },
			func() fieldKey { return fieldKey{weaponName, count() - 1} }))
	}
	return widgets.Column(widgets.Tight+2, widgets.Rule(), heading("Weapons", "Each is bought on its own"),
		f.paged("weapons", widgets.Tight, count, (*form).weapon), add)
}

func (f *form) weapon(i int) fyne.CanvasObject {
	label := numbered("Weapon {n}", i+1)
	name := f.line(fieldKey{weaponName, i}, label,
		func(s *ship.Ship) string { return s.Weapons[i].Name }, func(s *ship.Ship, text string) { s.Weapons[i].Name = text })
	remove := f.remover(label, func(s *ship.Ship) { s.RemoveWeapon(i + 1) })
	steps := f.ratingSteps(label, func() int { return f.ship().Weapons[i].Rating }, func(s *ship.Ship, value int) { s.Weapons[i].Rating = value })
	// The name takes a line of its own where it would be left too little of this one.
	return widgets.Even(widgets.Tight, 2*widgets.Target()+widgets.Scaled(210), widgets.Row(0, widgets.Grow(name), remove), widgets.Row(0, widgets.Spring(), steps))
}
