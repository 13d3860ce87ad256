package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func ratingsPanel(f *shipForm) fyne.CanvasObject {
	set := f.Value().RuleSet()
	rows := widgets.Column(widgets.Tight)
	for _, spec := range set.Ratings {
		rows.Objects = append(rows.Objects, ratingRow(f, spec))
	}
	// A ship from a file may have weapons that its rules lack, and they must be there to take off.
	weapons := f.When(func() bool { return set.Weapons || len(f.Value().Weapons) > 0 }, weaponRows)
	return widgets.Panel(widgets.Heading("Ratings"), rows, weapons)
}

func ratingRow(f *shipForm, spec ship.RatingSpec) fyne.CanvasObject {
	get := func() int { return f.Value().Ratings[spec.Key] }
	use := f.Label(widgets.Small("").Lines(2), func() string { return edit.RatingUse(spec, get()) })
	return widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, widgets.Strong(spec.Label).Lines(2), use)),
		ratingSteps(f, spec.Label, get, func(s *ship.Ship, value int) { s.Ratings[spec.Key] = value }))
}

// ratingSteps is a rating's stepper, beside its word on the ladder and the price of its next step.
func ratingSteps(f *shipForm, name string, get func() int, set func(*ship.Ship, int)) fyne.CanvasObject {
	word := f.Label(widgets.Body("").Sized(13).Lines(1), func() string { return edit.RatingWord(f.Value().RuleSet(), get()) })
	price := f.Label(widgets.Small("").Lines(1), func() string { return edit.NextStepPrice(f.Value(), get()) })
	rules := f.Value().RuleSet()
	stepper := f.Stepper(widgets.Stepper{Name: name, Low: rules.MinRating, High: rules.MaxRating, RatingOf: rules}, get, set)
	return widgets.Row(widgets.Gap, stepper, widgets.Width(widgets.Scaled(72), widgets.Column(0, word, price)))
}

func weaponRows(f *shipForm) fyne.CanvasObject {
	count := func() int { return len(f.Value().Weapons) }
	var add fyne.CanvasObject
	if f.Value().RuleSet().Weapons {
		add = widgets.Flow(widgets.Tight, f.Adder("Weapon", edit.AddWeapon, func() editing.FieldKey { return weaponName.At(count() - 1) }))
	}
	return widgets.Column(widgets.Tight+2, widgets.Rule(), editing.Heading("Weapons", "Each is bought on its own"),
		f.Paged("weapons", widgets.Tight, count, weaponRow), add)
}

func weaponRow(f *shipForm, i int) fyne.CanvasObject {
	label := phrase.Numbered("Weapon {n}", i+1)
	name := f.Line(weaponName.At(i), label,
		func(s *ship.Ship) string { return s.Weapons[i].Name }, func(s *ship.Ship, text string) { s.Weapons[i].Name = text })
	remove := f.Remover(label, func(s *ship.Ship) { s.RemoveWeapon(i + 1) })
	steps := ratingSteps(f, label, func() int { return f.Value().Weapons[i].Rating }, func(s *ship.Ship, value int) { s.Weapons[i].Rating = value })
	// The name takes a line of its own where it would be left too little of this one.
	return widgets.Even(widgets.Tight, 2*widgets.Target()+widgets.Scaled(210), widgets.Row(0, widgets.Grow(name), remove), widgets.Row(0, widgets.Spring(), steps))
}
