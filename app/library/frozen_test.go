package library

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

func TestTheFrozenLibraryOpensWhole(t *testing.T) {
	frozenFile := must(os.ReadFile("testdata/library-v1.db"))
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, fileName), frozenFile, 0o600))
	restored := newLibrary(t)
	require.NoError(t, restored.Backups.Restore(bytes.NewReader(frozenFile)))

	for _, s := range []*Library{openAt(t, dir), restored} {
		assert.Equal(t, []string{"Borrowed Time", "Lucky Thimble"}, names(s))
		assert.Equal(t, "Gnat", must(s.Ships.Deleted())[0].Name)
		assert.Equal(t, Settings{Options: ship.Options{Stress: fate.Boxes}, Paper: "letter", TextScale: 1, Window: [2]float32{1280, 800}},
			must(s.Settings.Get()))
		assert.Equal(t, 1, nextPool(s))

		record := must(s.Ships.Get("borrowed-time"))
		assert.Equal(t, "Звезда Łódź 星風", record.Value.Notes)
		record = must(s.Ships.Redo("borrowed-time", record.Revision))
		assert.Equal(t, "Undone", record.Value.Notes)
		assertHoled(t, record.Value)

		fight := must(s.Encounters.Get(must(s.Encounters.List())[1].ID))
		assert.Len(t, must(s.Encounters.Log(fight.ID, -1)), 4)
		fight = must(s.Encounters.Undo(fight))
		assert.Equal(t, 1, fight.State.Combatants[0].Track(fate.Hull).Stress())
		assert.Len(t, fight.State.Away, 1, "the library's ship is not as this fight left it")
		assertHoled(t, must(s.Ships.Get("borrowed-time")).Value)
		assert.Equal(t, 5, must(s.Encounters.Undo(fight)).State.Roll.Parties[encounter.Acting].Total())
	}
}
