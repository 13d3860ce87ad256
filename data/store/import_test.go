package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func version(id, text string) ship.Ship {
	s := cutter("Kestrel")
	s.ID, s.Notes = id, text
	return s
}

func always(ship.Ship) bool { return true }

func arrivals(s *Store, replace func(ship.Ship) bool, ships ...ship.Ship) []Arrival {
	var found []Arrival
	for _, imported := range must(s.Import(ships, replace)) {
		found = append(found, imported.Arrival)
	}
	return found
}

func TestNothingIsImportedTwice(t *testing.T) {
	s := newLibrary(t)
	ships := []ship.Ship{version("a", "one"), version("b", "one"), version("", "two"), version("a", "three")}

	assert.Equal(t, []Arrival{Added, Added, Added, KeptBoth}, arrivals(s, nil, ships...))
	assert.Equal(t, []Arrival{Identical, Identical, Identical, Identical}, arrivals(s, nil, ships...))
	assert.Equal(t, []Arrival{Identical}, arrivals(s, nil, version("", "one")))
	assert.Equal(t, "one", must(s.Ship("a")).Ship.Notes)
	assert.Len(t, names(s), 4)
	assert.Empty(t, must(s.Clashes(ships)))

	assert.Equal(t, []Arrival{KeptBoth}, arrivals(s, nil, version("b", "three")), "another ship's copy is not this one's")
}

func TestTwoSpellingsOfAShipAreIdentical(t *testing.T) {
	s := newLibrary(t)
	terse := ship.Ship{ID: "a", Name: "Hulk"}
	full := ship.Ship{ID: "a", Name: "Hulk", Rules: ship.Phased, Level: new(1), Ratings: map[ship.Rating]int{ship.EW: 0}, Tags: []string{}}
	assert.Equal(t, []Arrival{Added, Identical}, arrivals(s, nil, terse, full))
}

func TestReplacingCanBeUndone(t *testing.T) {
	s := newLibrary(t)
	arrivals(s, nil, version("a", "one"), version("a", "two"))

	assert.Equal(t, []Arrival{Replaced}, arrivals(s, always, version("a", "two")), "even after keeping both")
	record := must(s.Ship("a"))
	assert.Equal(t, "two", record.Ship.Notes)
	assert.Equal(t, "one", must(s.UndoShip("a", record.Revision)).Ship.Notes)
}

func TestClashesWritesNothing(t *testing.T) {
	s := newLibrary(t)
	other := openAt(t, s.Dir())
	arrivals(s, nil, version("a", "one"))
	must(other.Changed())

	clashes := must(s.Clashes([]ship.Ship{version("a", "two"), version("b", "one"), version("b", "two")}))
	assert.Equal(t, []Clash{{version("a", "one"), version("a", "two")}, {version("b", "one"), version("b", "two")}}, clashes)
	assert.False(t, must(other.Changed()))
}

func TestImportingADeletedShipBringsItBack(t *testing.T) {
	s := newLibrary(t)
	arrivals(s, nil, version("a", "one"), version("b", "loose"))
	require.NoError(t, s.DeleteShips("a", "b"))

	assert.Equal(t, []Arrival{Added, Added}, arrivals(s, nil, version("a", "two"), version("", "loose")))
	assert.Len(t, names(s), 2)
	assert.Equal(t, "one", must(s.UndoShip("a", must(s.Ship("a")).Revision)).Ship.Notes)
}

func TestImportIsAllOrNothing(t *testing.T) {
	s := newLibrary(t)
	tamper(t, s.path(), `CREATE TRIGGER jam BEFORE INSERT ON ships WHEN new.id = 'b' BEGIN SELECT RAISE(ABORT, 'jammed'); END`)

	_, err := s.Import([]ship.Ship{version("a", ""), version("b", "")}, nil)
	require.ErrorContains(t, err, "jammed")
	assert.Empty(t, names(s))
}

func TestShipsAndEncountersAreImportedTogetherOrNotAtAll(t *testing.T) {
	s := newLibrary(t)
	_, err := s.ImportThen([]ship.Ship{version("a", "one")}, nil, func(_ []Imported, add EncounterAdder) error {
		must(add(&encounter.Encounter{Name: "Ambush", Rules: ship.Phased, Round: 1}, nil))
		return assert.AnError
	})
	require.ErrorIs(t, err, assert.AnError)
	assert.Empty(t, must(s.Ships()))
	assert.Empty(t, must(s.Encounters()))
}

func TestAShipThatIsGivenAnIDKeepsItsHull(t *testing.T) {
	s, ids := newLibrary(t), map[string]bool{}
	for _, incoming := range []ship.Ship{version("", "one"), version("", "two"), version("a", "three"), version("a", "four")} {
		stored := must(s.Import([]ship.Ship{incoming}, nil))[0].Ship
		stored.Name, ids[stored.ID] = "Renamed", true
		assert.Equal(t, incoming.HullSeed(), stored.HullSeed(), incoming.Notes)
		assert.Empty(t, stored.Drawing)
	}
	assert.Len(t, ids, 4)
}
