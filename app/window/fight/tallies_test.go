package fight

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/tracker"
)

func TestAnEndingShowsTheTallies(t *testing.T) {
	e, _, err := tracker.Apply(prepared(t, "eight-raiders", 0), tracker.End{})
	require.NoError(t, err)
	assert.NotContains(t, playing(t, e).Text(), "Hits dealt", "nobody has done anything")
	for i, c := range e.Combatants {
		e.Tallies = append(e.Tallies, encounter.Tally{Who: c.ID, All: encounter.Score{Dealt: i, Taken: 2, Best: new(10 + i), Spent: 1}})
	}
	g := playing(t, e)
	g.Sees("Hits dealt", "Points spent", "+10", "+18")
	assert.NotContains(t, g.Text(), "+12", "of many, those who hit least are left out")
}
