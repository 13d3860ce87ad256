package store

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
	"drydock/data/ship/shiptest"
)

func houseOf(name string, points int) *ship.RuleSet {
	return ship.HouseRules{Name: name, Budget: ship.HouseBudget{Base: points}}.Set()
}

func shipNames(records []ShipRecord) (names []string) {
	for _, record := range records {
		names = append(names, record.Ship.Name)
	}
	return names
}

func TestEditsOfHouseRulesAreUndoneAfterARestart(t *testing.T) {
	s := newLibrary(t)
	house := must(s.AddHouse(houseOf("Ours", 1))).HouseRecord
	first := house.Revision
	for _, name := range []string{"Our", "Our t", "Our table"} {
		house = must(s.SaveHouse(house.ID, houseOf(name, 1), house.Revision, "typing"))
	}
	house = must(s.SaveHouse(house.ID, houseOf("", 2), house.Revision, ""))
	assert.False(t, house.Playable())
	_, err := s.SaveHouse(house.ID, houseOf("Stale", 1), first, "")
	require.ErrorIs(t, err, ErrConflict)

	s = restart(t, s)
	house = must(s.UndoHouse(house.ID, house.Revision))
	assert.True(t, house.Set.Same(houseOf("Our table", 1)))
	house = must(s.UndoHouse(house.ID, house.Revision))
	assert.Equal(t, []any{"Ours", false}, []any{house.Label, house.CanUndo})
	assert.Equal(t, "Our table", must(s.RedoHouse(house.ID, house.Revision)).Label)
}

func TestTwoSetsWithOneNameAreKeptApartWithTheirShips(t *testing.T) {
	s := newLibrary(t)
	ours, theirs := must(s.AddHouse(houseOf("Ours", 1))), must(s.AddHouse(houseOf("ours", 2)))
	assert.Equal(t, []any{Added, KeptBoth, "ours (2)"}, []any{ours.Arrival, theirs.Arrival, theirs.Label})
	assert.Equal(t, Identical, must(s.AddHouse(houseOf("Ours", 1))).Arrival)
	add(s, ship.NewUnder("Mine", ours.Set))
	add(s, ship.NewUnder("Yours", theirs.Set))
	add(s, cutter("Plain"))

	passing := must(s.SaveHouse(ours.ID, theirs.Set, ours.Revision, ""))
	must(s.SaveHouse(ours.ID, houseOf("Ours", 3), passing.Revision, ""))
	assert.Equal(t, []string{"Mine"}, shipNames(must(s.ShipsUnder(ours.ID))))
	assert.Equal(t, ours.ID, must(s.HouseOf(ours.Set)).ID, "an earlier version is still that house's")
	_, err := s.HouseOf(houseOf("Ours", 9))
	require.ErrorIs(t, err, ErrNotFound)

	require.NoError(t, s.SupersedeHouse(ours.ID, theirs.ID))
	assert.Equal(t, []string{"Mine", "Yours"}, shipNames(must(s.ShipsUnder(theirs.ID))))
	assert.Len(t, must(s.Houses()), 1)
}

func TestShipsAreBroughtUpToDateAllOrNone(t *testing.T) {
	s := newLibrary(t)
	records := []ShipRecord{add(s, cutter("One")), add(s, cutter("Two"))}
	for i := range records {
		records[i].Ship.Convert(houseOf("Ours", 1))
	}
	records[1].Revision--
	_, err := s.SaveShips(records)
	require.ErrorIs(t, err, ErrConflict)
	assert.Nil(t, must(s.Ship(records[0].Ship.ID)).Ship.House)
}

func TestHouseRulesAreBackedUpCheckedAndPurged(t *testing.T) {
	s := newLibrary(t)
	house := must(s.AddHouse(shiptest.CrowdedHouse()))
	var backup bytes.Buffer
	require.NoError(t, s.Backup(&backup))
	require.NoError(t, s.DeleteHouse(house.ID))
	require.NoError(t, s.RestoreHouse(must(s.DeletedHouses())[0].ID))
	require.NoError(t, s.DeleteHouse(house.ID))
	require.NoError(t, s.EmptyDeleted())
	require.ErrorIs(t, s.RestoreHouse(house.ID), ErrNotFound)

	require.NoError(t, s.Restore(&backup))
	restored := must(s.House(house.ID))
	assert.True(t, restored.Set.Same(shiptest.CrowdedHouse()))
	assert.NotEqual(t, house.Revision, restored.Revision)

	require.NoError(t, s.change(func(l *link) error { return l.exec("UPDATE house_steps SET digest = x'00'") }))
	require.ErrorContains(t, s.change(checkWhole), "set of house rules")
}

func TestAFingerprintGoesByMeaningAndNeverChanges(t *testing.T) {
	spelt := ship.HouseRules{Name: "Ours", Budget: ship.HouseBudget{Base: 1, PerLevel: new(5)}, Ratings: []ship.HouseRating{{Key: ship.Thrust}}}
	assert.Equal(t, "4ece084d3ea3d22169007d69b15b323f", fingerprint(spelt.Set()))
	assert.Equal(t, fingerprint(spelt.Set()), fingerprint(houseOf("Ours", 1)))
}
