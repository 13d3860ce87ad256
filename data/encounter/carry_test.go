package encounter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func TestNamesakesCarryTheirOwnFatePoints(t *testing.T) {
	twins := func(first, second int) ship.Ship {
		return ship.Ship{Crew: []ship.Crew{{Person: ship.Person{Name: "Ng", Player: true, FatePoints: first}}, {Person: ship.Person{Name: "Ng", Player: true, FatePoints: second}}}}
	}
	inLibrary := twins(3, 3)
	before, carry := encounter.CarryOf(inLibrary), encounter.CarryOf(twins(1, 5))
	carry.Apply(&inLibrary)
	assert.Equal(t, twins(1, 5), inLibrary)
	carry.Revert(&inLibrary, before)
	assert.Equal(t, twins(3, 3), inLibrary)
}

func TestFatePointsFollowThePerson(t *testing.T) {
	library := func() ship.Ship {
		return ship.Ship{Crew: []ship.Crew{
			{Post: ship.Pilot, Person: ship.Person{Player: true, FatePoints: 1}}, {Post: ship.Comms, Person: ship.Person{Player: true, FatePoints: 4}}, {Person: ship.Person{Name: "Bo", Player: true, FatePoints: 3}},
		}}
	}
	points := func(s ship.Ship) map[ship.CrewID]int {
		held := map[ship.CrewID]int{}
		for i, id := range s.CrewIDs() {
			held[id] = s.Crew[i].FatePoints
		}
		return held
	}
	inFight := library()
	inFight.Crew[0].Post, inFight.Crew[1].Post = ship.Comms, ship.Pilot
	inFight.Crew[0].FatePoints, inFight.Crew[2].FatePoints = 0, 5
	carry := encounter.CarryOf(inFight)
	carry.From = new(encounter.CarryOf(library()))

	swapped := library()
	carry.Apply(&swapped)
	assert.Equal(t, map[ship.CrewID]int{1: 0, 2: 4, 3: 5}, points(swapped), "posts were swapped in the fight")

	edited := library()
	edited.RemoveCrew(1)
	edited.Crew[1].Name = "Boadicea"
	before := encounter.CarryOf(edited)
	carry.Apply(&edited)
	assert.Equal(t, map[ship.CrewID]int{2: 4, 3: 5}, points(edited), "one left and one was renamed in the library meanwhile")
	carry.Revert(&edited, before)
	assert.Equal(t, map[ship.CrewID]int{2: 4, 3: 3}, points(edited))

	fromVersion1 := library()
	encounter.Carry{FatePoints: map[string]int{"Pilot": 2, "Bo": 0}}.Apply(&fromVersion1)
	assert.Equal(t, map[ship.CrewID]int{1: 2, 2: 4, 3: 0}, points(fromVersion1))
}
