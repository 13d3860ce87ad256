package web_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

func TestTheTVColoursARollAsThePlayersWouldFeelIt(t *testing.T) {
	g := tollGate(t)
	tv := g.Player().Follow("Just watch")
	for _, roll := range []struct {
		from, at, class string
		dice            []fate.Dice
	}{
		{"Kestrel", "Talon", "tv-good", []fate.Dice{best, worst}},
		{"Kestrel", "Talon", "tv-bad", []fate.Dice{worst, best}},
		{"Talon", "Kestrel", "tv-bad", []fate.Dice{best, worst}},
		{"Talon", "Kestrel", "tv-good", []fate.Dice{worst, best}},
		{"Bastion", "Talon", "tv-even", []fate.Dice{best, worst}},
		{"Talon", "Kestrel", "tv-even", []fate.Dice{best}},
	} {
		fire(g, roll.from, roll.at, roll.dice...)
		assert.True(t, tv.Page().Find("#tv-clash").HasClass(roll.class), "%+v", roll)
		g.ByHand(tracker.Cancel{})
	}
}

func TestAHitFromNobodyShowsOnItsShipUnlessThatIsVeiled(t *testing.T) {
	g := tollGate(t)
	tv := g.Player().Follow("Just watch")
	const damage = ".tv-piece:contains('Talon') use[href^='#tv-damage']"
	assert.Zero(t, tv.Page().Find(damage).Length())
	g.ByHand(tracker.Declare{Action: encounter.Action{Kind: encounter.DirectHit, Target: g.ID("Talon"), Track: fate.Hull}}, tracker.Accept{})
	assert.Equal(t, 1, tv.Page().Find(damage).Length())
	assert.NotZero(t, tv.Page().Find(".tv-shot circle").Length())
	assert.Zero(t, tv.Page().Find(".tv-shot line").Length())

	g.ByHand(tracker.SetFlag{Who: g.ID("Talon"), Flag: tracker.Veiled, On: true})
	assert.Zero(t, tv.Page().Find(damage).Length())
}

func TestOnlyAScreenThatWatchesLoadsTheTVsStyles(t *testing.T) {
	g := tollGate(t)
	assert.Contains(t, g.Player().Follow("Just watch").Get("").Text, "tv.css")
	assert.NotContains(t, g.Player().Get("").Text, "tv.css")
	assert.NotContains(t, g.Player("Ada").Open("open=watch").Get("").Text, "tv.css")
	assert.NotContains(t, g.GM().Open("open=watch").Get("").Text, "tv.css")
}
