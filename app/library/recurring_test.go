package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

func TestMakeRecurringOverwritesNothing(t *testing.T) {
	for name, want := range map[string]int{"a design": 1, "deleted": 1, "recurring since": 2} {
		t.Run(name, func(t *testing.T) {
			s := newLibrary(t)
			design := add(s, cutter("Kestrel"))
			record := endFight(s, design.ID)
			switch name {
			case "deleted":
				require.NoError(t, s.Ships.Delete(design.ID))
			case "recurring since":
				design = edited(s, design, "", func(k *ship.Ship) { k.Recurring, k.Damage.Severe = true, "Broken spine" })
				defer func() { assert.Equal(t, design, must(s.Ships.Get(design.ID))) }()
			}
			who, ships, stale := record.State.Combatants[1].ID, must(s.Ships.List()), record
			stale.Revision--
			_, err := s.Encounters.MakeRecurring(stale, who, design.ID)
			assert.ErrorIs(t, err, ErrConflict)
			assert.Equal(t, ships, must(s.Ships.List()))

			// The harm and the end were one step, so it is taken again before the end.
			record = do(s, must(s.Encounters.Undo(record)), tracker.TakeConsequence{Who: who, Slot: fate.Mild, Name: "Holed tank"},
				tracker.SetFatePoints{Actor: encounter.Actor{Who: who, Crew: 1}, Points: 1})
			record = must(s.Encounters.MakeRecurring(do(s, record, tracker.End{}), who, design.ID))
			assert.Len(t, must(s.Ships.List()), want)
			made := must(s.Ships.Get(record.State.Combatant(who).Ship.ID)).Value
			assert.True(t, made.Recurring)
			assertHoled(t, made)
			assert.Equal(t, encounter.Ended, record.State.Stage())
		})
	}
}

func TestListsPutNumbersInOrder(t *testing.T) {
	s, ordered := newLibrary(t), []string{"Talon 1", "talon 2", "Talon 10"}
	var ids, deleted []string
	for _, record := range must(s.Ships.AddAll(cutter("Talon 10"), cutter("talon 2"), cutter("Talon 1"))) {
		ids = append(ids, record.Value.ID)
	}
	assert.Equal(t, ordered, names(s))
	require.NoError(t, s.Ships.Delete(ids...))
	for _, entry := range must(s.Ships.Deleted()) {
		deleted = append(deleted, entry.Name)
	}
	assert.Equal(t, ordered, deleted)
}
