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

func TestThePlayerViewShowsTheTalliesThatThePlayersSaw(t *testing.T) {
	e, _, err := tracker.Apply(prepared(t, "toll-gate", 0), tracker.End{})
	require.NoError(t, err)
	e.Tallies = []encounter.Tally{{Who: e.Combatants[0].ID, All: encounter.Score{Dealt: 2, Best: new(17)}, Seen: encounter.Score{Dealt: 1, Best: new(13)}}}
	tv := playing(t, e).television()
	tv.Sees("Hits dealt", "+13")
	assert.NotContains(t, tv.Text(), "+17")
}
