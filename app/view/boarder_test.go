package view_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/live/livetest"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

func TestAnOpponentWhoBoardsKeepsTheirStuntsFromThePlayersLog(t *testing.T) {
	fight := livetest.Example(t, "close-quarters")
	fight.Combatants[1].Ship.Crew[0].Stunts = []ship.Stunt{{Kind: ship.CustomStunt, Name: "Dirty trick", Effect: &ship.Effect{Does: ship.Rerolls, Limit: ship.OnceARound}}}
	e, _, err := tracker.Play(fight)
	require.NoError(t, err)
	e.Started = true
	heron, vex := e.Combatants[0].ID, encounter.Actor{Who: e.Combatants[1].ID, Crew: 1}
	e, _, err = tracker.Apply(e, tracker.Go{Who: vex, To: heron})
	require.NoError(t, err)
	spent := tracker.SetSpent{Who: heron, Spent: true}
	spent.Stunt.Crew, spent.Stunt.Number = e.Locate(vex).Crew, 1
	_, log, err := tracker.Apply(e, spent)
	require.NoError(t, err)
	assert.Contains(t, fmt.Sprint(log), "Dirty trick")
	assert.NotContains(t, fmt.Sprint(encounter.Recap(log)), "Dirty trick")
}
