package window

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/screens/screentest"
	"drydock/app/window/widgets"
)

func (s sitting) willChoose(path string) { s.env.Files.SystemDialog = screentest.Choosing(path) }

func TestABackupIsRestoredAndTheRestoreUndone(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	backup := filepath.Join(t.TempDir(), "campaign.db")
	s.willChoose(backup)
	s.Tap("Menu", "Back up and restore…", "Back up to a file")
	require.NoError(t, addShip("Latecomer")(s.env.Library))

	s.willChoose(example("wren.ship.json"))
	s.Tap("Menu", "Back up and restore…", "Restore from a file")
	s.Sees("Nothing was restored")
	assert.Equal(t, []string{"Latecomer", "Mule"}, s.shipNames())

	s.willChoose(backup)
	s.Tap("Menu", "Back up and restore…", "Restore from a file")
	assert.Equal(t, []string{"Mule"}, s.shipNames())
	s.tapNotice("Undo")
	s.Sees("Latecomer")
}

func TestTheClockMakesABackupThatCanBeChosen(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	s.clock.tick(time.Now())
	require.NoError(t, addShip("Latecomer")(s.env.Library))
	s.Tap("Menu", "Back up and restore…", "Restore the backup of *")
	assert.Equal(t, []string{"Mule"}, s.shipNames())
}

const rubbish = "this was a library once"

func damage(t *testing.T, dir string) {
	require.NoError(t, os.WriteFile(filepath.Join(dir, "drydock.db"), []byte(rubbish), 0o644))
}

func requireKept(t *testing.T, pattern string) {
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.Len(t, paths, 1)
	content, err := os.ReadFile(paths[0])
	require.NoError(t, err)
	require.Equal(t, rubbish, string(content))
}

func TestADamagedLibraryIsLeftAloneUntilTheLatestBackupIsChosen(t *testing.T) {
	dir := t.TempDir()
	elsewhere(t, dir, addShip("Survivor"))
	elsewhere(t, dir, (*library.Library).Maintain)
	damage(t, dir)
	s := sit(t, dir)
	s.clock.tick(time.Now())
	s.Sees("The library is damaged", "not a Drydock library")
	requireKept(t, filepath.Join(dir, "drydock.db"))

	s.Tap("Restore the latest backup")
	s.Sees("Survivor")
	requireKept(t, filepath.Join(dir, "damaged-*", "drydock.db"))
}

func TestDamageThatIsFoundWhileRunningOffersTheBackupsOnce(t *testing.T) {
	dir := t.TempDir()
	elsewhere(t, dir, addShip("Survivor"))
	elsewhere(t, dir, (*library.Library).Maintain)
	s := sit(t, dir)
	path := filepath.Join(dir, "drydock.db")
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	clear(content[len(content)/2:])
	require.NoError(t, os.WriteFile(path, content, 0o644))

	s.clock.tick(time.Now())
	s.clock.tick(time.Now().Add(2 * maintenanceInterval))
	s.Sees("The library is damaged")
	assert.Len(t, s.Window.Canvas().Overlays().List(), 1)
	s.Tap("Restore the backup of *")
	s.Sees("The library is restored.", "Survivor")
	assert.NoError(t, addShip("Newcomer")(s.env.Library))
}

func TestWithNoBackupAnEmptyLibraryCanBeStarted(t *testing.T) {
	dir := t.TempDir()
	damage(t, dir)
	s := sit(t, dir)
	assert.NotContains(t, s.Text(), "latest backup")
	s.Tap("Start an empty library", "Encounters")
	assert.Empty(t, s.shipNames())
	requireKept(t, filepath.Join(dir, "damaged-*", "drydock.db"))
}

func TestANewerLibraryIsRefused(t *testing.T) {
	dir := t.TempDir()
	elsewhere(t, dir, addShip("From the future"))
	db, err := sql.Open("sqlite3", filepath.Join(dir, "drydock.db"))
	require.NoError(t, err)
	_, err = db.Exec("PRAGMA user_version = 9999")
	require.NoError(t, err)
	require.NoError(t, db.Close())

	s := sit(t, dir)
	s.Sees("needs a newer Drydock")
	assert.NotContains(t, s.Text(), "Restore")
}

func TestAFolderThatCannotBeUsedCanBeTriedAgain(t *testing.T) {
	obstacle := filepath.Join(t.TempDir(), "file")
	require.NoError(t, os.WriteFile(obstacle, nil, 0o644))
	s := sit(t, filepath.Join(obstacle, "library"))
	s.Tap("Try again")
	s.Sees("The library cannot be opened", "It still cannot be opened.")

	require.NoError(t, os.Remove(obstacle))
	s.Tap("Try again")
	s.InView("Ships", "Encounters")
}

// tapNotice taps the last button of that name, which is the one in the notices strip.
func (s sitting) tapNotice(name string) {
	var last *widgets.Button
	s.Walk(func(object fyne.CanvasObject) {
		if button, ok := object.(*widgets.Button); ok && button.Caption() == name {
			last = button
		}
	})
	require.NotNil(s.TB, last)
	test.Tap(last)
	s.follow()
}
