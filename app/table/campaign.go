package table

import (
	"cmp"
	"errors"
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// endingPane is the summary of an encounter that is over.
func (t *Tracker) endingPane() (pane, footer object) {
	summary := t.e.Ending.Summary
	lines := []object{kit.Heading("The encounter is over")}
	for i, entry := range summary {
		if i == 0 {
			lines = append(lines, kit.Title(entry.Text))
		} else {
			lines = append(lines, kit.Body(entry.Text).Sized(13))
		}
	}
	lines = append(lines, kit.Small("Stress, boosts and situation aspects are cleared. Undo takes the ending back, with all that it carried over."),
		kit.Even(kit.Tight+2, kit.Scaled(150), kit.NewButton("Whole log", t.showLog), kit.NewButton("Save as Markdown", t.saveLog).WithIcon(theme.DocumentSaveIcon())))
	next := kit.NewButton("Start the next encounter", t.startSequel).As(kit.Primary)
	if len(t.e.Ending.Carries) > 0 {
		next.WithDetail("With the recurring ships, as they now are.")
	}
	var offers []object
	for i := range t.e.Combatants {
		if c := &t.e.Combatants[i]; t.couldRecur(c) {
			offers = append(offers, kit.NewButton("Make "+c.Name+" recurring", func() { t.makeRecurring(c.ID) }).As(kit.Chosen).Lines(1).
				WithDetail("Otherwise its damage and fate points end here."))
		}
	}
	// The first of these stays in view, to be seen before going on.
	inView := min(len(offers), 1)
	footer = kit.Column(kit.Tight+2, append(slices.Clip(offers[:inView]), when(t.host.Open != nil, func() object { return next }))...)
	return kit.Column(kit.Gap, append(lines, offers[inView:]...)...), footer
}

// couldRecur holds for a players' ship, unless it or another copy of it is the recurring one already.
func (t *Tracker) couldRecur(c *encounter.Combatant) bool {
	return len(c.Players()) > 0 && !c.OnFoot && t.record.CanUndo && !slices.ContainsFunc(t.e.Combatants, func(other encounter.Combatant) bool {
		return other.Ship.Recurring && other.Ship.ID == c.Ship.ID && (c.Ship.ID != "" || other.ID == c.ID)
	})
}

// makeRecurring is for the GM who notices only at the end that a ship should carry over.
// It marks the library's ship, adding it if need be, and ends the encounter again.
func (t *Tracker) makeRecurring(who encounter.ID) {
	design := t.e.Combatant(who).Ship
	record, err := t.originalOf(design)
	if errors.Is(err, store.ErrNotFound) {
		record, err = store.ShipRecord{Ship: design}, nil
	}
	if err != nil {
		t.fail(err)
		return
	}
	name, notes := t.e.Name, t.e.Notes // these can change after the end
	ended, err := t.desk.Store.MakeRecurring(t.record, record, func(before *encounter.Encounter, shipID string) ([]store.Step, error) {
		marked, markedLog, err := tracker.Apply(before,
			tracker.RenameEncounter{Name: name}, tracker.SetNotes{Notes: notes}, tracker.MakeRecurring{Who: who, ShipID: shipID})
		if err != nil {
			return nil, err
		}
		// The end is a step of its own, so that undoing it leaves the ship recurring, as it is in the library.
		over, overLog, err := tracker.Apply(marked, tracker.End{})
		return []store.Step{{State: marked, Log: markedLog}, {State: over, Log: overLog}}, err
	})
	if t.show(ended, err) {
		t.Reload() // steps were replaced, so the log is read afresh
	}
}

// originalOf finds a copy's ship in the library. One from a fight file may have no id, and is then known by its design.
func (t *Tracker) originalOf(design ship.Ship) (store.ShipRecord, error) {
	if design.ID != "" {
		return t.desk.Store.Ship(design.ID)
	}
	listed, err := t.desk.Store.Ships()
	for _, entry := range listed {
		if entry.Name != design.Name {
			continue
		}
		record, err := t.desk.Store.Ship(entry.ID)
		if err != nil {
			return record, err
		}
		alike := design.Clone()
		encounter.CarryOf(record.Ship).Apply(&alike)
		alike.ID, alike.Recurring = record.Ship.ID, record.Ship.Recurring
		if len(exchange.Differences(record.Ship, alike)) == 0 {
			return record, nil
		}
	}
	return store.ShipRecord{}, cmp.Or(err, store.ErrNotFound)
}

// startSequel begins a new encounter with this one's recurring ships, fresh from the library.
func (t *Tracker) startSequel() {
	if _, err := t.desk.Store.Encounter(t.sequel); err == nil { // a second tap goes to the same one
		t.passPlayersTo(t.host.Open(t.sequel))
		return
	}
	var commands []tracker.Command
	for _, c := range t.e.Combatants {
		if !c.Ship.Recurring {
			continue
		}
		record, err := t.desk.Store.Ship(c.Ship.ID)
		switch {
		case errors.Is(err, store.ErrNotFound):
		case err != nil:
			t.fail(err)
			return
		case !record.Ship.Damage.Wrecked && record.Ship.Rules == t.e.Rules:
			commands = append(commands, tracker.AddShips{Ship: record.Ship, Side: c.Side, Hidden: c.Hidden, Veiled: c.Veiled})
		}
	}
	id, err := startEncounter(t.desk, "", t.e.Rules, append(commands, tracker.Companions(t.e)...)...)
	if err != nil {
		t.fail(err)
		return
	}
	if t.host.Changed != nil {
		t.host.Changed()
	}
	t.sequel = id
	t.passPlayersTo(t.host.Open(id))
}

// refits are for the recurring ships that have changed in the library since they joined.
func (t *Tracker) refits() []tracker.Refit {
	var refits []tracker.Refit
	for i := range t.e.Combatants {
		if c := &t.e.Combatants[i]; c.Joined != nil && t.e.Ending == nil {
			record, err := t.desk.Store.Ship(c.Ship.ID)
			if err == nil && record.Ship.Recurring && !c.Joined.Same(encounter.CarryOf(record.Ship)) {
				refits = append(refits, tracker.Refit{Who: c.ID, Ship: record.Ship})
			}
		}
	}
	return refits
}

func (t *Tracker) refitBanner(refits []tracker.Refit) object {
	return kit.Column(kit.Tight, each(refits, func(refit tracker.Refit) object {
		text := kit.Body(refit.Ship.Name + " has other damage or fate points in the library than it joined with.").Sized(13).Lines(2)
		return kit.Box{Wash: kit.Warn}.Around(kit.Gap+2, kit.Tight, kit.Row(kit.Gap, kit.Grow(text), kit.NewButton("Bring up to date", t.doing(refit))))
	})...)
}
