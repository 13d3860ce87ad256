package table

import (
	"fmt"
	"slices"
	"strings"

	"drydock/app/internal/desk"
	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// NewEncounter asks for the rules, and opens an empty encounter.
func (l *List) NewEncounter() {
	var dialog *kit.Dialog
	name, problem := kit.NewField("Name, if you like", "", nil), kit.Slot()
	start := func(rules ship.Rules) {
		id, err := startEncounter(l.desk, name.Value(), rules)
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
	dialog = kit.ShowDialog(l.desk.Window.Canvas(), "New encounter", 520, kit.Column(kit.Wide, problem, name,
		kit.Section("Start it under these rules", kit.Even(kit.Gap, kit.Scaled(200), each(sets, func(set *ship.RuleSet) object {
			return kit.NewButton(set.Title, func() { start(set.Key) }).As(kit.Chosen).Sized(15, true).WithDetail(gist(set))
		})...))))
	kit.Focus(l.desk.Window.Canvas(), name)
}

func gist(set *ship.RuleSet) string {
	if phases := tracker.TurnOf(tracker.New("", set.Key, ship.Options{})).Phases; len(phases) > 0 {
		return "Rounds in phases: " + joined(labels.Of(phases, func(phase tracker.Phase) string { return phase.Label }))
	}
	return "Zones, characters on foot, and turns that are handed over"
}

// startEncounter stores a new encounter under the library's table options. Without a name it gets a number.
func startEncounter(d *desk.Desk, name string, rules ship.Rules, commands ...tracker.Command) (id string, err error) {
	others, err := d.Store.Encounters()
	if err != nil {
		return "", err
	}
	for number := len(others) + 1; strings.TrimSpace(name) == ""; number++ {
		free := fmt.Sprintf("Encounter %d", number)
		if !slices.ContainsFunc(others, func(other store.EncounterSummary) bool { return other.Name == free }) {
			name = free
		}
	}
	var e *encounter.Encounter
	var log []encounter.Entry
	if e, log, err = tracker.Apply(tracker.New("", rules, d.Settings().Options), append(commands, tracker.RenameEncounter{Name: name})...); err != nil {
		return "", err
	}
	record, err := d.Store.StartEncounter(e, log)
	return record.ID, err
}
