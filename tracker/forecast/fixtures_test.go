package forecast_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/data/ship"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

// example is an example fight before its first step.
func example(t testing.TB, name string) *encounter.Encounter {
	t.Helper()
	file, err := os.ReadFile("../../docs/examples/" + name + ".fight.json")
	require.NoError(t, err)
	fight, err := exchangetest.ReadFight(bytes.NewReader(file))
	require.NoError(t, err)
	fight.Steps = nil
	e, _, err := tracker.Play(fight)
	require.NoError(t, err)
	return e
}

// gunboat has one weapon, or Guns, and no consequences.
func gunboat(rules ship.Rules, guns int) ship.Ship {
	s := ship.New("Gunboat", rules)
	s.Slots, s.Aspects = nil, []string{"All gun"}
	if rules.Set().Weapons {
		s.Weapons = []ship.Weapon{{Name: "Gun", Rating: guns}}
	} else {
		s.Ratings[ship.Guns] = guns
	}
	return s
}

func apply(t testing.TB, e *encounter.Encounter, commands ...tracker.Command) *encounter.Encounter {
	t.Helper()
	e, _, err := tracker.Apply(e, commands...)
	require.NoError(t, err)
	return e
}

func duel(t *testing.T, blue, red ship.Ship) *encounter.Encounter {
	t.Helper()
	return apply(t, tracker.New("Duel", blue.Rules, ship.Options{}), tracker.AddShips{Ship: blue, Side: "blue"}, tracker.AddShips{Ship: red, Side: "red"})
}

func run(t *testing.T, e *encounter.Encounter, settings forecast.Settings) forecast.Result {
	t.Helper()
	result, err := forecast.Run(t.Context(), e, settings)
	require.NoError(t, err)
	return result
}
