package ship_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/fate"
	"drydock/data/ship"
)

func TestARepeatedSlotIsKeptOrRefusedByName(t *testing.T) {
	with := func(slots ...fate.Severity) *ship.Ship {
		return new(ship.Ship{Name: "Mule", Slots: slots}.Normalised())
	}
	twice := with(fate.Moderate, fate.Mild, fate.Mild)
	assert.NoError(t, twice.Validate())
	assert.Equal(t, []fate.Severity{fate.Mild, fate.Mild, fate.Moderate}, twice.Slots)
	assert.Equal(t, []fate.Severity{fate.Mild, fate.SecondMild, fate.Moderate}, twice.ConsequenceSlots())
	assert.ErrorContains(t, with(fate.Severe, fate.Severe).Validate(), `"severe" 2 times`)
	assert.ErrorContains(t, with(fate.Mild, fate.Mild, fate.Mild, fate.Mild).Validate(), `"mild" 4 times`)
}

func TestUnknownRulesAreNeverTheDefault(t *testing.T) {
	s := ship.New("Mule", "starfall")
	assert.Empty(t, s.RuleSet().Ratings)
	assert.Empty(t, s.Tracks(ship.Options{}))
	assert.ErrorContains(t, s.Validate(), `unknown rules "starfall"`)
}

func TestCrewKeepTheirIDsThroughAFile(t *testing.T) {
	known := ship.Ship{Crew: []ship.Crew{{CrewID: 2, Person: ship.Person{Name: "Bo"}}, {CrewID: 5}, {CrewID: 3, Person: ship.Person{Name: "Cy"}}}}
	incoming := ship.Ship{Crew: []ship.Crew{{Person: ship.Person{Name: "Dee"}}, {Person: ship.Person{Name: "Cy"}}, {}, {Person: ship.Person{Name: "Bo"}}}}
	assert.Equal(t, []ship.CrewID{1, 2, 3, 4}, incoming.CrewIDs())
	assert.Equal(t, []ship.CrewID{6, 3, 5, 2}, new(incoming.WithCrewIDsOf(known)).CrewIDs())
}

func TestARenamedMemberOfTheCrewKeepsTheirCondition(t *testing.T) {
	at := func(post ship.Post, name string, points int) ship.Crew {
		return ship.Crew{Post: post, Person: ship.Person{Name: name, Player: true, FatePoints: points}}
	}
	known := ship.Ship{Crew: []ship.Crew{at(ship.Pilot, "Bo", 1), at(ship.Engineer, "Cy", 0)}}
	updated := known.Updated(ship.Ship{Crew: []ship.Crew{at(ship.Pilot, "Captain Bo", 3), at(ship.Gunner, "Dee", 3)}}, nil)
	assert.Equal(t, []int{1, 3}, []int{updated.Crew[0].FatePoints, updated.Crew[1].FatePoints})
	swapped := known.Updated(ship.Ship{Crew: []ship.Crew{at(ship.Pilot, "Cy", 3), at(ship.Engineer, "Bo", 3)}}, nil)
	assert.Equal(t, []int{0, 1}, []int{swapped.Crew[0].FatePoints, swapped.Crew[1].FatePoints}, "a name outranks a post")
}
