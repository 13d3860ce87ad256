package library

import (
	"errors"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// MakeRecurring is for a ship that should have carried over from an encounter that has ended. In one transaction it takes
// the ending back, makes the ship a record with the condition that it had, and ends the encounter again.
// The record is the library's design of that id. Where there is none, or that is recurring already, it is a new ship.
func (e Encounters) MakeRecurring(record EncounterRecord, who encounter.ID, designID string) (EncounterRecord, error) {
	ended := record.State
	if ended.Ending == nil {
		return EncounterRecord{}, errors.New("the encounter has not ended")
	}
	return write(e.library, func(tx *store.Tx) (_ EncounterRecord, err error) {
		if err := addToCampaignOf(tx, record.ID); err != nil {
			return record, err
		}
		for record.State.Ending != nil {
			if record, err = moveCursor(tx, record, stepBack); err != nil {
				return record, err
			}
		}
		c := record.State.Combatant(who)
		if c == nil || c.IsPerson() {
			return record, errors.New("that is no longer in the encounter")
		}
		shipID, err := addRecurring(tx, tracker.ShipIn(record.State, c), designID)
		if err != nil {
			return record, err
		}
		// The name and the notes can change after the end. The end is a step of its own, so that undoing it leaves the ship recurring.
		for _, commands := range [][]tracker.Command{{
			tracker.RenameEncounter{Name: ended.Name}, tracker.ShowName{On: ended.ShowName}, tracker.SetNotes{Notes: ended.Notes},
			tracker.SetTags{Tags: ended.Tags}, tracker.MakeRecurring{Who: who, ShipID: shipID},
		}, {tracker.End{}}} {
			var step Step
			if step.State, step.Log, err = tracker.Apply(record.State, commands...); err != nil {
				return record, err
			}
			current, err := tx.Encounters().Cursor(record.ID) // writing the ship may have outdated the record
			if record.Revision = current.Revision; err == nil {
				record, err = moveCursor(tx, record, step.commit)
			}
			if err != nil {
				return record, err
			}
		}
		return record, nil
	})
}

func addRecurring(tx *store.Tx, played ship.Ship, designID string) (id string, err error) {
	ships := shipsIn(tx)
	design, err := ships.get(designID)
	if errors.Is(err, ErrNotFound) || (err == nil && design.Value.Recurring) {
		played.Recurring = true
		added, err := ships.add(played.NewIDWithSameHull(), played)
		return added.ID, err
	}
	if err != nil {
		return "", err
	}
	if played.ID == "" {
		played = played.WithCrewIDsOf(design.Value)
	}
	recurring := design.Value.Clone()
	recurring.Recurring = true
	recurring.SetCondition(keepingNewAspects(recurring.Condition(), played.Condition()))
	for i, id := range recurring.CrewIDs() {
		member, was := &recurring.Crew[i], played.Member(id)
		if was != nil && member.ID == "" && was.ID == "" {
			condition := was.Condition()
			condition.Stunts = member.Condition().Stunts
			member.SetCondition(condition)
		}
	}
	_, err = ships.save(design, recurring, "")
	return design.ID, err
}

// keepingNewAspects is a played ship's condition with the design's aspects, which may have been edited since it joined.
func keepingNewAspects(design, played ship.Condition) ship.Condition {
	hidden := ship.Rewordings(played.Aspects, played.HiddenAspects, design.Aspects)
	for _, name := range design.HiddenAspects {
		if !slices.Contains(played.Aspects, name) {
			hidden = append(hidden, name)
		}
	}
	played.Aspects, played.HiddenAspects = design.Aspects, append(hidden, played.HiddenAspects...)
	return played
}
