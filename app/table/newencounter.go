package table

import (
	"slices"

	"drydock/app/internal/labels"
	"drydock/app/internal/live"
	"drydock/app/kit"
	"drydock/data/ship"
	"drydock/tracker"
)

// NewEncounter asks for the rules, and opens an empty encounter.
func (l *List) NewEncounter() {
	var dialog *kit.Dialog
	name, problem := kit.NewField("Name, if you like", "", nil), kit.Slot()
	start := func(rules ship.Rules, commands ...tracker.Command) {
		id, err := live.Start(l.desk.Store, name.Value(), rules, commands...)
		if err != nil {
			kit.Fill(problem, kit.Callout(kit.Bad, kit.Sentence(err.Error())))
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
	dialog = kit.ShowDialog(l.desk.Window.Canvas(), "New encounter", 560, kit.Column(kit.Wide, problem, name,
		kit.Section("Start it under these rules", kit.Even(kit.Gap, kit.Scaled(200), each(sets, func(set *ship.RuleSet) object {
			return kit.NewButton(set.Title, func() { start(set.Key) }).As(kit.Chosen).Sized(15, true).WithDetail(gist(set))
		})...)),
		kit.Section(about("Or {name}, on a ready-made map", mapped.Title), maps)))
	kit.Focus(l.desk.Window.Canvas(), name)
}

func gist(set *ship.RuleSet) string {
	if phases := tracker.TurnOf(tracker.New("", set.Key, ship.Options{})).Phases; len(phases) > 0 {
		return about("Rounds in phases: {name}", joined(labels.Of(phases, func(phase tracker.Phase) string { return phase.Label })))
	}
	return "Zones, characters on foot, and turns that are handed over"
}
