package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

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
func daysAgo(days int) time.Time { return time.Now().AddDate(0, 0, -days) }

func deleteShipAt(t *testing.T, s *Store, name string, when time.Time) {
	record := add(s, cutter(name))
	require.NoError(t, s.Write(func(tx *Tx) error {
		return errors.Join(tx.Ships().Edits().Put(record.ID, 1, Edit[ship.Ship]{}), tx.Ships().setDeleted([]string{record.ID}, when.UnixNano()))
	}))
}

func deletedNames(s *Store) (found []string) {
	for _, entry := range listed(s, func(tx *Tx) ([]ShipSummary, error) { return tx.Ships().Deleted() }) {
		found = append(found, entry.Name)
	}
	return found
}

func TestWhatIsDeletedGoesAfterItsTimeButNeverAtOnce(t *testing.T) {
	s := newLibrary(t)
	add(s, cutter("Kept"))
	deleteShipAt(t, s, "Ancient", daysAgo(1000))
	deleteShipAt(t, s, "Recent", daysAgo(RetentionDays-1))
	require.NoError(t, s.expire(daysAgo(RetentionDays+1)))
	require.NoError(t, s.expire(daysAgo(2)))
	assert.Equal(t, []string{"Recent", "Ancient"}, deletedNames(s), "the count began when this release first saw them")
	backup := backupOf(t, s)

	require.NoError(t, s.Maintain())
	assert.Equal(t, []string{"Recent"}, deletedNames(s))
	assert.Equal(t, []string{"Kept"}, names(s))

	require.NoError(t, s.Restore(strings.NewReader(backup)))
	require.NoError(t, s.Maintain())
	require.NoError(t, s.Maintain())
	assert.Equal(t, []string{"Recent", "Ancient"}, deletedNames(s), "what a restore brings back has its time again")
}

func TestSafetyBackupsGoAfterTheirTimeButForTheLatest(t *testing.T) {
	s := newLibrary(t)
	require.NoError(t, os.Mkdir(filepath.Join(s.Dir(), backupFolder), 0o755))
	for reason, ages := range map[string][]int{beforeRestore: {1, 2, 3, 80, 100}, beforeUpgrade: {200, 300, 400, 500}, automatic: {600}} {
		for _, age := range ages {
			require.NoError(t, os.WriteFile(backupPath(s.Dir(), daysAgo(age), reason), nil, 0o644))
		}
	}
	ages := func() (days []int) {
		for _, backup := range must(Backups(s.Dir())) {
			days = append(days, int(time.Since(backup.Taken).Round(24*time.Hour).Hours()/24))
		}
		return days
	}
	require.NoError(t, s.expire(daysAgo(RetentionDays+1)))
	require.NoError(t, s.Maintain())
	assert.Equal(t, []int{1, 2, 3, 80, 200, 300, 400, 600}, ages())
	require.NoError(t, s.EmptySafetyBackups())
	assert.Equal(t, []int{600}, ages())
}
