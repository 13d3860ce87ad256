package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func daysAgo(days int) time.Time { return time.Now().AddDate(0, 0, -days) }

func deleteShipAt(t *testing.T, s *Store, name string, when time.Time) {
	record := edited(s, add(s, cutter(name)), "", notes("With a history"))
	require.NoError(t, s.markDeleted("ships", []string{record.Ship.ID}, when.UnixNano(), errNoShip))
}

func deletedNames(s *Store) (found []string) {
	for _, entry := range must(s.DeletedShips()) {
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

func TestEmptyingLeavesTheCampaignWhole(t *testing.T) {
	s := newLibrary(t)
	gone, kept := veteran(s).Ship.ID, veteran(s).Ship.ID
	ended := endFight(s, gone, kept)
	require.NoError(t, s.DeleteShips(gone))
	require.NoError(t, s.DeleteEncounter(endFight(s).ID))

	require.NoError(t, s.EmptyDeleted())
	assert.Empty(t, must(s.DeletedEncounters()))
	assert.ErrorIs(t, s.RestoreShips(gone), ErrNotFound)
	assert.NotEmpty(t, backupOf(t, s), "it passes every check")
	must(s.UpdateSettings(func(s *Settings) { s.Paper = "letter" }))
	must(s.Undo(ended))
	assert.False(t, must(s.Ship(kept)).Ship.Damage.Any())
	assert.Equal(t, 2, nextPool(s), "the points that the removed encounter left")
	assert.Zero(t, nextPool(s))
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
