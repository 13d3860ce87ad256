package forecast_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/exchange/exchangetest"
	"drydock/data/ship"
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
		designs, err := exchangetest.ReadShips(bytes.NewReader(file))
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
