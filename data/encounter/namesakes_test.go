package encounter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/data/encounter"
	"drydock/data/ship"
)

func TestNamesakesCarryTheirOwnFatePoints(t *testing.T) {
	twins := func(first, second int) ship.Ship {
		return ship.Ship{Crew: []ship.Crew{{Name: "Ng", Player: true, FatePoints: first}, {Name: "Ng", Player: true, FatePoints: second}}}
	}
	inLibrary := twins(3, 3)
	before, carry := encounter.CarryOf(inLibrary), encounter.CarryOf(twins(1, 5))
	carry.Apply(&inLibrary)
	assert.Equal(t, twins(1, 5), inLibrary)
	carry.Revert(&inLibrary, before)
	assert.Equal(t, twins(3, 3), inLibrary)
}
