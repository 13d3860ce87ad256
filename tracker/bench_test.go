//go:build unix

package tracker_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/data/ship/shiptest"
	"drydock/tracker"
)

func exampleStart(tb testing.TB, name string, change func(*ship.Ship)) *encounter.Encounter {
	tb.Helper()
	fight, err := exchangetest.ReadFight(bytes.NewReader(exampleFile(tb, name+".fight")))
	require.NoError(tb, err)
	fight.Steps = nil
	for _, listed := range fight.Combatants {
		if listed.Ship != nil {
			change(listed.Ship)
		}
	}
	e, _, err := tracker.Play(fight)
	require.NoError(tb, err)
	return e
}

func withoutHouse(s *ship.Ship) {
	s.House = nil
	s.Stunts = slices.DeleteFunc(s.Stunts, func(stunt ship.Stunt) bool {
		return stunt.Kind == ship.TrackStunt && s.RuleSet().Track(stunt.Track) == nil
	})
	maps.DeleteFunc(s.Ratings, func(rating ship.Rating, _ int) bool { return s.RuleSet().Spec(rating) == nil })
}

// rehearse returns the processor time, in milliseconds, of a forecast's fights.
func rehearse(b *testing.B, r *tracker.Simulator, fights int) float64 {
	now := func() int64 {
		var used syscall.Rusage
		require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
		return used.Utime.Nano() + used.Stime.Nano()
	}
	random, began := rand.New(rand.NewPCG(1, 2)), now()
	for range fights {
		if _, err := r.Play(random, 50); err != nil {
			b.Fatal(err)
		}
	}
	return float64(now()-began) / 1e6
}

// BenchmarkHouse plays the same ships with and without house rules, in turn, so that a busy machine slows both alike.
// Tougher ships fight for longer, so it gives the ratios of the steps and of the time for each beside that of the whole.
func BenchmarkHouse(b *testing.B) {
	const fights = 1000
	crowded := shiptest.CrowdedHouse()
	names := crowded.HouseRules()
	names.Tracks = []ship.HouseTrack{{Key: fate.Data, Label: "Core"}, {Key: fate.Hull, Label: "Frame"}, {Key: "morale"}, {Key: "fuel"}, {Key: "air"}}
	for _, c := range []struct {
		name, fight string
		house       func(*ship.Ship)
	}{
		{"same rolls", "toll-gate", func(s *ship.Ship) { s.House = names.Set().House }},
		{"crowded", "toll-gate", func(s *ship.Ship) { s.House = crowded.House }},
		{"crowded opera", "dockside", func(s *ship.Ship) { s.House = crowded.House }},
		{"shields example", "shields", func(*ship.Ship) {}},
	} {
		b.Run(c.name, func(b *testing.B) {
			starts := [2]*encounter.Encounter{exampleStart(b, c.fight, withoutHouse), exampleStart(b, c.fight, c.house)}
			var steps [2]int
			var took [2]float64
			for i, start := range starts {
				counting := tracker.NewSimulator(start)
				require.NoError(b, counting.CountSteps(&steps[i]))
				rehearse(b, counting, fights)
			}
			for b.Loop() {
				for i, start := range starts {
					took[i] += rehearse(b, tracker.NewSimulator(start), fights)
				}
			}
			longer := float64(steps[1]) / float64(steps[0])
			b.ReportMetric(took[0]/float64(b.N), "plain-ms")
			b.ReportMetric(took[1]/float64(b.N), "house-ms")
			b.ReportMetric(took[1]/took[0], "x-whole")
			b.ReportMetric(longer, "x-steps")
			b.ReportMetric(took[1]/took[0]/longer, "x-each-step")
		})
	}
}
