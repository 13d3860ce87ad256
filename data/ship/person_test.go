package ship_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

func ida() ship.Person {
	return ship.Person{
		ID: "ida", Name: "Ida", Player: true, PlayedBy: "Sam", Refresh: new(2), FatePoints: 1, Aspects: []string{"Never flies straight"},
		Skills: map[ship.Skill]int{ship.PilotSkill: 4}, OtherSkills: map[string]int{"Tactics": 2}, Stunts: []ship.Stunt{{Name: "Rock hopper"}},
		Slots: &[]fate.Severity{fate.Mild}, Damage: ship.Damage{Mild: "Winded", Recovering: []fate.Severity{fate.Mild}}, Notes: "Owes Oz",
	}
}

// Digests of a crew's JSON are stored, so its keys must stay in this order.
func TestACrewEntryKeepsItsStoredJSON(t *testing.T) {
	const stored = `{"member":4,"name":"Ida","post":"gunner","weapon":2,"skills":{"pilot":4},"player":true,"fate_points":1,"vacant":true,` +
		`"person":"ida","played_by":"Sam","refresh":2,"aspects":["Never flies straight"],"other_skills":{"Tactics":2},` +
		`"stunts":[{"kind":"","name":"Rock hopper"}],"consequences":["mild"],"damage":{"mild":"Winded","recovering":["mild"]},"notes":"Owes Oz"}`
	member := ship.Crew{Person: ida(), CrewID: 4, Post: ship.Gunner, Weapon: 2, Vacant: true}
	written, err := json.Marshal(member)
	require.NoError(t, err)
	assert.Equal(t, stored, string(written))
	var back ship.Crew
	require.NoError(t, json.Unmarshal(written, &back))
	assert.Equal(t, member, back)
}

func TestACharacterHasItsIDUnderTheKeyPerson(t *testing.T) {
	character := encounter.Character{Person: ship.Person{ID: "ida", Name: "Ida"}, ShipScale: true}
	written, err := json.Marshal(character)
	require.NoError(t, err)
	assert.JSONEq(t, `{"person":"ida","name":"Ida","ship_scale":true}`, string(written))
	var back encounter.Character
	require.NoError(t, json.Unmarshal(written, &back))
	assert.Equal(t, character, back)
}

func TestAClonedPersonSharesNothing(t *testing.T) {
	person := ida()
	clone := ship.Ship{Crew: []ship.Crew{{Person: person}}}.Clone().Crew[0]
	*clone.Refresh, clone.Aspects[0], clone.Stunts[0].Name, (*clone.Slots)[0], clone.Damage.Recovering[0] = 9, "", "", "", ""
	clear(clone.Skills)
	clear(clone.OtherSkills)
	if !reflect.DeepEqual(person, ida()) {
		t.Errorf("became %+v", person)
	}
}

func TestRefreshFallsWithEachStuntPastThree(t *testing.T) {
	for stunts, want := range []int{3, 3, 3, 3, 2, 1, 1} {
		if got := (ship.Person{Stunts: make([]ship.Stunt, stunts)}).RefreshInPlay(); got != want {
			t.Errorf("%d stunts leave %d, want %d", stunts, got, want)
		}
	}
}

func TestAPersonPastALimitIsRefusedByName(t *testing.T) {
	if err := ida().Validate(); err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*ship.Person){
		"no name":   func(p *ship.Person) { p.Name = " " },
		"refresh":   func(p *ship.Person) { *p.Refresh = 100 },
		"played_by": func(p *ship.Person) { p.PlayedBy = strings.Repeat("x", 201) },
		"aspects":   func(p *ship.Person) { p.Aspects = make([]string, 101) },
		"Tactics":   func(p *ship.Person) { p.OtherSkills["Tactics"] = -100 },
		"pliot":     func(p *ship.Person) { p.Skills["pliot"] = 1 },
		"shuttle":   func(p *ship.Person) { p.Stunts[0].Kind = ship.ShuttleStunt },
	} {
		person := ida()
		spoil(&person)
		if err := person.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", want, err)
		}
	}
}
