package library

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
)

func version(id, text string) ship.Ship {
	s := cutter("Kestrel")
	s.ID, s.Notes = id, text
	return s
}

func arrivals(s *Library, replace Chooser, ships ...ship.Ship) []Outcome {
	var found []Outcome
	for _, imported := range must(importShips(s, replace, ships...)) {
		found = append(found, imported.Outcome)
	}
	return found
}

func TestNothingIsImportedTwice(t *testing.T) {
	s := newLibrary(t)
	ships := []ship.Ship{version("a", "one"), version("b", "one"), version("", "two"), version("a", "three")}

	assert.Equal(t, []Outcome{Added, Added, Added, KeptBoth}, arrivals(s, nil, ships...))
	assert.Equal(t, []Outcome{Identical, Identical, Identical, Identical}, arrivals(s, nil, ships...))
	assert.Equal(t, []Outcome{Identical}, arrivals(s, nil, version("", "one")))
	assert.Equal(t, "one", must(s.Ships.Get("a")).Value.Notes)
	assert.Len(t, names(s), 4)
	assert.Empty(t, must(s.Clashes(Batch{ships: ships})))

	assert.Equal(t, []Outcome{KeptBoth}, arrivals(s, nil, version("b", "three")), "another ship's copy is not this one's")
}

func TestTwoSpellingsOfAShipAreIdentical(t *testing.T) {
	s := newLibrary(t)
	terse := ship.Ship{ID: "a", Name: "Hulk"}
	full := ship.Ship{ID: "a", Name: "Hulk", Rules: ship.Phased, Level: new(1), Ratings: map[ship.Rating]int{ship.EW: 0}, Tags: []string{}}
	assert.Equal(t, []Outcome{Added, Identical}, arrivals(s, nil, terse, full))
}

func TestReplacingCanBeUndone(t *testing.T) {
	s := newLibrary(t)
	arrivals(s, nil, version("a", "one"), version("a", "two"))

	assert.Equal(t, []Outcome{Replaced}, arrivals(s, ReplaceAll, version("a", "two")), "even after keeping both")
	record := must(s.Ships.Get("a"))
	assert.Equal(t, "two", record.Value.Notes)
	assert.Equal(t, "one", must(s.Ships.Undo("a", record.Revision)).Value.Notes)
}

func TestClashesWritesNothing(t *testing.T) {
	s := newLibrary(t)
	other := openAt(t, s.Dir())
	arrivals(s, nil, version("a", "one"))
	must(other.Poll())

	clashes := must(s.Clashes(Batch{ships: []ship.Ship{version("a", "two"), version("b", "one"), version("b", "two")}}))
	require.Len(t, clashes, 2)
	for i, id := range []string{"a", "b"} {
		differences := exchange.Differences(version(id, "one"), version(id, "two"))
		assert.Equal(t, []string{id, "Kestrel"}, []string{clashes[i].ID, clashes[i].Name})
		assert.Equal(t, differences, clashes[i].Differences)
		assert.Equal(t, []Outcome{KeptBoth, Replaced, Updated}, clashes[i].Choices)
	}
	assert.False(t, must(other.Poll()))
}

func TestImportingADeletedShipBringsItBack(t *testing.T) {
	s := newLibrary(t)
	arrivals(s, nil, version("a", "one"), version("b", "loose"))
	require.NoError(t, s.Ships.Delete("a", "b"))

	assert.Equal(t, []Outcome{Added, Added}, arrivals(s, nil, version("a", "two"), version("", "loose")))
	assert.Len(t, names(s), 2)
	assert.Equal(t, "one", must(s.Ships.Undo("a", must(s.Ships.Get("a")).Revision)).Value.Notes)
}

func TestImportIsAllOrNothing(t *testing.T) {
	s := newLibrary(t)
	tamper(t, fileOf(s), `CREATE TRIGGER jam BEFORE INSERT ON ships WHEN new.id = 'b' BEGIN SELECT RAISE(ABORT, 'jammed'); END`)

	_, err := importShips(s, nil, version("a", ""), version("b", ""))
	require.ErrorContains(t, err, "jammed")
	assert.Empty(t, names(s))
}

func TestShipsAndEncountersAreImportedTogetherOrNotAtAll(t *testing.T) {
	s := newLibrary(t)
	tamper(t, fileOf(s), `CREATE TRIGGER jam BEFORE INSERT ON steps BEGIN SELECT RAISE(ABORT, 'jammed'); END`)
	fight := encounter.Fight{Name: "Ambush", Rules: ship.Phased, Combatants: []encounter.FightCombatant{{Side: "players", Ship: new(cutter("Talon"))}}}
	_, err := s.Import(Batch{ships: []ship.Ship{version("a", "one")}, fights: []encounter.Fight{fight}}, nil)
	require.ErrorContains(t, err, "jammed")
	assert.Empty(t, must(s.Ships.List()))
	assert.Empty(t, must(s.Encounters.List()))
}

func TestAShipThatIsGivenAnIDKeepsItsHull(t *testing.T) {
	s, ids := newLibrary(t), map[string]bool{}
	for _, incoming := range []ship.Ship{version("", "one"), version("", "two"), version("a", "three"), version("a", "four")} {
		stored := must(importShips(s, nil, incoming))[0].Value
		stored.Name, ids[stored.ID] = "Renamed", true
		assert.Equal(t, incoming.HullSeed(), stored.HullSeed(), incoming.Notes)
		assert.Empty(t, stored.Drawing)
	}
	assert.Len(t, ids, 4)
}

func TestEachClashHasItsDocumentedDefault(t *testing.T) {
	for _, alsoAlone := range []bool{false, true} {
		s := newLibrary(t)
		ida, oz := addIda(s).Value, must(s.People.Add(ship.Person{Name: "Oz"})).Value
		petrel := crewedBy(s, "Petrel", ida).Value
		must(s.Houses.AddIfNew(houseOf("Ours", 1)))
		editedPerson(s, ida.ID, func(p *ship.Person) { p.FatePoints = 5 })
		oz.Notes, petrel.Notes = "Changed", "Changed"
		batch := Batch{ships: []ship.Ship{petrel}, people: []ship.Person{oz}, houses: []*ship.RuleSet{houseOf("Ours", 2)}}
		if alsoAlone {
			batch.people = append(batch.people, ida)
		}
		defaults := map[string]Outcome{}
		for _, clash := range must(s.Clashes(batch)) {
			defaults[clash.Name] = clash.Choices[0]
		}
		assert.Equal(t, map[string]Outcome{"Petrel": KeptBoth, "Oz": KeptBoth, "Ida": KeptExisting}, defaults)

		result := must(s.Import(batch, nil))
		assert.Equal(t, []Outcome{KeptBoth, KeptBoth, KeptExisting, KeptBoth},
			[]Outcome{result.Ships[0].Outcome, result.People[0].Outcome, result.People[1].Outcome, result.Houses[0].Outcome})
		require.NoError(t, s.UndoImport(result))
		assert.Equal(t, []int{1, 2, 1}, []int{len(names(s)), len(must(s.People.List())), len(must(s.Houses.List()))})
	}
}
