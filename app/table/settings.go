package table

import (
	"strings"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// showSettings opens the encounter's name and tags, the GM's notes and the table options.
func (t *Tracker) showSettings() {
	name := t.storing(kit.NewField("Name of the encounter", "", nil), func() (string, bool) { return t.e.Name, true },
		func(text string) tracker.Command { return tracker.RenameEncounter{Name: text} })
	notes := t.storing(kit.NewArea("Only you see these", "", 5, nil), func() (string, bool) { return t.e.Notes, true },
		func(text string) tracker.Command { return tracker.SetNotes{Notes: text} })
	tags := t.storing(kit.NewField("Tags, with commas between", "", nil), func() (string, bool) { return strings.Join(t.e.Tags, ", "), true },
		func(text string) tracker.Command { return tracker.SetTags{Tags: labels.Tags(text)} })
	t.open("This encounter", 600, func() (object, []object) {
		set := t.e.RuleSet()
		round := kit.Stepper{Name: "rounds", Value: t.e.Round, Low: 1, High: encounter.MaxRound, OnChange: func(round int) { t.do(tracker.SetRound{Round: round}) }}
		return kit.Column(kit.Wide, name.Field, tags.Field, kit.Section("GM's notes", notes.Field),
			kit.Section(about("Table options: {name}", set.Title), each(set.Options, t.optionRow)...), kit.Labelled(tracker.TurnOf(t.e).Period, round.Build())), nil
	}).keep(name, tags, notes)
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
