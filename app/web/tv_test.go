package web_test

import (
	"strings"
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

func TestAHazardIsNamedInItsCornerUnlessItIsHidden(t *testing.T) {
	for hidden, name := range map[bool]string{false: "Minefield", true: "Hazard"} {
		g := tollGate(t)
		tv, ada := g.Player().Follow("Just watch"), g.Player("Ada")
		g.ByHand(tracker.AddHazard{Name: "Minefield", Quality: 2, Hidden: hidden})
		aspects := g.Seen().Whole.Aspects
		g.ByHand(tracker.HazardAttacks{Hazard: aspects[len(aspects)-1].ID, Target: encounter.Actor{Who: g.ID("Kestrel")}})
		assert.Equal(t, name, tv.Page().Find("#tv-corner0 h3").Text())
		assert.Equal(t, name, ada.Open("").Page().Find(".party > b").First().Text())
		assert.Equal(t, !hidden, strings.Contains(tv.Text()+ada.Text(), "Minefield"))
	}
}

func TestABrawlShowsPeopleAndIsColouredByTheirOwnSides(t *testing.T) {
	g := tollGate(t)
	tv, ada := g.Player().Follow("Just watch"), g.Player("Ada")
	kestrel := g.ID("Kestrel")
	g.ByHand(tracker.AddMob{Name: "Marines", Quality: 2, Count: 4, Side: "raiders", Place: kestrel})
	assert.Contains(t, tv.Page().Find(".tv-piece:contains('Kestrel')").Text(), "Marines ×4 aboard")

	marines, bo := encounter.Actor{Who: kestrel, Crew: 4}, g.Actor("Bo")
	for _, blow := range []struct {
		from, at    encounter.Actor
		onTV, phone string
	}{{bo, marines, "tv-good", "ours"}, {marines, bo, "tv-bad", "theirs"}} {
		action := encounter.Action{
			Kind: encounter.Attack, Actor: blow.from, Target: kestrel, TargetCrew: blow.at.Crew, Using: encounter.Trait{Skill: "shoot"}, Override: true,
		}
		g.ByHand(tracker.Declare{Action: action}, tracker.SetDice{Role: encounter.Acting, Dice: best}, tracker.SetDice{Role: encounter.Opposing, Dice: worst})
		shown := tv.Page()
		assert.True(t, shown.Find("#tv-clash").HasClass(blow.onTV))
		assert.Equal(t, 2, shown.Find(".tv-corner .tv-person").Length())
		assert.Zero(t, shown.Find(".tv-line").Length())
		assert.True(t, ada.Open("").Page().Find(".verdict").HasClass(blow.phone))
		g.ByHand(tracker.Cancel{})
	}
}

func TestAnOpponentsGainAgainstADifficultyIsBadNewsOnTheTV(t *testing.T) {
	g := tollGate(t)
	evade := encounter.Action{Kind: encounter.Evade, Actor: tracker.ActorFor(g.Seen().Whole, g.ID("Talon")), Override: true}
	g.ByHand(tracker.Declare{Action: evade}, tracker.SetDice{Role: encounter.Acting, Dice: best})
	assert.True(t, g.Player().Follow("Just watch").Page().Find("#tv-clash").HasClass("tv-bad"))
}

func TestTheTVsEndingHasTheTallies(t *testing.T) {
	g := tollGate(t)
	fire(g, "Kestrel", "Talon", worst, best)
	g.ByHand(tracker.Accept{}, tracker.End{})
	assert.Contains(t, g.Player().Follow("Just watch").Page().Find("#tv-ending .tallies tbody").Text(), "Kestrel")
}
