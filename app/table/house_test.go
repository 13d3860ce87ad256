package table

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/ship/shiptest"
	"drydock/tracker"
)

func TestTwelveRatingsAndSixTracksFitTheCardsAndThePlayerView(t *testing.T) {
	set, size := shiptest.CrowdedHouse(), fyne.NewSize(1024, 600)
	fight := encounter.Fight{Name: "Crowd", Rules: ship.Phased}
	for i, name := range []string{"Alder", "Birch", "Cedar", "Damson"} {
		design := ship.NewUnder(name, set)
		design.Aspects = []string{"Built by committee"}
		for rating := range design.Ratings {
			design.Ratings[rating] = 1
		}
		fight.Combatants = append(fight.Combatants, encounter.Entrant{Side: []encounter.Side{"players", "raiders"}[i/2], Ship: &design})
	}
	e, _, err := tracker.Play(fight)
	require.NoError(t, err)
	g := playingOn(t, kit.Theme{Touch: true}, size, e)
	tour(g, size, nil, []string{"Damson Reaction mass reserves 5"}, []string{"Details of Alder"}, []string{"Details of Alder", "Ship"}, []string{"Overcome"})
	require.True(t, g.marked("Damson Reaction mass reserves 5"))
	g.Sees(set.Ratings[11].Label)

	tv := g.television()
	tv.Window.Resize(size)
	tv.Unscrolled("Built by committee", "Damson severe")
}
