package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEmptyingLeavesTheCampaignWhole(t *testing.T) {
	s := newLibrary(t)
	gone, kept := veteran(s).Value.ID, veteran(s).Value.ID
	ended := endFight(s, gone, kept)
	require.NoError(t, s.Ships.Delete(gone))
	require.NoError(t, s.Encounters.Delete(endFight(s).ID))

	require.NoError(t, s.EmptyDeleted())
	assert.Empty(t, must(s.Encounters.Deleted()))
	assert.ErrorIs(t, s.Ships.Restore(gone), ErrNotFound)
	assert.NotEmpty(t, backupOf(t, s), "it passes every check")
	must(s.Settings.Update(func(s *Settings) { s.Paper = "letter" }))
	must(s.Encounters.Undo(ended))
	assert.False(t, must(s.Ships.Get(kept)).Value.Damage.Any())
	assert.Equal(t, 2, nextPool(s), "the points that the removed encounter left")
	assert.Zero(t, nextPool(s))
}
