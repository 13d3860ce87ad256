package table

import (
	"strings"

	"drydock/app/kit"
	"drydock/data/ship"
	"drydock/tracker"
)

const lastRound = 9999

// showSettings opens the encounter's name, the GM's notes and the table options.
func (t *Tracker) showSettings() {
	name := kit.NewField("Name of the encounter", t.e.Name, nil)
	t.storing(name, func() string { return t.e.Name }, func(text string) tracker.Command { return tracker.RenameEncounter{Name: text} })
	notes := kit.NewArea("Only you see these", t.e.Notes, 5, nil)
	storeNotes := t.storing(notes, func() string { return t.e.Notes }, func(text string) tracker.Command { return tracker.SetNotes{Notes: text} })
	notes.OnChanged = func(text string) {
		// Each sentence is stored as it ends. A step for each letter would bury the fight's own in the undo history.
		if strings.Count(text, ".")+strings.Count(text, "\n") != strings.Count(t.e.Notes, ".")+strings.Count(t.e.Notes, "\n") {
			storeNotes()
		}
	}
	t.open("This encounter", 600, func() (object, []object) {
		set := t.e.Rules.Set()
		round := kit.Stepper{Name: "rounds", Value: t.e.Round, Low: 1, High: lastRound, OnChange: func(round int) { t.do(tracker.SetRound{Round: round}) }}
		return kit.Column(kit.Wide, name, kit.Section("GM's notes", notes),
			kit.Section("Table options: "+set.Title, each(set.Options, t.optionRow)...), kit.Labelled(t.turn.Period, round.Build())), nil
	})
}

func (t *Tracker) optionRow(option ship.Option) object {
	chosen := 0
	if option.Chosen(t.e.Options) {
		chosen = 1
	}
	choices := kit.Segments([]string{option.Default, option.Alternative}, chosen, func(i int) {
		options := t.e.Options
		option.Choose(&options, i == 1)
		t.do(tracker.SetOptions{Options: options})
	})
	return kit.Row(kit.Gap, kit.Width(kit.Scaled(104), kit.Body(option.Label)), kit.Grow(choices))
}
