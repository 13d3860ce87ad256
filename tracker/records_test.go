package tracker_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

func withShip(e *encounter.Encounter, library ship.Ship) *encounter.Encounter {
	return tracker.WithRecords(e, tracker.Records{Ships: map[string]ship.Ship{library.ID: library}})
}

func TestANewDesignComesInAroundStressAndWhatWasSetByHand(t *testing.T) {
	g := start(t, phased, vessel("red", "B", cutter), vessel("blue", "A", `"id": "a", "recurring": true, "aspects": ["Old"], "ratings": {"thrust": 2},
		"crew": [{"name": "Ada", "post": "pilot", "skills": {"pilot": 2}}, {"name": "Bo", "player": true, "fate_points": 3}]`))
	a, before := g.id("A"), g.e
	library := g.combatant("A").Ship.Clone()
	g.do(tracker.SetTrait{Actor: encounter.Actor{Who: a}, Trait: encounter.Trait{Rating: ship.EW}, Value: 1}, tracker.MarkBox{Who: a, Track: fate.Hull, Marked: true})
	review, err := tracker.ReviewStep(before, g.e)
	require.NoError(t, err)
	assert.Equal(t, encounter.Running, review.State.Stage())
	assert.Equal(t, review.State, withShip(review.State, library), "the same record changes nothing")

	library.Ratings[ship.Thrust], library.Aspects, library.Crew[1].FatePoints = 4, []string{"New"}, 1
	library.Stunts = []ship.Stunt{{Kind: ship.TrackStunt, Track: fate.Hull}}
	require.NoError(t, library.Picture.UnmarshalText([]byte("sha256:"+strings.Repeat("0", 64))))
	library.RemoveCrew(1)
	g.e = withShip(review.State, library)
	g.do(tracker.Declare{Action: encounter.Action{Kind: encounter.Evade, Actor: encounter.Actor{Who: a}}})
	assert.Equal(t, 4, g.e.Roll.Parties[acting].Total())
	assert.Equal(t, 1, g.combatant("A").Ship.Ratings[ship.EW])
	assert.Equal(t, library.Picture, g.combatant("A").Ship.Picture)
	assert.Equal(t, []bool{true, false, false}, g.combatant("A").Track(fate.Hull).Marked)
	assert.Equal(t, "New", g.e.AspectsOn(a)[0].Name)
	assert.Equal(t, 1, tracker.FatePoints(g.e, g.actor("A", 2)), "Bo keeps her place in the list")

	library.Ratings[ship.EW] = 3
	g.e = withShip(g.e, library)
	assert.Equal(t, 3, g.combatant("A").Ship.Ratings[ship.EW], "a later edit outranks what was set by hand")
	assert.NotNil(t, g.e.Roll)
}

func TestANumberedNameCountsOn(t *testing.T) {
	g := start(t, phased)
	raider := ship.New("Raider 2", ship.Phased)
	g.do(tracker.AddShips{Ship: raider, Side: "red", Count: 2}, tracker.AddShips{Ship: raider, Side: "red"},
		tracker.AddShips{Ship: ship.New("Raider 1", ship.Phased), Side: "red"}, tracker.AddShips{Ship: ship.New("Unit 09", ship.Phased), Side: "red", Count: 2})
	assert.Equal(t, []string{"Raider 2", "Raider 3", "Raider 4", "Raider 1", "Unit 09", "Unit 10"}, g.names())

	g = start(t, phased, vessel("red", "Raider 2", cutter), vessel("red", "Raider 2", cutter), vessel("blue", "Raider 3", cutter))
	assert.Equal(t, []string{"Raider 2", "Raider 4", "Raider 3"}, g.names())
	g.play(step(encounter.DoConcede, "Raider 2 2", ""))
	g.harm("Raider 4", "conceded")
}

func TestAHitTakesASecondMildBeforeAModerate(t *testing.T) {
	g := start(t, phased+`, "phase": "weapons"`, vessel("blue", "A", cutter), vessel("red", "B", `"consequences": ["mild", "mild", "moderate"]`))
	g.do(tracker.Declare{Action: encounter.Action{Kind: encounter.DirectHit, Target: g.id("B"), Track: fate.Hull, Difficulty: new(6)}}, tracker.Accept{})
	g.harm("B", "hull 2, mild, mild")
	g.refuse("in use", tracker.SetSlot{Who: g.id("B"), Slot: fate.SecondMild})
}
