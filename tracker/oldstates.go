package tracker

import (
	"drydock/data/encounter"
	"drydock/data/ship"
)

// KeepingHandChanges is a copy of a state of release 1 or 2 that notes what the GM had set by hand, so that WithRecords keeps it.
// Joined has each recurring ship as it joined.
func KeepingHandChanges(e *encounter.Encounter, joined map[encounter.ID]ship.Ship) *encounter.Encounter {
	e = e.Clone()
	for subject, actor := range e.Subjects() {
		c := e.Combatant(actor.Who)
		if original, found := joined[c.ID]; found && actor.Crew == 0 {
			e.Originals.Ships = withFirst(e.Originals.Ships, subject.ID, designOf(e, original))
		}
		if original, found := c.Old.PersonOnJoining(subject.ID); found && subject.Kind == encounter.PersonRecord {
			e.Originals.People = withFirst(e.Originals.People, subject.ID, personDesign(original))
		}
		if then, noted := e.ConditionOnJoining(actor); noted && e.Stage() == encounter.Prepared {
			e.Presets = append(e.Presets, encounter.ChangesBetween(subject, then, e.ConditionAt(actor))...)
		}
	}
	for i := range e.Combatants {
		e.Combatants[i].Old = nil
	}
	return e
}
