package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func addFleet(s *Store, count int) []ShipRecord {
	random := seeded()
	ships := make([]ship.Ship, count)
	for i := range ships {
		ships[i] = cutter(fmt.Sprint(gibberish(random, 10), i))
		ships[i].Tags = append(ships[i].Tags, fmt.Sprint("fleet ", i%20))
	}
	return must(s.AddShips(ships...))
}

// everything is all that a user can read from a library, revisions aside.
func everything(s *Store) []any {
	all := []any{must(s.Settings()), must(s.Encounters()), must(s.DeletedEncounters()), len(must(s.DeletedShips()))}
	for _, summary := range must(s.Ships()) {
		record := must(s.Ship(summary.ID))
		record.Revision, summary.Revision = 0, 0
		all = append(all, summary, record)
	}
	for _, summary := range must(s.Encounters()) {
		record := must(s.Encounter(summary.ID))
		record.Revision = 0
		all = append(all, record, must(s.Log(summary.ID, -1)))
	}
	return all
}

func TestAWholeLibraryGoesThroughBackupAndRestore(t *testing.T) {
	s, random := newLibrary(t), seeded()
	ships := addFleet(s, 500)
	annotated := edited(s, ships[0], "", notes("Звезда 星風"))
	require.NoError(t, s.DeleteShips(ships[1].Ship.ID))
	for range 49 {
		must(s.Undo(play(s, random, must(s.AddEncounter(battle(random, 4, 0), nil)), 3)))
	}
	kestrel := veteran(s).Ship
	ended := endFight(s, kestrel.ID)
	must(s.UpdateSettings(func(s *Settings) { s.Paper = "letter" }))

	target := newLibrary(t)
	add(target, cutter("Replaced"))
	require.NoError(t, target.Restore(strings.NewReader(backupOf(t, s))))
	target = restart(t, target)
	assert.Len(t, names(target), 500)
	assert.Len(t, must(target.Encounters()), 50)
	assert.Equal(t, everything(s), everything(target))

	id := annotated.Ship.ID
	assert.Equal(t, ships[0].Ship, must(target.UndoShip(id, must(target.Ship(id)).Revision)).Ship)
	must(target.Undo(must(target.Encounter(ended.ID))))
	assert.Equal(t, kestrel, must(target.Ship(kestrel.ID)).Ship)

	safety := must(Backups(target.Dir()))[0]
	assert.Equal(t, "before restore", safety.Reason)
	require.NoError(t, target.Restore(strings.NewReader(string(must(os.ReadFile(safety.Path))))))
	assert.Equal(t, []string{"Replaced"}, names(target))
}

func TestNoRevisionOutlivesARestore(t *testing.T) {
	for name, restore := range map[string]func(*Store, string) error{
		"restore": func(s *Store, backup string) error { return s.Restore(strings.NewReader(backup)) },
		"rescue":  func(s *Store, backup string) error { return Rescue(s.Dir(), strings.NewReader(backup)) },
	} {
		t.Run(name, func(t *testing.T) {
			window := newLibrary(t)
			kestrel, fight := add(window, cutter("Kestrel")), must(window.AddEncounter(battle(seeded(), 2, 0), nil))
			backup := backupOf(t, window)
			later := edited(window, kestrel, "", notes("later"))
			require.NoError(t, restore(openAt(t, window.Dir()), backup))

			assert.True(t, must(window.Changed()))
			for _, stale := range []ShipRecord{kestrel, later} {
				_, err := window.SaveShip(stale.Ship, stale.Revision, "")
				require.ErrorIs(t, err, ErrConflict)
			}
			_, err := window.Commit(fight, fight.State, nil)
			require.ErrorIs(t, err, ErrConflict)

			add(window, cutter("Mule"))
			assert.Equal(t, []string{"Kestrel", "Mule"}, names(restart(t, window)))
		})
	}
}

