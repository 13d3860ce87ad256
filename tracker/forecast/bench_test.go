package forecast_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/exchange"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/data/ship/shiptest"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

func BenchmarkTollGate(b *testing.B) {
	e := example(b, "toll-gate")
	for b.Loop() {
		_, err := forecast.Run(b.Context(), e, forecast.Settings{})
		require.NoError(b, err)
	}
}

func BenchmarkSeaTrial(b *testing.B) {
	for _, name := range []string{"toll-gate", "dockside"} {
		design := example(b, name).Combatants[0].Ship
		b.Run(design.Name, func(b *testing.B) {
			for b.Loop() {
				_, err := forecast.SeaTrial(b.Context(), design, ship.Options{}, forecast.Settings{})
				require.NoError(b, err)
			}
		})
	}
}

func BenchmarkBuildFight(b *testing.B) {
	e := example(b, "toll-gate")
	var seed uint64
	for b.Loop() {
		seed++
		_, err := forecast.BuildFight(b.Context(), e, "players", forecast.Even, forecast.Settings{Seed: seed})
		require.NoError(b, err)
	}
}

// BenchmarkGrowth plays 100 fights of copies of one ship, half on each side.
func BenchmarkGrowth(b *testing.B) {
	for _, name := range []string{"wren", "talon"} {
		file, err := os.ReadFile("../../docs/examples/" + name + ".ship.json")
		require.NoError(b, err)
		designs, err := exchange.ReadShips(bytes.NewReader(file))
		require.NoError(b, err)
		design := designs[0]
		for _, count := range []int{4, 20, 40, 200} {
			e := apply(b, tracker.New("Fleets", design.Rules, ship.Options{}),
				tracker.AddShips{Ship: design, Side: "blue", Count: count / 2}, tracker.AddShips{Ship: design, Side: "red", Count: count / 2})
			b.Run(fmt.Sprint(design.Rules, "/", count), func(b *testing.B) {
				for b.Loop() {
					_, err := forecast.Run(b.Context(), e, forecast.Settings{Runs: 100})
					require.NoError(b, err)
				}
			})
		}
	}
}

// BenchmarkHouse plays one fight without house rules, under a house that only renames, and under one with shields.
// The first two play the same rolls. Shields make a fight longer, so its median rounds are given too.
func BenchmarkHouse(b *testing.B) {
	shields := shiptest.CrowdedHouse().HouseRules()
	names := shields.Clone()
	names.Tracks = []ship.HouseTrack{{Key: fate.Hull, Label: "Frame"}, {Key: fate.Data, Label: "Core"}, {Key: "fuel"}}
	for i, house := range []*ship.House{nil, names.Set().House, shields.Set().House} {
		plain := example(b, "toll-gate")
		e := tracker.New("House", plain.Rules, plain.Options)
		for _, c := range plain.Combatants {
			c.Ship.House = house
			e = apply(b, e, tracker.AddShips{Ship: c.Ship, Side: c.Side})
		}
		b.Run([]string{"none", "names", "shields"}[i], func(b *testing.B) {
			for b.Loop() {
				result, err := forecast.Run(b.Context(), e, forecast.Settings{})
				require.NoError(b, err)
				b.ReportMetric(float64(result.MedianRounds), "rounds")
			}
		})
	}
}
