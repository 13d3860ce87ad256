package store

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func TestShipsAreListedByFoldedName(t *testing.T) {
	s := newLibrary(t)
	free := ship.New("zephyr", ship.Opera)
	records := must(s.AddShips(free, cutter("Łódź"), cutter("Éclair"), cutter("Mule")))
	s = restart(t, s)

	assert.Equal(t, []string{"Éclair", "Łódź", "Mule", "zephyr"}, names(s))
	list := must(s.Ships())
	assert.Equal(t, records[1].Summary(), list[1])
	assert.Equal(t, records[0].Summary(), list[3])
	assert.Equal(t, "lodz\nplayers\nretired customs cutter\nada", list[1].Search)
	assert.Equal(t, []int{3, 0}, []int{list[1].Level, list[3].Level})
	assert.Equal(t, records[1], must(s.Ship(records[1].Ship.ID)))
}

func TestADuplicateSharesNothing(t *testing.T) {
	s := newLibrary(t)
	original := add(s, cutter("Kestrel"))
	duplicate := edited(s, add(s, original.Ship), "", func(s *ship.Ship) { s.Ratings[ship.Thrust] = 1 })

	assert.NotEqual(t, original.Ship.ID, duplicate.Ship.ID)
	assert.Equal(t, original, must(s.Ship(original.Ship.ID)))
}

func TestAnInvalidShipIsRefusedAndAnIllegalOneSaved(t *testing.T) {
	s := newLibrary(t)
	_, err := s.AddShips(cutter("Fine"), cutter(strings.Repeat("x", 201)))
	require.ErrorContains(t, err, "ship 2 of 2: the name has 201 characters")
	assert.Empty(t, names(s))

	record := edited(s, add(s, cutter("Kestrel")), "", func(s *ship.Ship) { s.Ratings[ship.Cargo] = 9 })
	assert.Equal(t, 9, record.Ship.Ratings[ship.Cargo])
	record.Ship.Name = " "
	_, err = s.SaveShip(record.Ship, record.Revision, "")
	assert.ErrorContains(t, err, "no name")
}

func TestUndoAndRedoSurviveARestart(t *testing.T) {
	s := newLibrary(t)
	first := add(s, cutter("Kestrel"))
	id := first.Ship.ID
	record := edited(s, edited(s, first, "", notes("one")), "", notes("two"))
	record = must(s.UndoShip(id, record.Revision))
	s = restart(t, s)

	record = edited(s, record, "", func(*ship.Ship) {})
	assert.True(t, record.CanRedo, "an unchanged ship is no step")
	record = must(s.UndoShip(id, record.Revision))
	assert.Equal(t, first.Ship, record.Ship)
	_, err := s.UndoShip(id, record.Revision)
	require.ErrorIs(t, err, errNothingToUndo)

	record = must(s.RedoShip(id, record.Revision))
	assert.Equal(t, "one", record.Ship.Notes)
	record = edited(s, record, "", notes("three"))
	_, err = s.RedoShip(id, record.Revision)
	assert.ErrorIs(t, err, errNothingToRedo)
}

func TestTypingInOneFieldIsOneStep(t *testing.T) {
	s := newLibrary(t)
	record := add(s, cutter("Kestrel"))
	for _, text := range []string{"a", "ab", "abc"} {
		record = edited(s, record, "notes", notes(text))
	}
	record = edited(s, record, "name", func(s *ship.Ship) { s.Name = "Kestrel II" })
	record = must(s.UndoShip(record.Ship.ID, record.Revision))
	record = edited(s, record, "notes", notes("abcd"))

	record = must(s.UndoShip(record.Ship.ID, record.Revision))
	assert.Equal(t, "abc", record.Ship.Notes, "typing after an undo is a new step")
	record = must(s.UndoShip(record.Ship.ID, record.Revision))
	assert.Empty(t, record.Ship.Notes)

	record = edited(s, edited(s, record, "notes", notes("x")), "notes", notes(""))
	assert.False(t, record.CanUndo, "typed and rubbed out")
}

func TestAStaleRevisionWritesNothing(t *testing.T) {
	s := newLibrary(t)
	other := openAt(t, s.Dir())
	stale := add(s, cutter("Kestrel"))
	theirs := edited(other, stale, "", notes("theirs"))

	_, err := s.SaveShip(stale.Ship, stale.Revision, "")
	require.ErrorIs(t, err, ErrConflict)
	_, err = s.UndoShip(stale.Ship.ID, stale.Revision)
	require.ErrorIs(t, err, ErrConflict)
	assert.Equal(t, theirs, must(s.Ship(stale.Ship.ID)))
}

func TestDeletedShipsComeBackWithTheirHistory(t *testing.T) {
	s := newLibrary(t)
	record := edited(s, add(s, cutter("Kestrel")), "", notes("one"))
	id := record.Ship.ID
	require.ErrorIs(t, s.DeleteShips(id, "unknown"), ErrNotFound)
	require.Len(t, names(s), 1, "all or nothing")

	require.NoError(t, s.DeleteShips(id))
	s = restart(t, s)
	assert.Empty(t, names(s))
	assert.Equal(t, []ShipSummary{record.Summary()}, must(s.DeletedShips()))
	_, err := s.SaveShip(record.Ship, record.Revision, "")
	require.ErrorIs(t, err, ErrNotFound)

	require.NoError(t, s.RestoreShips(id))
	assert.Equal(t, record, must(s.Ship(id)))
}

func TestSettingsKeepAnotherProcessesChoices(t *testing.T) {
	s := newLibrary(t)
	assert.Equal(t, Settings{TextScale: 1}, must(s.Settings()))
	must(openAt(t, s.Dir()).UpdateSettings(func(s *Settings) { s.Paper = "letter" }))
	must(s.UpdateSettings(func(s *Settings) { s.Options.Bulk, s.Window = true, [2]float32{1280, 800} }))

	want := Settings{Paper: "letter", TextScale: 1, Options: ship.Options{Bulk: true}, Window: [2]float32{1280, 800}}
	assert.Equal(t, want, must(restart(t, s).Settings()))
}

func TestChangedTellsOfOthersWritesOnly(t *testing.T) {
	s := newLibrary(t)
	other := openAt(t, s.Dir())
	add(s, cutter("Mine"))
	require.NoError(t, s.Maintain())
	assert.False(t, must(s.Changed()))

	add(other, cutter("Theirs"))
	assert.True(t, must(s.Changed()))
	assert.False(t, must(s.Changed()))
}

func TestOddFolderNames(t *testing.T) {
	for _, name := range []string{"what?mode=ro", "no #1", "100%20", "it's \"ours\"", "Звезда 星風", "file:a&b"} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), name, "deeper")
			s := openAt(t, dir)
			add(s, cutter("Kestrel"))
			require.NoError(t, s.Maintain())
			require.NoError(t, s.Restore(strings.NewReader(backupOf(t, s))))

			assert.Equal(t, []string{"Kestrel"}, names(restart(t, s)))
			assert.FileExists(t, filepath.Join(dir, "drydock.db"))
			assert.Len(t, must(Backups(dir)), 2)
		})
	}
}

func backupOf(t testing.TB, s *Store) string {
	t.Helper()
	var backup strings.Builder
	require.NoError(t, s.Backup(&backup))
	return backup.String()
}
