package fight

import (
	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

func boxesStepper(length int, onChange func(int)) object {
	return widgets.Labelled("Boxes", widgets.Stepper{Name: "boxes", Value: length, Low: 1, High: encounter.MaxCounterLength, OnChange: onChange}.Build())
}

func (t *Tracker) showNewCounter() {
	draft := tracker.AddCounter{Length: 4}
	name := widgets.NewField("Or name your own", "", nil)
	add := func(counter tracker.AddCounter) {
		counter.Hidden = draft.Hidden
		t.closing(counter)()
	}
	own := func() { add(tracker.AddCounter{Name: name.Value(), Length: draft.Length}) }
	name.OnSubmitted = func(string) { own() }
	t.open("New counter", 540, func() (object, []object) {
		usual := each(view.UsualCounters(), func(counter tracker.AddCounter) object {
			return widgets.NewButton(counter.Name, func() { add(counter) }).WithDetail(phrase.Counted(counter.Length, "{n} box", "{n} boxes"))
		})
		body := widgets.Column(widgets.Gap, widgets.Even(widgets.Tight+2, widgets.Scaled(140), usual...), name, boxesStepper(draft.Length, func(length int) { draft.Length = length }))
		return body, []object{
			widgets.Toggle("Hidden from players", draft.Hidden, func(on bool) { draft.Hidden = on }),
			widgets.NewButton("Add the counter", own).As(widgets.Primary),
		}
	})
}
