package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestListsPutNumbersInOrder(t *testing.T) {
	s, ordered := newLibrary(t), []string{"Talon 1", "talon 2", "Talon 10"}
	var ids, deleted []string
	for _, record := range must(s.Ships.AddAll(cutter("Talon 10"), cutter("talon 2"), cutter("Talon 1"))) {
		ids = append(ids, record.Value.ID)
	}
	assert.Equal(t, ordered, names(s))
	require.NoError(t, s.Ships.Delete(ids...))
	for _, entry := range must(s.Ships.Deleted()) {
		deleted = append(deleted, entry.Name)
	}
	assert.Equal(t, ordered, deleted)
}
