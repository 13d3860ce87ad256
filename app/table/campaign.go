package table

import (
	"errors"
	"reflect"

	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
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
	for i := range t.e.Combatants {
		if c := &t.e.Combatants[i]; len(c.Players()) > 0 && !c.OnFoot && !c.Ship.Recurring && t.record.CanUndo {
			lines = append(lines, kit.NewButton("Make "+c.Name+" recurring", func() { t.makeRecurring(c.ID) }).As(kit.Chosen).
				WithDetail("So far it is a throwaway copy, whose damage and fate points end here."))
		}
	}
	return kit.Column(kit.Gap, lines...), when(t.host.Open != nil, func() object { return next })
}

// makeRecurring is for the GM who notices only at the end that a ship should carry over.
// It marks the library's ship, adding it if need be, and ends the encounter again.
func (t *Tracker) makeRecurring(who encounter.ID) {
	design := t.e.Combatant(who).Ship
	record, err := t.desk.Store.Ship(design.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		design.Recurring = true
		var added []store.ShipRecord
		if added, err = t.desk.Store.AddShips(design); err == nil {
			record = added[0]
		}
	case err == nil:
		record.Ship.Recurring = true
		record, err = t.desk.Store.SaveShip(record.Ship, record.Revision, "")
	}
	if err != nil {
		t.fail(err)
		return
	}
	name, notes := t.e.Name, t.e.Notes // these can change after the end
	for t.e.Ending != nil {
		if !t.record.CanUndo || !t.show(t.desk.Store.Undo(t.record)) {
			return
		}
	}
	t.do(tracker.RenameEncounter{Name: name}, tracker.SetNotes{Notes: notes}, tracker.MakeRecurring{Who: who, ShipID: record.Ship.ID}, tracker.End{})
}

// startSequel begins a new encounter with this one's recurring ships, fresh from the library.
func (t *Tracker) startSequel() {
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
			commands = append(commands, tracker.AddShips{Ship: record.Ship, Side: c.Side})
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
	t.host.Open(id)
}

// offerUpdate notices recurring ships that were added to a prepared encounter before an earlier one left its mark on them.
func (t *Tracker) offerUpdate() {
	if t.e.Started || t.e.Ending != nil {
		return
	}
	var names []string
	var commands []tracker.Command
	for _, c := range t.e.Combatants {
		if !c.Ship.Recurring {
			continue
		}
		record, err := t.desk.Store.Ship(c.Ship.ID)
		if err == nil && record.Ship.Recurring && !reflect.DeepEqual(encounter.CarryOf(record.Ship), encounter.CarryOf(c.Ship)) {
			names, commands = append(names, c.Name), append(commands, tracker.Refit{Who: c.ID, Ship: record.Ship})
		}
	}
	if len(commands) > 0 {
		t.desk.Notices.Offer("The library has other damage or fate points for "+joined(names)+".", "Bring up to date", t.doing(commands...))
	}
}
