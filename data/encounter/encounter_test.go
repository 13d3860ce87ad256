package encounter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/encounter"
	"drydock/data/ship"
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

func vessel(damage ship.Damage, points int) ship.Ship {
	return ship.Ship{ID: "k", Damage: damage, Crew: []ship.Crew{{Person: ship.Person{Name: "Ada", Player: true, FatePoints: points}}, {Person: ship.Person{Name: "Ng"}}}}
}

func TestACarryCanBeTakenBack(t *testing.T) {
	s := vessel(ship.Damage{Mild: "Old dent"}, 3)
	before := encounter.CarryOf(s)
	after := vessel(ship.Damage{Mild: "Old dent", Severe: "Broken spine", Wrecked: true}, 1)
	carry := encounter.CarryOf(after)

	carry.Apply(&s)
	assert.Equal(t, after, s)
	carry.Revert(&s, before)
	assert.Equal(t, vessel(ship.Damage{Mild: "Old dent"}, 3), s)
}

func TestTakingACarryBackKeepsLaterChanges(t *testing.T) {
	s := vessel(ship.Damage{}, 3)
	before, carry := encounter.CarryOf(s), encounter.CarryOf(vessel(ship.Damage{Mild: "Holed", Moderate: "Breach"}, 1))
	carry.Apply(&s)
	s.Damage.Mild, s.Crew[0].FatePoints = "Patched", 2

	carry.Revert(&s, before)
	assert.Equal(t, vessel(ship.Damage{Mild: "Patched"}, 4), s)
}
