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
	"drydock/data/ship"
)

func TestCommitsAreSyncedInFull(t *testing.T) {
	s := newLibrary(t)
	assert.True(t, must(one[bool](s.conn, "PRAGMA fullfsync")))
	assert.Equal(t, 2, must(one[int](s.conn, "PRAGMA synchronous")))
}
func TestAFingerprintGoesByMeaningAndNeverChanges(t *testing.T) {
	spelt := ship.HouseRules{Name: "Ours", Budget: ship.HouseBudget{Base: 1, PerLevel: new(5)}, Ratings: []ship.HouseRating{{Key: ship.Thrust}}}
	assert.Equal(t, "4ece084d3ea3d22169007d69b15b323f", Fingerprint(spelt.Set()))
	assert.Equal(t, Fingerprint(spelt.Set()), Fingerprint(houseOf("Ours", 1)))
}
func houseOf(name string, points int) *ship.RuleSet {
	return ship.HouseRules{Name: name, Budget: ship.HouseBudget{Base: points}}.Set()
}

// BenchmarkBareCommit is the floor: one small row, as durably as the store writes.
func BenchmarkBareCommit(b *testing.B) {
	l := must(connect(filepath.Join(b.TempDir(), fileName), creating))
	defer l.close()
	require.NoError(b, l.exec("PRAGMA journal_mode = WAL; CREATE TABLE steps (snapshot BLOB)"))
	for b.Loop() {
		require.NoError(b, l.exec("INSERT INTO steps VALUES (randomblob(1000))"))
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
	for _, document := range must(column[[]byte](s.conn, "SELECT document FROM ship_documents")) {
		strictly(document, new(ship.Ship))
	}
	steps := history{s.conn, new(baseCache), listed(s, func(tx *Tx) ([]EncounterSummary, error) { return tx.Encounters().List() })[0].ID}
	for _, step := range must(column[int](s.conn, "SELECT step FROM steps")) {
		strictly(must(steps.document(step, must(steps.head(step)))), new(encounter.StoredState))
	}
}

func TestNoFieldOfTheFrozenLibraryIsDropped(t *testing.T) {
	s := newLibrary(t)
	require.NoError(t, s.Restore(bytes.NewReader(must(os.ReadFile("../../app/library/testdata/library-v1.db")))))
	assertNoFieldIsDropped(t, s)
}

func TestRemarshallingFindsAShipWhoseFieldsWereInAnotherOrder(t *testing.T) {
	s := newLibrary(t)
	record := add(s, cutter("Kestrel"))
	document, _ := shipContent(record.Value)
	var fields map[string]any
	require.NoError(t, json.Unmarshal(document, &fields))
	sorted := must(json.Marshal(fields))
	tamper(t, s.path(), "UPDATE ship_documents SET document = ?, digest = ?", sorted, digestOf(sorted))
	find := func(tx *Tx) (string, error) { return tx.Ships().FindEqual(record.Value, "") }
	require.Empty(t, listed(s, find))

	require.NoError(t, remarshal("ship_documents", "ship", shipContent)(s.conn))
	assert.Equal(t, record.ID, listed(s, find))
}
