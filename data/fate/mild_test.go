package fate

import (
	"cmp"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTwoMildsComeBeforeAModerate(t *testing.T) {
	full := Track{Key: Hull, Mode: Points}
	way, absorbed := coreSizes.Suggest(4, full, Slots())
	assert.True(t, absorbed)
	assert.Equal(t, []Severity{Mild, SecondMild}, way.Consequences)
	way, _ = coreSizes.Suggest(2, full, []Severity{SecondMild, Moderate})
	assert.Equal(t, []Severity{SecondMild}, way.Consequences)
	assert.Len(t, coreSizes.Ways(2, full, []Severity{Mild, SecondMild, ThirdMild}), 1, "one mild is as good as another")
}

func TestSlotSetsAreCompleteAndInTheOrderOfTheRule(t *testing.T) {
	for _, z := range []*Sizes{coreSizes, NewSizes(1, 2, 3), NewSizes(1, 2, 4), NewSizes(3, 4, 9)} {
		worstFirst := func(set []Severity) (sizes []int) {
			for _, slot := range slices.Backward(set) {
				sizes = append(sizes, z.Absorbs(slot))
			}
			return sizes
		}
		assert.Len(t, z.preferred, 4*2*2)
		for i, set := range z.preferred[1:] {
			before := z.preferred[i]
			assert.Negative(t, cmp.Or(z.total(before)-z.total(set), slices.Compare(worstFirst(before), worstFirst(set))), "%v", set)
		}
	}
}
