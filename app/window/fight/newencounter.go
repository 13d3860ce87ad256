package fight

import (
	"slices"

	"drydock/app/live"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
)

// NewEncounter asks for the rules, and opens an empty encounter.
func (l *List) NewEncounter() {
	var dialog *widgets.Dialog
	name, problem := widgets.NewField("Name, if you like", "", nil), widgets.Slot()
	start := func(rules ship.Rules, commands ...tracker.Command) {
		id, err := live.Start(l.desk.Store, name.Value(), rules, commands...)
		if err != nil {
			widgets.Fill(problem, widgets.Callout(widgets.Bad, phrase.Sentence(err.Error())))
			dialog.Settle()
			return
		}
		dialog.Close()
		l.Reload()
		l.open(id)
	}
	sets := ship.RuleSets()
	name.OnSubmitted = func(string) { start(sets[0].Key) }
	mapped := sets[slices.IndexFunc(sets, func(set *ship.RuleSet) bool { return set.Zones })]
	maps := layoutButtons(func(layout tracker.Layout) { start(mapped.Key, tracker.UseLayout{Layout: layout}) })
	dialog = widgets.ShowDialog(l.desk.Window.Canvas(), "New encounter", 560, widgets.Column(widgets.Wide, problem, name,
		widgets.Section("Start it under these rules", widgets.Even(widgets.Gap, widgets.Scaled(200), each(sets, func(set *ship.RuleSet) object {
			return widgets.NewButton(set.Title, func() { start(set.Key) }).As(widgets.Chosen).Sized(15, true).WithDetail(gist(set))
		})...)),
		widgets.Section(about("Or {name}, on a ready-made map", mapped.Title), maps)))
	widgets.Focus(l.desk.Window.Canvas(), name)
}

func gist(set *ship.RuleSet) string {
	if phases := tracker.TurnOf(tracker.New("", set.Key, ship.Options{})).Phases; len(phases) > 0 {
		return about("Rounds in phases: {name}", joined(labels.Of(phases, func(phase tracker.Phase) string { return phase.Label })))
	}
	return "Zones, characters on foot, and turns that are handed over"
}
