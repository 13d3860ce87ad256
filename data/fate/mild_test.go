package fate

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTwoMildsComeBeforeAModerate(t *testing.T) {
	full := Track{Key: Hull, Mode: Points}
	way, absorbed := Suggest(4, full, Slots())
	assert.True(t, absorbed)
	assert.Equal(t, []Severity{Mild, SecondMild}, way.Consequences)
	way, _ = Suggest(2, full, []Severity{SecondMild, Moderate})
	assert.Equal(t, []Severity{SecondMild}, way.Consequences)
	assert.Len(t, Ways(2, full, []Severity{Mild, SecondMild, ThirdMild}), 1, "one mild is as good as another")
}

func TestSlotSetsAreCompleteAndInTheOrderOfTheRule(t *testing.T) {
	worstFirst := func(set []Severity) (sizes []int) {
		for _, slot := range slices.Backward(set) {
			sizes = append(sizes, slot.Absorbs())
		}
		return sizes
	}
	assert.Len(t, slotSets, 4*2*2)
	for i, set := range slotSets[1:] {
		assert.Negative(t, cmp.Or(absorbedBy(slotSets[i])-absorbedBy(set), slices.Compare(worstFirst(slotSets[i]), worstFirst(set))), "%v", set)
	}
}
