package library

import (
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/shipslog"
	"drydock/data/store"
	"drydock/tracker"
)

// This file writes the ship's log, each event in the transaction of what it tells of.

// logStep notes what an encounter's new step has done. Most steps do nothing that the log tells of, and write nothing.
func logStep(tx *store.Tx, at EncounterRecord, before *encounter.Encounter, changes []encounter.Change) error {
	if at.CanRedo {
		if err := tx.ShipsLog().DropAfter(KindEncounter, at.ID, at.Step-1); err != nil {
			return err
		}
	}
	e := at.State
	if e.Practice || e.Stage() == encounter.Prepared {
		return nil
	}
	event := shipslog.Event{Changes: shipslog.StepChanges(e, changes)}
	if moved := before.Stage() != e.Stage() || before.Started != e.Started; moved || before.ShowName != e.ShowName {
		event.Fight = fightEvent(e)
		event.Fight.OnlyName = !moved
	}
	if event.Fight == nil && len(event.Changes) == 0 {
		return nil
	}
	return tx.ShipsLog().AddForStep(KindEncounter, at.ID, at.Step, event)
}

// logAdded notes an encounter that comes into the library begun or ended.
func logAdded(tx *store.Tx, at EncounterRecord) error {
	return logStep(tx, at, &encounter.Encounter{}, nil)
}

func fightEvent(e *encounter.Encounter) *shipslog.Fight {
	return &shipslog.Fight{ShowName: e.ShowName, Seen: e.Started || e.Ending != nil, Ended: e.Ending != nil, Outcome: tracker.Outcome(e), Cast: e.Named()}
}

// logEdit notes an edit that has just been stored as a record's latest step, or as a part of it.
// The record had earlierSteps in force before, and has fewer where the edit has cancelled out the last.
func logEdit(tx *store.Tx, kind Kind, id string, earlierSteps, step int, changes []shipslog.Change) error {
	if err := tx.ShipsLog().DropAfter(kind, id, min(earlierSteps, step)); err != nil || step < earlierSteps || len(changes) == 0 {
		return err
	}
	return tx.ShipsLog().AddForStep(kind, id, step, shipslog.Event{Changes: changes})
}

func (r shipRules) edited(before, after Record[ship.Ship]) error {
	return logEdit(r.tx, KindShip, after.ID, before.Step, after.Step, shipslog.ShipChanges(before.Value, after.Value))
}

func (r personRules) edited(before, after Record[ship.Person]) error {
	return logEdit(r.tx, KindPerson, after.ID, before.Step, after.Step, shipslog.PersonChanges(before.Value, after.Value))
}

func (houseRules) edited(_, _ Record[*ship.RuleSet]) error { return nil }

// logNight notes what the game night that has just been added has healed.
func logNight(tx *store.Tx, campaign CampaignID, night GameNight) error {
	var event shipslog.Event
	for _, change := range night.People {
		event.Changes = append(event.Changes, shipslog.PersonChanges(change.From, change.To)...)
	}
	for _, change := range night.Ships {
		event.Changes = append(event.Changes, shipslog.ShipChanges(change.From, change.To)...)
	}
	if len(event.Changes) == 0 {
		return nil
	}
	return tx.ShipsLog().AddForNight(campaign, event)
}
