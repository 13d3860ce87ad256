package window

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
	"drydock/data/store"
)

func TestWhatIsKeptForAWhileIsEmptiedOnlyAfterAQuestion(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	library := s.desk.Store
	s.tick(time.Now())
	s.Tap("Menu", "Back up and restore…", "Restore the backup of *")
	ships, err := library.Ships()
	require.NoError(t, err)
	require.NoError(t, library.DeleteShips(ships[0].ID))
	ida, err := library.AddPerson(ship.Person{Name: "Ida"})
	require.NoError(t, err)
	require.NoError(t, library.DeletePerson(ida.Person.ID))

	s.Tap("Menu", "Back up and restore…", "Empty what is deleted", "Cancel")
	s.Sees("1 deleted ship and 1 deleted person", "1 backup from before a restore")
	s.Tap("Empty what is deleted", "Remove for good")
	assert.ErrorIs(t, library.RestoreShips(ships[0].ID), store.ErrNotFound)
	assert.ErrorIs(t, library.RestorePerson(ida.Person.ID), store.ErrNotFound)

	s.Tap("Menu", "Back up and restore…", "Empty the backups", "Remove for good")
	backups, err := store.Backups(library.Dir())
	require.NoError(t, err)
	require.Len(t, backups, 1)
	assert.False(t, backups[0].Safety())
}

func TestARestoreLeavesTheLookOfThisScreen(t *testing.T) {
	s := sit(t, t.TempDir(), example("mule.ship.json"))
	s.tick(time.Now())
	s.desk.UpdateSettings(func(to *store.Settings) { to.Touch, to.TextScale = true, 1.15 })
	look := s.look
	s.Tap("Menu", "Back up and restore…", "Restore the backup of *")
	s.Sees("The library is restored.")
	assert.Equal(t, look, s.look)
}
