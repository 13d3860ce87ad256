package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func veteran(s *Store) ShipRecord {
	kestrel := cutter("Kestrel")
	kestrel.Recurring = true
	return add(s, kestrel)
}

// endFight plays an encounter that holes the ships, leaves Ada one fate point, and banks two.
func endFight(s *Store, ids ...string) EncounterRecord {
	record := must(s.AddEncounter(battle(seeded(), 1, 0), nil))
	over := record.State.Clone()
	over.Ending = &encounter.Ending{NextPool: 2}
	for _, id := range ids {
		over.Ending.Carries = append(over.Ending.Carries,
			encounter.Carry{ShipID: id, Damage: ship.Damage{Mild: "Holed tank"}, FatePoints: map[string]int{"Ada": 1}})
	}
	return must(s.Commit(record, over, nil))
}

func nextPool(s *Store) int { return must(s.StartEncounter(battle(seeded(), 1, 0), nil)).State.GMPool }

func assertHoled(t *testing.T, s ship.Ship) {
	t.Helper()
	assert.Equal(t, ship.Damage{Mild: "Holed tank"}, s.Damage)
	assert.Equal(t, 1, s.Crew[0].FatePoints)
}

func TestAnEndingIsAppliedAndRevertedOnce(t *testing.T) {
	s := newLibrary(t)
	kestrel := veteran(s).Ship
	record := play(s, seeded(), endFight(s, kestrel.ID), 1)
	assert.True(t, must(s.Ships())[0].Damaged)
	assert.True(t, must(s.Encounters())[0].Ended)
	record = must(s.Undo(record))

	for range 2 {
		assertHoled(t, must(s.Ship(kestrel.ID)).Ship)
		s = restart(t, s)
		record = must(s.Undo(record))
		assert.Equal(t, kestrel, must(s.Ship(kestrel.ID)).Ship)
		assert.Zero(t, nextPool(s))
		record = must(s.Redo(record))
	}
	assert.Equal(t, 2, nextPool(s))
}

func TestBankedPointsAreDrawnOnce(t *testing.T) {
	s := newLibrary(t)
	record := endFight(s)
	fresh := battle(seeded(), 1, 0)
	assert.Zero(t, must(s.AddEncounter(fresh, nil)).State.GMPool)

	started := must(s.StartEncounter(fresh, nil))
	assert.Equal(t, 2, must(s.Encounter(started.ID)).State.GMPool)
	assert.Contains(t, must(s.Log(started.ID, -1))[0].Text, "gains 2 fate points")
	assert.Zero(t, fresh.GMPool, "the caller's state is left alone")

	record = must(s.Undo(must(s.Redo(must(s.Undo(record))))))
	endFight(s)
	assert.Equal(t, 2, nextPool(s), "one encounter's undo takes nothing from another")
	must(s.Redo(record))
	assert.Zero(t, nextPool(s))
}

func TestAnEndingPassesOverOtherShips(t *testing.T) {
	s := newLibrary(t)
	design, deleted := add(s, cutter("Talon")), veteran(s)
	require.NoError(t, s.DeleteShips(deleted.Ship.ID))
	record := endFight(s, design.Ship.ID, deleted.Ship.ID, "unknown")
	require.NoError(t, s.RestoreShips(deleted.Ship.ID))
	must(s.Undo(record))

	assert.Equal(t, design, must(s.Ship(design.Ship.ID)))
	assert.Equal(t, deleted, must(s.Ship(deleted.Ship.ID)))
}

func TestACopyOfAnEndedEncounterCarriesNothing(t *testing.T) {
	s := newLibrary(t)
	kestrel := veteran(s).Ship
	record := endFight(s, kestrel.ID)
	must(s.Undo(record))

	duplicate := play(s, seeded(), must(s.AddEncounter(record.State, nil)), 1)
	must(s.Redo(must(s.Undo(duplicate))))
	assert.Equal(t, kestrel, must(s.Ship(kestrel.ID)).Ship)
	assert.Zero(t, nextPool(s))
}

func TestUndoingAnEditKeepsWhatAnEndingWroteSince(t *testing.T) {
	for name, change := range map[string]func(*ship.Ship){
		"notes":        notes("refitted"),
		"crew renamed": func(s *ship.Ship) { s.Crew[0].Name = "Ada" },
	} {
		t.Run(name, func(t *testing.T) {
			s := newLibrary(t)
			first := veteran(s)
			if name == "crew renamed" {
				first = edited(s, first, "", func(s *ship.Ship) { s.Crew[0].Name = "Adda" })
			}
			id := first.Ship.ID
			stale := edited(s, first, "field", change)
			endFight(s, id)
			_, err := s.SaveShip(stale.Ship, stale.Revision, "")
			require.ErrorIs(t, err, ErrConflict, "an open editor must not write the old damage back")

			holed := must(s.Ship(id))
			record := edited(s, holed, "field", notes("typed later"))
			record = must(s.UndoShip(id, record.Revision))
			assert.Equal(t, holed.Ship, record.Ship)
			record = must(s.UndoShip(id, record.Revision))
			assertHoled(t, record.Ship)
			assert.Equal(t, first.Summary().Search, record.Summary().Search)
			assert.Empty(t, record.Ship.Notes)
			assert.Equal(t, holed.Ship, must(s.RedoShip(id, record.Revision)).Ship)
		})
	}
}

func TestARepairCanBeUndone(t *testing.T) {
	s := newLibrary(t)
	id := veteran(s).Ship.ID
	endFight(s, id)
	record := edited(s, must(s.Ship(id)), "", func(s *ship.Ship) { s.Damage = ship.Damage{} })
	assertHoled(t, must(s.UndoShip(id, record.Revision)).Ship)
}

func TestUndoingAnEndingKeepsLaterEdits(t *testing.T) {
	s := newLibrary(t)
	kestrel := veteran(s).Ship
	fight := endFight(s, kestrel.ID)
	edited(s, must(s.Ship(kestrel.ID)), "", notes("refitted"))
	must(s.Undo(fight))

	record := must(s.Ship(kestrel.ID))
	assert.Equal(t, "refitted", record.Ship.Notes)
	assert.Equal(t, kestrel, must(s.UndoShip(kestrel.ID, record.Revision)).Ship, "the damage does not return with the old notes")
}
