package store

import (
	"bytes"
	"encoding/json"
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
	require.NoError(t, restored.Restore(bytes.NewReader(frozenFile)))

	for _, s := range []*Store{openAt(t, dir), restored} {
		assertNoFieldIsDropped(t, s)
		assert.Equal(t, []string{"Borrowed Time", "Lucky Thimble"}, names(s))
		assert.Equal(t, "Gnat", must(s.DeletedShips())[0].Name)
		assert.Equal(t, Settings{Options: ship.Options{Stress: fate.Boxes}, Paper: "letter", TextScale: 1, Window: [2]float32{1280, 800}},
			must(s.Settings()))
		assert.Equal(t, 1, nextPool(s))

		record := must(s.Ship("borrowed-time"))
		assert.Equal(t, "Звезда Łódź 星風", record.Ship.Notes)
		record = must(s.RedoShip("borrowed-time", record.Revision))
		assert.Equal(t, "Undone", record.Ship.Notes)
		assertHoled(t, record.Ship)

		fight := must(s.Encounter(must(s.Encounters())[1].ID))
		assert.Len(t, must(s.Log(fight.ID, -1)), 4)
		fight = must(s.Undo(fight))
		assert.Equal(t, 1, fight.State.Combatants[0].Track(fate.Hull).Stress())
		assert.False(t, must(s.Ship("borrowed-time")).Ship.Damage.Any())
		assert.Equal(t, 5, must(s.Undo(fight)).State.Roll.Parties[encounter.Acting].Total())
	}
}

// assertNoFieldIsDropped catches a renamed field, which ordinary decoding would pass over in silence.
func assertNoFieldIsDropped(t *testing.T, s *Store) {
	t.Helper()
	strictly := func(document []byte, into any) {
		decoder := json.NewDecoder(bytes.NewReader(document))
		decoder.DisallowUnknownFields()
		assert.NoError(t, decoder.Decode(into))
	}
	for _, document := range must(column[[]byte](s.link, "SELECT document FROM ship_documents")) {
		strictly(document, new(ship.Ship))
	}
	steps := history{s.link, new(baseCache), must(s.Encounters())[0].ID}
	for _, step := range must(column[int](s.link, "SELECT step FROM steps")) {
		strictly(must(steps.document(step, must(steps.head(step)))), new(encounter.StoredState))
	}
}
