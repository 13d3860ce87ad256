package tracker_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/tracker"
)

var examples = []string{"toll-gate", "dockside", "swarm", "shields", "gambit"}

func exampleFile(t testing.TB, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("../docs/examples/" + name + ".json")
	require.NoError(t, err)
	return file
}

func TestTheExampleFightsEndAsExpected(t *testing.T) {
	type document struct {
		Ended      bool
		People     []map[string]json.RawMessage
		Round      int
		Phase      *string
		GMPool     *int `json:"gm_pool"`
		Order      []string
		Combatants []map[string]json.RawMessage
	}
	for _, name := range append([]string{"close-quarters"}, examples...) {
		fight, err := exchangetest.ReadFight(bytes.NewReader(exampleFile(t, name+".fight")))
		require.NoError(t, err)
		e, _, err := tracker.Play(fight)
		require.NoError(t, err)

		var want, got document
		require.NoError(t, json.Unmarshal(exampleFile(t, name+".expected"), &want))
		require.NoError(t, json.Unmarshal([]byte(stored(t, tracker.SummaryOf(e))), &got))
		require.Len(t, got.Combatants, len(want.Combatants))
		for i, fields := range want.Combatants {
			for key, value := range fields {
				assert.JSONEq(t, string(value), string(got.Combatants[i][key]), "%s of %s", key, fields["name"])
			}
		}
		for i, fields := range want.People {
			for key, value := range fields {
				assert.JSONEq(t, string(value), string(got.People[i][key]), "%s of %s", key, fields["name"])
			}
		}
		want.People, got.People = nil, nil
		if want.Order == nil {
			got.Order = nil
		}
		if want.GMPool == nil {
			got.GMPool = nil
		}
		want.Combatants, got.Combatants = nil, nil
		assert.Equal(t, want, got)
	}
}

func TestStepsThatMakeNoSenseAreNotRefusals(t *testing.T) {
	refused := fire("A", "B", 0, 0)
	for reason, steps := range map[string][]encounter.Step{
		`step 2: there is no combatant called "D"`: {refused, fire("A", "D", 0, 0)},
		`no crew member of A called "Ng"`:          {repair("A", "Ng", "hull", 0)},
		"-4 to +4":                                 {refused, flee("A", "B", 0, 5)},
		"a sum for each side":                      {flee("A", "B", 0)},
		`has no step "pass"`:                       {pass("A")},
		`only "fire" can spend`:                    {spending(1, 0, flee("A", "B", 0, 0))},
	} {
		fight := patrol(t, encounter.Manoeuvres, "", "").fight
		fight.Steps = steps
		_, _, err := tracker.Play(fight)
		assert.ErrorContains(t, err, reason)
		assert.NotErrorAs(t, err, new(*tracker.StepError))
	}
}

func TestNamesInAFightFile(t *testing.T) {
	g := start(t, phased+`, "phase": "weapons", "aspects": [{"name": "Debris", "free": ["BLUE"]}]`,
		vessel("blue", "Étoile", cutter), vessel("red", "Etoile", cutter), vessel("red", "Raider", cutter), vessel("red", "Raider", cutter))
	assert.Equal(t, []string{"Étoile", "Etoile", "Raider 1", "Raider 2"}, g.names())
	g.play(fire("raider 2", "Etoile", 1, 0))
	g.harm("Etoile", "hull 1")
	assert.Equal(t, 1, g.e.Aspects[0].FreeFor("blue"))
}

// FuzzPlay holds that any file which can be read is played or refused, and leaves a state that the rest can work on.
func FuzzPlay(f *testing.F) {
	for _, name := range examples {
		f.Add(exampleFile(f, name+".fight"))
	}
	f.Add([]byte(`{"format": "drydock-fight", "version": 1, "rules": "opera", "round": 3, "gm_pool": 2, "zones": ["A", "B"], "links": [["A", "B"]],
		"aspects": [{"name": "Fog", "zone": "B", "free": ["x", ""], "until": 3, "boost": true}], "combatants": [
		{"side": "x", "name": "S", "hidden": true, "marked": {"hull": [true]}, "aspects": [{"name": "Dent", "slot": "mild"}], "ship": {"name": "T"}},
		{"side": "y", "veiled": true, "left": "", "out": [], "character": {"name": "C", "player": true, "ship_scale": true}}],
		"steps": [{"do": "move", "who": "C", "to": "B", "target": "S", "dice": [1, 0]}, {"do": "pass", "who": "S"}, {"do": "concede", "who": "S"}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		fight, err := exchangetest.ReadFight(bytes.NewReader(file))
		if err != nil {
			return
		}
		e, _, err := tracker.Play(fight)
		if err != nil && !errors.As(err, new(*tracker.StepError)) {
			return
		}
		g := &game{T: t, e: e}
		g.checkViews()
		g.checkFightFile()
		_, err = tracker.PlayOut(e, rand.New(rand.NewPCG(1, 1)), e.Round+1)
		require.NoError(t, err)
	})
}
