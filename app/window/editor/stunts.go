package editor

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/editor/editing"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func shipStunts(f *shipForm) fyne.CanvasObject {
	count := func() int { return len(f.Value().Stunts) }
	adders := widgets.Flow(widgets.Tight)
	for _, offer := range f.Value().RuleSet().UsefulStunts() {
		var next func() editing.FieldKey
		if offer.Kind == ship.CustomStunt {
			next = func() editing.FieldKey { return stuntName.At(count() - 1) }
		}
		button := f.Adder(f.Value().RuleSet().StuntTitle(offer), func(s *ship.Ship) { s.Stunts = append(s.Stunts, offer) }, next)
		adders.Objects = append(adders.Objects, button)
	}
	adders.Objects = append(adders.Objects, readyMadeButton(f))
	price := editing.Part(f, hasLevel(f), func(_ *shipForm, priced bool) fyne.CanvasObject {
		if priced {
			return editing.Heading("Stunts", view.StuntPrice(f.Value().RuleSet()))
		}
		return widgets.Heading("Stunts")
	})
	return widgets.Panel(price, f.Paged("stunts", widgets.Gap, count, shipStunt), adders)
}

func shipStunt(f *shipForm, i int) fyne.CanvasObject {
	effect := f.Label(widgets.Body("").Sized(13), func() string {
		return cmp.Or(f.Value().Stunts[i].DescribeAboard(f.Value()), "Narration")
	})
	text, area := stuntTextField(f, i)
	f.Follow(func() {
		text.Hidden = f.Value().Stunts[i].Kind != ship.CustomStunt && area.Text == "" && f.Frame.Canvas().Focused() != area
	})
	header := widgets.Row(widgets.Tight, widgets.Grow(widgets.Even(widgets.Gap, widgets.Scaled(170), stuntNameField(f, i), widgets.Row(0, widgets.Grow(effect)))), stuntReset(f, i), stuntRemover(f, i))
	return widgets.Box{Edge: widgets.Line}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight+2, header, stuntSentence(f, i), craftChoice(f, i), text))
}

func stuntNameField[T edit.Subject](f *editing.Form[T], i int) fyne.CanvasObject {
	field := widgets.NewField(phrase.Numbered("Name of stunt {n}", i+1), shared(f).Stunt(i).Name, nil)
	return sharedText(f, stuntName.At(i), field, func(s edit.Shared) *string { return &s.Stunt(i).Name })
}

func stuntTextField[T edit.Subject](f *editing.Form[T], i int) (box *fyne.Container, area *widgets.Field) {
	area = widgets.NewArea(phrase.Numbered("What stunt {n} does", i+1), "", 2, nil)
	return sharedText(f, stuntText.At(i), area, func(s edit.Shared) *string { return &s.Stunt(i).Text }), area
}

// stuntReset is there while a stunt is spent, or a shuttle is lost.
func stuntReset[T edit.Subject](f *editing.Form[T], i int) fyne.CanvasObject {
	return f.When(func() bool { return shared(f).Stunt(i).Spent }, func(f *editing.Form[T]) fyne.CanvasObject {
		label := "Spent: reset"
		if shared(f).Stunt(i).Lost() {
			label = "Lost: restore"
		}
		return widgets.NewButton(label, f.Edits(onShared[T](func(s edit.Shared) { s.Stunt(i).Spent = false }))).As(widgets.Chosen).In(widgets.Warn).Lines(1)
	})
}

func stuntRemover[T edit.Subject](f *editing.Form[T], i int) fyne.CanvasObject {
	return f.Remover(phrase.Numbered("stunt {n}", i+1), onShared[T](func(s edit.Shared) { s.RemoveStunt(i) }))
}

// stuntSentence is the effect of a custom stunt, as words to tap.
func stuntSentence[T edit.Subject](f *editing.Form[T], i int) fyne.CanvasObject {
	editor := func(f *editing.Form[T]) stuntedit.Editor {
		return stuntedit.Editor{
			Surface: f.Frame.Canvas(), Owner: shared(f).Owner, Stunt: *shared(f).Stunt(i), Name: phrase.Numbered("stunt {n}", i+1),
			OnChange: func(effect *ship.Effect) {
				f.Edit(onShared[T](func(s edit.Shared) { edit.SetEffect(s.Stunt(i), effect) }))
			},
		}
	}
	return f.When(func() bool { return shared(f).Stunt(i).Kind == ship.CustomStunt }, func(f *editing.Form[T]) fyne.CanvasObject {
		return editing.Part(f, func() string { return editor(f).Key() }, func(f *editing.Form[T], _ string) fyne.CanvasObject { return editor(f).Build() })
	})
}

func readyMadeButton[T edit.Subject](f *editing.Form[T]) fyne.CanvasObject {
	return widgets.NewButton("Ready-made…", func() {
		stuntedit.ShowReadyMade(f.Frame.Canvas(), shared(f).Owner, func(stunt ship.Stunt) {
			f.Edit(onShared[T](func(s edit.Shared) { s.AddStunt(stunt) }))
		})
	}).Named("Add a ready-made stunt").WithIcon(theme.ContentAddIcon()).As(widgets.Outlined).Lines(1)
}