func TestABadBackupTouchesNothing(t *testing.T) {
	s := newLibrary(t)
	addFleet(s, 50)
	edited(s, add(s, cutter("Kestrel")), "", notes("one"))
	play(s, seeded(), must(s.AddEncounter(battle(seeded(), 2, 0), nil)), 3)
	good, before := backupOf(t, s), everything(s)
	altered := func(query string) string {
		path := filepath.Join(t.TempDir(), "backup")
		require.NoError(t, os.WriteFile(path, []byte(good), 0o600))
		tamper(t, path, query)
		return string(must(os.ReadFile(path)))
	}
	for _, bad := range []struct{ file, reason string }{
		{"", "not a Drydock library"},
		{`{"name": "Kestrel"}`, "not a Drydock library"},
		{altered("PRAGMA application_id = 7"), "not a Drydock library"},
		{good[:len(good)/2], "missing or garbled"},
		{good[:4096] + strings.Repeat("x", 4096) + good[8192:], "garbled"},
		{strings.ReplaceAll(good, `"thrust":4`, `"thrust":5`), "ship cannot be read"},
		{altered("UPDATE ship_edits SET edit = x'00'"), "edit cannot be read"},
		{altered("UPDATE steps SET snapshot = x'00' WHERE step = 1"), "encounter cannot be read"},
		{altered("DELETE FROM steps WHERE step = 2"), "step of an encounter is missing"},
		{altered("DELETE FROM ship_documents"), "document is missing"},
		{altered("DROP TABLE settings"), "tables are not a library's"},
		{altered("PRAGMA user_version = 99"), "newer Drydock"},
		{altered("UPDATE steps SET version = 99"), "newer Drydock"},
	} {
		err := s.Restore(strings.NewReader(bad.file))
		require.ErrorContains(t, err, bad.reason)
		assert.NotErrorAs(t, err, new(*DamagedError), "the library is not the damaged one")
		require.ErrorContains(t, Rescue(s.Dir(), strings.NewReader(bad.file)), bad.reason)
	}
	assert.False(t, must(s.Changed()))
	assert.Equal(t, before, everything(s))
	assert.Empty(t, must(filepath.Glob(filepath.Join(s.Dir(), scratchPrefix+"*"))))
}

func age(t *testing.T, s *Store, by time.Duration) {
	t.Helper()
	for _, backup := range must(Backups(s.Dir())) {
		require.NoError(t, os.Rename(backup.Path, backupPath(s.Dir(), backup.Taken.Add(-by), backup.Reason)))
	}
}

func TestAnAutomaticBackupIsMadeOnlyWhenDue(t *testing.T) {
	s := newLibrary(t)
	afterMaintenance := func() int {
		require.NoError(t, s.Maintain())
		return len(must(Backups(s.Dir())))
	}
	assert.Equal(t, 0, afterMaintenance(), "nothing to keep")
	add(s, cutter("Kestrel"))
	assert.Equal(t, 1, afterMaintenance())
	add(s, cutter("Mule"))
	assert.Equal(t, 1, afterMaintenance(), "too soon")
	age(t, s, 2*time.Hour)
	assert.Equal(t, 2, afterMaintenance())

	age(t, s, 2*time.Hour)
	tamper(t, s.path(), "UPDATE ships SET revision = ?", time.Now().Add(-3*time.Hour).UnixNano())
	assert.Equal(t, 2, afterMaintenance(), "idle since the last")
	age(t, s, -1000*time.Hour)
	assert.Equal(t, 3, afterMaintenance(), "the others are dated in the future")
}

func TestRotationKeepsTheLatestAndOneADay(t *testing.T) {
	s := newLibrary(t)
	add(s, cutter("Kestrel"))
	require.NoError(t, os.Mkdir(filepath.Join(s.Dir(), backupFolder), 0o755))
	at := func(day, hour int) time.Time { return time.Date(2020, time.June, day, hour, 0, 0, 0, time.Local) }
	for day := 1; day <= 10; day++ {
		for _, hour := range []int{9, 12, 15} {
			require.NoError(t, os.WriteFile(backupPath(s.Dir(), at(day, hour), automatic), nil, 0o600))
		}
	}
	require.NoError(t, os.WriteFile(backupPath(s.Dir(), at(1, 1), beforeUpgrade), nil, 0o600))
	abandoned, inUse := must(os.MkdirTemp(s.Dir(), scratchPrefix)), must(os.MkdirTemp(s.Dir(), scratchPrefix))
	require.NoError(t, os.Chtimes(abandoned, at(1, 1), at(1, 1)))
	require.NoError(t, s.Maintain())

	var kept []time.Time
	for _, backup := range must(Backups(s.Dir()))[1:] {
		kept = append(kept, backup.Taken)
	}
	assert.Equal(t, []time.Time{at(10, 15), at(10, 12), at(9, 15), at(8, 15), at(7, 15), at(6, 15), at(5, 15), at(1, 1)}, kept)
	assert.NoDirExists(t, abandoned)
	assert.DirExists(t, inUse)
}

func TestChoresRunBesidePlay(t *testing.T) {
	s := newLibrary(t)
	record := must(s.AddEncounter(battle(seeded(), 4, 0), nil))
	var chores sync.WaitGroup
	for range 3 {
		chores.Go(func() { assert.NoError(t, errors.Join(s.Maintain(), s.Backup(new(strings.Builder)))) })
	}
	record = play(s, seeded(), record, 60)
	chores.Wait()
	assert.Equal(t, record, must(s.Encounter(record.ID)))
}
