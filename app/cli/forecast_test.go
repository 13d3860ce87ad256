package cli_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestForecastNamesEverySide(t *testing.T) {
	path := duel(t, "")
	assert.Subset(t, decoded[object](t, done(t, "forecast", path, "--runs", "200", "--json")), object{
		"runs": 200.0, "wins": object{"hunters": 1.0, "prey": 0.0}, "undecided": 0.0, "median_rounds": 1.0,
	})
	assert.Regexp(t, `Won by hunters +100\.0%`, done(t, "forecast", path, "--runs", "200"))
}

func TestForecastStartsAfterTheSteps(t *testing.T) {
	path := duel(t, `{"do": "concede", "who": "Hawk"}`)
	assert.Equal(t, object{"hunters": 0.0, "prey": 1.0},
		decoded[object](t, done(t, "forecast", path, "--runs", "10", "--json"))["wins"])
	assert.Equal(t, object{"hunters": 1.0, "prey": 0.0},
		decoded[object](t, done(t, "forecast", path, "--runs", "10", "--from-start", "--json"))["wins"])
	_, stderr := run(t, 1, "forecast", duel(t, `{"do": "evade", "who": "Dove", "dice": [0]}`))
	assert.Contains(t, stderr, "step 1: ")
}

func TestOneSeedGivesOneForecast(t *testing.T) {
	forecast := func(seed string) string {
		return done(t, "forecast", example("dockside.fight.json"), "--runs", "300", "--seed", seed)
	}
	first := forecast("7")
	assert.Equal(t, first, forecast("7"))
	assert.NotEqual(t, first, forecast("8"))
}

func TestForecastRefusesSenselessRuns(t *testing.T) {
	for _, runs := range []string{"0", "-5", "10000001", "many"} {
		assert.Contains(t, failed(t, "forecast", duel(t, ""), "--runs="+runs), runs)
	}
}

func TestForecastSaysThatAReserveIsLeftOutAndCanCountItIn(t *testing.T) {
	path := fileWith(t, `{"combatants": [
		{"side": "hunters", "ship": {"name": "Hawk", "weapons": [{"rating": 1}], "consequences": []}},
		{"side": "prey", "ship": {"name": "Dove", "consequences": []}},
		{"side": "prey", "reserve": true, "ship": {"name": "Eagle", "ratings": {"thrust": 9, "sensors": 5}, "weapons": [{"rating": 20}]}}]}`)
	assert.Contains(t, done(t, "forecast", path, "--runs", "50"), "Eagle is left out: it is in reserve")
	assert.Subset(t, decoded[object](t, done(t, "forecast", path, "--runs", "50", "--json")),
		object{"left_out": []any{"Eagle"}, "wins": object{"hunters": 1.0, "prey": 0.0}})
	counted := decoded[object](t, done(t, "forecast", path, "--runs", "50", "--json", "--reserves"))
	assert.Equal(t, object{"hunters": 0.0, "prey": 1.0}, counted["wins"])
	assert.NotContains(t, counted, "left_out")
}
