package forecast_test

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

func TestTheFirstRoundAgreesWithTheExactOdds(t *testing.T) {
	// Blue fires first, at a station that three shifts take out. If that survives it has the same chance,
	// unless Blue tied and has a boost to defend with.
	result := run(t, duel(t, gunboat(ship.Phased, 2), gunboat(ship.Phased, 2)), forecast.Settings{})
	kill, tie, killPastBoost := float64(fate.OddsOf(2, 1).Style)/81, float64(fate.OddsOf(2, 1).Tie)/81, float64(fate.OddsOf(0, 1).Style)/81
	assert.Equal(t, 10_000, result.Runs)
	assert.InDelta(t, kill+(1-kill-tie)*kill+tie*killPastBoost, result.Rounds[0], 0.015)
	assert.Equal(t, 1, result.MedianRounds)
	assert.Greater(t, result.Sides[0].Wins, 0.55)
	assert.InDelta(t, result.Sides[0].Wins, result.Risks[1].Out, 1e-9)
}

func TestPopcornOrderFavoursNeitherSide(t *testing.T) {
	result := run(t, duel(t, gunboat(ship.Opera, 2), gunboat(ship.Opera, 2)), forecast.Settings{})
	assert.InDelta(t, 0.5, result.Sides[0].Wins, 0.015)
}

func TestOneSeedGivesOneAnswerOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, name := range []string{"toll-gate", "dockside"} {
		e, settings := example(t, name), forecast.Settings{Runs: 333, Seed: 5}
		untouched := e.Clone()
		runtime.GOMAXPROCS(1)
		result := run(t, e, settings)
		runtime.GOMAXPROCS(7)
		assert.Equal(t, result, run(t, e, settings))
		assert.NotEqual(t, result, run(t, e, forecast.Settings{Runs: 333, Seed: 6}))
		assert.Equal(t, untouched, e)

		assert.InDelta(t, 1, result.Sides[0].Wins+result.Sides[1].Wins+result.Undecided, 1e-9)
		var shorter float64
		for i, share := range result.Rounds {
			assert.Equal(t, shorter < 0.5, i < result.MedianRounds)
			shorter += share
		}
		assert.InDelta(t, 1, shorter, 1e-9)
	}
}

func TestUnarmedShipsAreUndecidedAfterFiftyRounds(t *testing.T) {
	e := apply(t, duel(t, gunboat(ship.Phased, 0), gunboat(ship.Phased, 0)), tracker.SetRound{Round: 70})
	result := run(t, e, forecast.Settings{Runs: 30})
	assert.Equal(t, 1.0, result.Undecided)
	assert.Equal(t, 50, result.MedianRounds)
	assert.Len(t, result.Rounds, 50)
}

func TestAForecastStartsFromWhereTheFightStands(t *testing.T) {
	e := duel(t, gunboat(ship.Phased, 2), gunboat(ship.Phased, 2))
	e = apply(t, e, tracker.AddShips{Ship: gunboat(ship.Phased, 5), Side: "grey"}, tracker.GoToPhase{Phase: encounter.Weapons})
	blue, red, grey := e.Combatants[0].ID, e.Combatants[1].ID, e.Combatants[2].ID
	shot := encounter.Action{Kind: encounter.Fire, Actor: encounter.Actor{Who: red}, Using: encounter.Trait{Weapon: 1}, Target: blue}
	e = apply(t, e, tracker.Concede{Who: grey}, tracker.Declare{Action: shot}, tracker.SetDice{Dice: fate.Dice{1}})
	result := run(t, e, forecast.Settings{Runs: 50})
	assert.Equal(t, []forecast.SideResult{{Side: "blue"}, {Side: "red", Wins: 1}, {Side: "grey"}}, result.Sides)
	assert.Equal(t, []float64{1, 0, 0}, []float64{result.Risks[0].Out, result.Risks[1].Out, result.Risks[2].Out})
}

func TestTheMarginDoesNotVanishAtTheEnds(t *testing.T) {
	result := forecast.Result{Runs: 10_000}
	assert.InDelta(t, 0.0098, result.Margin(0.5), 0.00001)
	assert.InDelta(t, 0.000384, result.Margin(0), 0.000001)
	assert.InDelta(t, 0.000384, result.Margin(1), 0.000001)
}

