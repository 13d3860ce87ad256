package fate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/fate"
)

// track is drawn with x for a marked box and . for a free one.
func track(mode fate.StressMode, boxes string) fate.Track {
	drawn := fate.Track{Mode: mode}
	for _, box := range boxes {
		drawn.Marked = append(drawn.Marked, box == 'x')
	}
	return drawn
}

func way(stress int, slots ...fate.Severity) fate.Absorption {
	return fate.Absorption{Stress: stress, Consequences: slots}
}

func TestSuggestedAbsorption(t *testing.T) {
	for hit, want := range map[int]fate.Absorption{
		2: way(2), 3: way(1, fate.Mild), 5: way(1, fate.Moderate), 7: way(1, fate.Mild, fate.Moderate),
		9: way(1, fate.Mild, fate.Severe), 11: way(1, fate.Moderate, fate.Severe), 14: way(2, fate.Severities()...),
	} {
		got, ok := core.Suggest(hit, track(fate.Points, ".."), fate.Severities())
		assert.True(t, ok)
		assert.Equal(t, want, got, "hit of %d", hit)
	}
	_, ok := core.Suggest(15, track(fate.Points, ".."), fate.Severities())
	assert.False(t, ok)
}

func TestAHitOfThreeWithBoxesTwoAndFourFree(t *testing.T) {
	boxes := track(fate.Boxes, "x.x.")
	got, ok := core.Suggest(3, boxes, fate.Severities())
	require.True(t, ok)
	assert.Equal(t, way(4), got)
	boxes.Mark(got.Stress)
	assert.Equal(t, track(fate.Boxes, "x.xx"), boxes)
}

func TestAHitOfSixHasSeveralLegalWays(t *testing.T) {
	boxes := track(fate.Boxes, "..")
	assert.Equal(t, []fate.Absorption{way(2, fate.Moderate), way(0, fate.Mild, fate.Moderate), way(0, fate.Severe)},
		core.Ways(6, boxes, fate.Severities()))
}

func TestIllegalWaysDoNotHold(t *testing.T) {
	boxes, free := track(fate.Boxes, "x."), []fate.Severity{fate.Mild}
	assert.True(t, core.Holds(way(2, fate.Mild), 3, boxes, free))
	for _, bad := range []fate.Absorption{
		way(2), way(1, fate.Mild), way(3), way(0, fate.Mild, fate.Mild), way(0, fate.Moderate), way(-1, fate.Mild),
	} {
		assert.False(t, core.Holds(bad, 3, boxes, free), "%v", bad)
	}
}

func slotsOf(mask int) (slots []fate.Severity, total int) {
	for i, slot := range fate.Severities() {
		if mask>>i&1 == 1 {
			slots, total = append(slots, slot), total+slot.Absorbs()
		}
	}
	return slots, total
}

// cheapest tries every way. Counting up through the masks meets milder worst slots first.
func cheapest(hit int, on fate.Track, free []fate.Severity) (best fate.Absorption, found bool) {
	least := 0
	for mask := range 8 {
		slots, total := slotsOf(mask)
		for stress := range len(on.Marked) + 1 {
			if tried := way(stress, slots...); core.Holds(tried, hit, on, free) && (!found || total < least) {
				best, least, found = tried, total, true
			}
		}
	}
	return best, found
}

func TestTheSuggestionIsTheCheapestOfAllWays(t *testing.T) {
	for _, mode := range []fate.StressMode{fate.Points, fate.Boxes} {
		for _, boxes := range []string{"", "..", "x.", ".x", "xx", "x.x.", "....", ".xx."} {
			for mask := range 8 {
				free, _ := slotsOf(mask)
				for hit := 1; hit <= 17; hit++ {
					on := track(mode, boxes)
					want, possible := cheapest(hit, on, free)
					got, ok := core.Suggest(hit, on, free)
					ways := core.Ways(hit, on, free)
					require.Equal(t, possible, ok)
					require.Equal(t, possible, len(ways) > 0)
					require.Equal(t, want, got, "hit of %d on %s %q with %v", hit, mode, boxes, free)
					for i, listed := range ways {
						require.True(t, core.Holds(listed, hit, on, free))
						require.Equal(t, i == 0, assert.ObjectsAreEqual(want, listed))
					}
				}
			}
		}
	}
}

func TestRepair(t *testing.T) {
	for _, c := range []struct {
		mode            fate.StressMode
		before, after   string
		shifts, cleared int
	}{
		{fate.Points, "xxx", "x..", 2, 2},
		{fate.Points, "x..", "...", 5, 1},
		{fate.Boxes, "xxx", ".x.", 4, 4},
		{fate.Boxes, "xxx", "x.x", 2, 2},
		{fate.Boxes, ".x", ".x", 1, 0},
	} {
		repaired := track(c.mode, c.before)
		assert.Equal(t, c.cleared, repaired.Repair(c.shifts), "%v", c)
		assert.Equal(t, track(c.mode, c.after), repaired)
	}
}

var core = fate.NewSizes(2, 4, 6)
