package tracker

import (
	"maps"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// placesOfPeople finds each person who has an id: on foot if they are so listed, and else aboard the first ship.
func placesOfPeople(e *encounter.Encounter) map[string]encounter.Actor {
	places := map[string]encounter.Actor{}
	for i := range e.Combatants {
		c := &e.Combatants[i]
		for number, person := range c.People() {
			if _, placed := places[person.ID]; person.ID != "" && (!placed || c.IsPerson()) {
				places[person.ID] = encounter.Actor{Who: c.ID, Crew: number}
			}
		}
	}
	return places
}

// keepOnePlaceEach leaves each person in one place, and gives their other posts to ordinary crew.
// Whoever is still at their earlier place stays there.
func keepOnePlaceEach(t edit, earlier map[string]encounter.Actor) {
	places := placesOfPeople(t.Encounter)
	for id, place := range earlier {
		if person := t.Person(place); person != nil && person.ID == id {
			places[id] = place
		}
	}
	for i := range t.Combatants {
		c := &t.Combatants[i]
		for number, person := range c.People() {
			here, place := encounter.Actor{Who: c.ID, Crew: number}, places[person.ID]
			if person.ID == "" || place == here {
				continue
			}
			for j, creditor := range t.Owed {
				if creditor == here {
					t.Owed[j] = place
				}
			}
			putPerson(t, c, number, standInFor(*person))
		}
	}
}

// joinInOnePlace is keepOnePlaceEach for those who have just joined, and have added to the GM's pool.
func joinInOnePlace(t edit) {
	players := countPlayers(t.Encounter)
	if keepOnePlaceEach(t, nil); !t.Started {
		t.GMPool = max(t.GMPool+countPlayers(t.Encounter)-players, 0)
	}
}

// standInFor is the ordinary crew who work the post of somebody who is elsewhere.
func standInFor(p ship.Person) ship.Person {
	return ship.Person{Skills: maps.Clone(p.Skills), OtherSkills: maps.Clone(p.OtherSkills)}
}

func countPlayers(e *encounter.Encounter) (players int) {
	for i := range e.Combatants {
		players += len(e.Combatants[i].PlayersAboard())
	}
	return players
}
