package store

import (
	"io"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func errorOf[T any](_ T, err error) error { return err }

func TestABadArgumentIsRefusedAndStoresNothing(t *testing.T) {
	s := newLibrary(t)
	kestrel, record := add(s, cutter("Kestrel")), must(s.AddEncounter(battle(seeded(), 2, 0), nil))
	ended := endFight(s)
	var late EncounterAdder
	must(s.ImportThen(nil, nil, func(_ []Imported, add EncounterAdder) error { late = add; return nil }))
	before := everything(s)

	states := map[string]*encounter.Encounter{"none": nil}
	for name, spoil := range map[string]func(*encounter.Encounter){
		"unknown rules":  func(e *encounter.Encounter) { e.Rules = "chess" },
		"unknown option": func(e *encounter.Encounter) { e.Options.Escape = "never" },
		"negative round": func(e *encounter.Encounter) { e.Round = -1 },
		"negative pool":  func(e *encounter.Encounter) { e.GMPool = -1 },
		"negative bank":  func(e *encounter.Encounter) { e.Ending = &encounter.Ending{NextPool: -1} },
		"one id twice":   func(e *encounter.Encounter) { e.Combatants[1].ID = e.Combatants[0].ID },
		"too many":       func(e *encounter.Encounter) { *e = *battle(seeded(), encounter.MaxCombatants+1, 0) },
	} {
		states[name] = record.State.Clone()
		spoil(states[name])
	}
	for name, e := range states {
		assert.Error(t, errorOf(s.AddEncounter(e, nil)), name)
		assert.Error(t, errorOf(s.StartEncounter(e, nil)), name)
		assert.Error(t, errorOf(s.Commit(record, e, nil)), name)
		assert.Error(t, errorOf(s.ImportThen([]ship.Ship{cutter("Wren")}, nil, func(_ []Imported, add EncounterAdder) error {
			return errorOf(add(e, nil))
		})), name)
		assert.Error(t, errorOf(s.MakeRecurring(ended, kestrel, func(*encounter.Encounter, string) ([]Step, error) {
			return []Step{{State: e}}, nil
		})), name)
	}
	for i, err := range []error{
		errorOf(s.UpdateSettings(nil)),
		errorOf(s.UpdateSettings(func(s *Settings) { s.TextScale = -1 })),
		errorOf(s.UpdateSettings(func(s *Settings) { s.Window[1] = float32(math.NaN()) })),
		errorOf(s.UpdateSettings(func(s *Settings) { s.Options.Stress = "none" })),
		errorOf(s.AddShips(ship.Ship{})), errorOf(s.Import([]ship.Ship{{}}, nil)), errorOf(s.Clashes([]ship.Ship{{}})),
		errorOf(s.SaveShip(ship.Ship{}, 0, "")), errorOf(s.UndoShip("", 0)), errorOf(s.RedoShip("", 0)),
		errorOf(s.Undo(EncounterRecord{})), errorOf(s.Redo(EncounterRecord{})), errorOf(s.Log("", math.MinInt)),
		errorOf(s.MakeRecurring(ended, kestrel, nil)), errorOf(s.MakeRecurring(record, kestrel, nil)),
		errorOf(late(record.State, nil)),
		s.DeleteShips(kestrel.Ship.ID, ""), s.RestoreEncounter(""),
		s.Backup(nil), s.Restore(nil), s.Restore(WithLog(nil, nil)), Rescue(s.Dir(), nil),
		errorOf(new(Store).Ships()), new(Store).Backup(io.Discard), new(Store).Maintain(), new(Store).EmptySafetyBackups(),
	} {
		assert.Error(t, err, "call %d", i)
	}
	require.NoError(t, errorOf(s.ImportThen(nil, nil, nil)))
	assert.False(t, Matching("kestrel")(nil))
	listed := &ShipSummary{Name: "Kestrel", SortKey: ship.SortKey("Kestrel")}
	assert.Negative(t, ByName(nil, listed))
	assert.Positive(t, ByName(listed, nil))
	assert.Zero(t, ByName(nil, nil))
	assert.Equal(t, before, everything(s))
}