func TestProgressAndCancelling(t *testing.T) {
	e := example(t, "dockside")
	var reports []int
	run(t, e, forecast.Settings{Runs: 4001, Progress: func(done, total int) {
		assert.Equal(t, 4001, total)
		reports = append(reports, done)
	}})
	require.Len(t, reports, 100)
	assert.True(t, slices.IsSorted(reports))
	assert.Equal(t, 4001, reports[99])

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	settings := forecast.Settings{Progress: func(int, int) { cancel() }}
	_, err := forecast.Run(ctx, e, settings)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = forecast.SeaTrial(ctx, e.Combatants[0].Ship, ship.Options{}, settings)
	assert.ErrorIs(t, err, context.Canceled)
	_, err = forecast.BuildFight(ctx, e, "players", forecast.Even, settings)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestWhatCannotBeForecast(t *testing.T) {
	e := duel(t, gunboat(ship.Phased, 1), gunboat(ship.Phased, 1))
	for reason, bad := range map[string]*encounter.Encounter{
		"two sides": apply(t, e, tracker.Remove{Who: e.Combatants[0].ID}), "has ended": apply(t, e, tracker.End{}),
	} {
		_, err := forecast.Run(t.Context(), bad, forecast.Settings{})
		assert.ErrorContains(t, err, reason)
	}
	_, err := forecast.Run(t.Context(), e, forecast.Settings{Runs: -1})
	assert.ErrorContains(t, err, "not -1")
}

func TestAForecastWaitsOnlyForReservesThatHaveARound(t *testing.T) {
	for _, set := range ship.RuleSets() {
		e := duel(t, gunboat(set.Key, 2), gunboat(set.Key, 0))
		e = apply(t, e, tracker.SetOrders{Side: "red", Stance: encounter.HoldBack})
		relief := tracker.AddShips{Ship: gunboat(set.Key, 5), Side: "red", Count: 30, Squadron: true, Reserve: true}
		result := run(t, apply(t, e, relief), forecast.Settings{Runs: 100})
		assert.Equal(t, 1.0, result.Sides[0].Wins)
		assert.Equal(t, []string{apply(t, e, relief).Combatants[2].Name}, result.LeftOut)
		assert.Len(t, result.Risks, 2)

		relief.Arrives = 20
		result = run(t, apply(t, e, relief, tracker.SetOrders{Side: "red"}), forecast.Settings{Runs: 100})
		assert.Equal(t, 1.0, result.Sides[1].Wins)
		assert.GreaterOrEqual(t, result.MedianRounds, 20)
	}
}

func TestAForecastHonoursStances(t *testing.T) {
	for _, set := range ship.RuleSets() {
		e := duel(t, gunboat(set.Key, 2), gunboat(set.Key, 2))
		result := run(t, apply(t, e, tracker.SetOrders{Side: "blue", Stance: encounter.HoldBack}), forecast.Settings{Runs: 100})
		assert.Zero(t, result.Sides[0].Wins)
		assert.Zero(t, result.Risks[1].Out)
	}
}

func TestABrokenEncounterIsRefused(t *testing.T) {
	sound := duel(t, gunboat(ship.Phased, 1), gunboat(ship.Phased, 1))
	bad := []*encounter.Encounter{{}}
	for _, spoil := range []func(*encounter.Encounter){
		func(e *encounter.Encounter) { e.Rules = "starfall" },
		func(e *encounter.Encounter) { e.Combatants[1].Tracks = nil },
		func(e *encounter.Encounter) { e.Combatants[1].Side = "nobody's" },
		func(e *encounter.Encounter) { e.Combatants[1].ID = -3 },
		func(e *encounter.Encounter) { e.Roll = &encounter.Roll{} },
	} {
		bad = append(bad, sound.Clone())
		spoil(bad[len(bad)-1])
	}
	for i, e := range bad {
		_, err := forecast.Run(t.Context(), e, forecast.Settings{Runs: 1})
		assert.Error(t, err, i)
		_, err = forecast.BuildFight(t.Context(), e, "blue", forecast.Even, forecast.Settings{Runs: 1})
		assert.Error(t, err, i)
	}
	var none context.Context
	_, err := forecast.Run(none, sound, forecast.Settings{})
	assert.ErrorContains(t, err, "context")
	_, err = forecast.SeaTrial(t.Context(), gunboat(ship.Phased, 1), ship.Options{Stress: "junk"}, forecast.Settings{})
	assert.ErrorContains(t, err, "junk")
	_, err = forecast.SeaTrial(t.Context(), ship.Ship{}, ship.Options{}, forecast.Settings{})
	assert.Error(t, err)
	assert.Equal(t, forecast.Result{Runs: 9}.Margin(1), forecast.Result{Runs: 9}.Margin(7))
	assert.Len(t, forecast.Proposal{Ships: make([]ship.Ship, 2), Counts: []int{3}}.Commands(), 2)
}
