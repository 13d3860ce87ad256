package forecast_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/ship"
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
