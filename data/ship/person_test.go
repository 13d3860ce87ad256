package ship_test

import (
	"reflect"
	"strings"
	"testing"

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

// Every field is filled here, so that one which a conversion forgets is caught.
func TestAPersonIsTheSameAboardAndOnFoot(t *testing.T) {
	person := ida()
	for field, value := range reflect.ValueOf(&person).Elem().Fields() {
		if value.IsZero() && value.Kind() == reflect.String {
			value.SetString(field.Name)
		}
	}
	if back := encounter.CharacterOf(person.AsCrew().AsPerson()).AsPerson(); !reflect.DeepEqual(back, person) {
		t.Errorf("came back as %+v", back)
	}
}

func TestAClonedPersonSharesNothing(t *testing.T) {
	person := ida()
	clone := ship.Ship{Crew: []ship.Crew{person.AsCrew()}}.Clone().Crew[0]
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
