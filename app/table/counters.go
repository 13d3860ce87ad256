package table

import (
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

var usualCounters = []tracker.AddCounter{{Name: "Jump countdown", Length: 4}, {Name: "The chase", Length: 5}, {Name: "Victories", Length: 3}}

func boxesStepper(length int, onChange func(int)) object {
	return kit.Labelled("Boxes", kit.Stepper{Name: "boxes", Value: length, Low: 1, High: encounter.MaxCounterLength, OnChange: onChange}.Build())
}

func (t *Tracker) showNewCounter() {
	draft := tracker.AddCounter{Length: 4}
	name := kit.NewField("Or name your own", "", nil)
	add := func(counter tracker.AddCounter) {
		counter.Hidden = draft.Hidden
		t.closing(counter)()
	}
	own := func() { add(tracker.AddCounter{Name: name.Value(), Length: draft.Length}) }
	name.OnSubmitted = func(string) { own() }
	t.open("New counter", 540, func() (object, []object) {
		usual := each(usualCounters, func(counter tracker.AddCounter) object {
			return kit.NewButton(counter.Name, func() { add(counter) }).WithDetail(phrase.Counted(counter.Length, "{n} box", "{n} boxes"))
		})
		body := kit.Column(kit.Gap, kit.Even(kit.Tight+2, kit.Scaled(140), usual...), name, boxesStepper(draft.Length, func(length int) { draft.Length = length }))
		return body, []object{
			kit.Toggle("Hidden from players", draft.Hidden, func(on bool) { draft.Hidden = on }),
			kit.NewButton("Add the counter", own).As(kit.Primary),
		}
	})
}

func (t *Tracker) showCounter(id encounter.ID) {
	changed := func(change func(*tracker.SetCounter)) tracker.Command {
		counter := t.e.Counter(id)
		set := tracker.SetCounter{Counter: id, Name: counter.Name, Length: counter.Length, Marked: counter.Marked, Hidden: counter.Hidden}
		change(&set)
		set.Marked = min(set.Marked, set.Length)
		return set
	}
	name := t.storing(kit.NewField("Name of the counter", "", nil), func() (string, bool) {
		if counter := t.e.Counter(id); counter != nil {
			return counter.Name, true
		}
		return "", false
	}, func(text string) tracker.Command { return changed(func(set *tracker.SetCounter) { set.Name = text }) })
	t.open("Counter", 480, func() (object, []object) {
		counter := t.e.Counter(id)
		if counter == nil {
			return nil, nil
		}
		length := boxesStepper(counter.Length, func(length int) { t.do(changed(func(set *tracker.SetCounter) { set.Length = length })) })
		return kit.Column(kit.Gap, name.Field, length), []object{
			kit.Toggle("Hidden from players", counter.Hidden, func(on bool) { t.do(changed(func(set *tracker.SetCounter) { set.Hidden = on })) }),
			kit.NewButton("Remove", t.closing(tracker.RemoveCounter{Counter: id})).WithIcon(theme.DeleteIcon()).In(kit.Bad),
		}
	}).keep(name)
}
