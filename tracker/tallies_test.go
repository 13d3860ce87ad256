package tracker_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/tracker"
)

func TestTalliesCountHitsTheBestRollAndPointsSpent(t *testing.T) {
	g := skirmish(t)
	kestrel, raider := g.id("Kestrel"), g.id("Raider")
	g.roll(g.shot("Raider", 0, "Kestrel"), 4, 0)
	g.do(tracker.Invoke{Role: opposing, Aspect: g.ownAspect("Kestrel"), Paid: true, Payer: g.actor("Kestrel", 2)})
	g.do(tracker.Invoke{Aspect: g.ownAspect("Raider"), Paid: true})
	attack, defence := g.e.Roll.Parties[0].Total(), g.e.Roll.Parties[1].Total()
	require.Greater(t, attack, defence)
	g.do(tracker.Accept{})
	assert.Equal(t, encounter.Score{Dealt: 1, Best: &attack, Spent: 1}, tracker.ScoreOf(g.e, raider))
	assert.Equal(t, encounter.Score{Taken: 1, Best: &defence, Spent: 1}, tracker.ScoreOf(g.e, kestrel))

	resumed, _, err := tracker.Play(tracker.FightInProgress(g.e, nil))
	require.NoError(t, err)
	assert.Equal(t, tracker.ScoreOf(g.e, raider), tracker.ScoreOf(resumed, resumed.Combatants[1].ID), "they travel in a fight file")

	played, err := tracker.PlayOut(tracker.Restarted(g.e), rand.New(rand.NewPCG(1, 2)), 20)
	require.NoError(t, err)
	assert.Empty(t, played.Tallies, "a forecast keeps none")
}

func TestThePlayersTalliesHaveNothingOfHiddenOrVeiledShips(t *testing.T) {
	for _, hidden := range []bool{false, true} {
		g := skirmish(t)
		kestrel, raider := g.id("Kestrel"), g.id("Raider")
		g.roll(g.shot("Raider", 0, "Kestrel"), 4, 0)
		g.combatant("Raider").Hidden, g.combatant("Raider").Veiled = hidden, !hidden
		g.do(tracker.Accept{})
		require.Equal(t, 1, tracker.ScoreOf(g.e, raider).Dealt)
		g.combatant("Raider").Hidden, g.combatant("Raider").Veiled = false, false
		g.do(tracker.End{})
		known := tracker.PublicOf(g.e).Encounter
		assert.Zero(t, tracker.ScoreOf(known, raider), "not even once it is revealed")
		assert.Equal(t, hidden, tracker.ScoreOf(known, kestrel).Taken == 0)
	}
}
