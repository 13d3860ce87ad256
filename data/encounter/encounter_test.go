package encounter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/encounter"
)

func TestDistanceTakesTheShortestWay(t *testing.T) {
	e := encounter.Encounter{Links: [][2]encounter.ID{{1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 1}, {4, 6}, {7, 8}}}
	for to, want := range map[encounter.ID]int{1: 0, 2: 1, 3: 2, 4: 2, 5: 1, 6: 3} {
		steps, linked := e.Distance(1, to)
		assert.True(t, linked)
		assert.Equal(t, want, steps, "to %d", to)
	}
	_, linked := e.Distance(1, 7)
	assert.False(t, linked)
}
