package forecast_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/tracker"
)

// example is an example fight before its first step.
func example(t testing.TB, name string) *encounter.Encounter {
	t.Helper()
	file, err := os.ReadFile("../../docs/examples/" + name + ".fight.json")
	require.NoError(t, err)
	fight, err := exchange.ReadFight(bytes.NewReader(file))
	require.NoError(t, err)
	fight.Steps = nil
	e, _, err := tracker.Play(fight)
	require.NoError(t, err)
	return e
}
