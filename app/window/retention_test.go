package window

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/ship"
)

func TestWhatIsKeptForAWhileIsEmptiedOnlyAfterAQuestion(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	lib := s.env.Library
	s.clock.tick(time.Now())
	s.Tap("Menu", "Back up and restore…", "Restore the backup of *")
	ships, err := lib.Ships.List()
	require.NoError(t, err)
	require.NoError(t, lib.Ships.Delete(ships[0].ID))
	ida, err := lib.People.Add(ship.Person{Name: "Ida"})
	require.NoError(t, err)
	require.NoError(t, lib.People.Delete(ida.Value.ID))

	s.Tap("Menu", "Back up and restore…", "Empty what is deleted", "Cancel")
	s.Sees("1 deleted ship and 1 deleted person", "1 backup from before a restore")
	s.Tap("Empty what is deleted", "Remove for good")
	assert.ErrorIs(t, lib.Ships.Restore(ships[0].ID), library.ErrNotFound)
	assert.ErrorIs(t, lib.People.Restore(ida.Value.ID), library.ErrNotFound)

	s.Tap("Menu", "Back up and restore…", "Empty the backups", "Remove for good")
	backups, err := library.ListBackups(lib.Dir())
	require.NoError(t, err)
	require.Len(t, backups, 1)
	assert.False(t, backups[0].Safety())
}

func TestARestoreLeavesTheLookOfThisScreen(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	s.clock.tick(time.Now())
	s.changeSettings(func(to *library.Settings) { to.Touch, to.TextScale = true, 1.15 })
	look := s.look.theme
	s.Tap("Menu", "Back up and restore…", "Restore the backup of *")
	s.Sees("The library is restored.")
	assert.Equal(t, look, s.look.theme)
}
