package cli_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/live"
	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// longNight has one of the library's people aboard, one who is the ship's own, and one on foot.
const longNight = `{"format": "drydock-fight", "name": "Night", "rules": "opera", "zones": ["Belt"], "combatants": [
	{"side": "players", "ship": {"id": "wren", "name": "Wren", "recurring": true, "ratings": {"guns": 2},
		"stunts": [{"name": "Torpedo", "effect": {"does": "weapon", "limit": "night"}}],
		"crew": [
			{"person": "ida", "name": "Ida", "player": true, "fate_points": 3, "aspects": ["Reckless"],
				"stunts": [{"name": "Lucky", "effect": {"does": "reroll", "limit": "night"}}]},
			{"name": "Oz", "player": true, "fate_points": 2, "aspects": ["Careful"]}]}},
	{"side": "players", "character": {"person": "cy", "name": "Cy", "player": true, "fate_points": 1}},
	{"side": "raiders", "ship": {"name": "Hulk", "aspects": ["Slow"], "ratings": {"defence": 5}}}]}`

func atTheTable(t *testing.T, dir string, play func(e *encounter.Encounter) []tracker.Command) {
	lib, err := library.Open(dir)
	require.NoError(t, err)
	defer lib.Close()
	listed, err := lib.Encounters.List()
	require.NoError(t, err)
	open, err := live.Open(lib, listed[0].ID, 1)
	require.NoError(t, err)
	seen := open.Snapshot(view.GM)
	assert.Empty(t, seen.Away)
	require.NoError(t, open.Do(live.Sender{Seat: view.GM, Revision: seen.Revision}, view.ByHand(play(seen.Whole)...)))
}

func TestANightBegunInOneLibraryEndsAlikeInAnother(t *testing.T) {
	laptop, blank := t.TempDir(), t.TempDir()
	done(t, "import", fileWith(t, longNight), "--data", laptop)
	atTheTable(t, laptop, func(e *encounter.Encounter) []tracker.Command {
		wren, cy, hulk := e.Combatants[0].ID, e.Combatants[1].ID, e.Combatants[2].ID
		ida, oz := encounter.Actor{Who: wren, Crew: 1}, encounter.Actor{Who: wren, Crew: 2}
		return []tracker.Command{
			tracker.AddAspect{On: cy, Crew: 1, Name: "Scarred"}, tracker.AddAspect{On: wren, Crew: 2, Name: "In debt"},
			tracker.TakeConsequence{Who: cy, Slot: "mild", Name: "Bruised"}, tracker.PayForInvoke{Aspect: e.Aspects[1].ID, Payer: oz},
			tracker.Declare{Action: encounter.Action{Kind: encounter.Fire, Actor: ida, Using: encounter.Trait{Rating: ship.Guns}, Target: hulk}},
			tracker.SetDice{Role: encounter.Acting}, tracker.SetDice{Role: encounter.Opposing},
			tracker.Invoke{Aspect: e.Aspects[0].ID, Paid: true, Payer: ida}, tracker.Invoke{Role: encounter.Opposing, Aspect: e.Aspects[1].ID, Paid: true},
			tracker.UseStunt{Stunt: ship.StuntRef{Crew: 1, Number: 1}}, tracker.SetSpent{Who: wren, Stunt: ship.StuntRef{Number: 1}, Spent: true},
		}
	})
	file := fileWith(t, done(t, "export", "night", "--data", laptop))
	assert.Contains(t, done(t, "play", file), "Ida (Wren) invokes “Reckless”")
	for _, dir := range []string{laptop, blank} {
		if dir != laptop {
			done(t, "import", file, "--data", dir)
		}
		atTheTable(t, dir, func(*encounter.Encounter) []tracker.Command {
			return []tracker.Command{tracker.SetDice{Role: encounter.Acting}, tracker.Accept{}, tracker.End{}}
		})
		for _, name := range []string{"Wren", "Ida", "Cy"} {
			assert.Equal(t, done(t, "export", name, "--data", laptop), done(t, "export", name, "--data", dir), name)
		}
	}
	var wren ship.Ship
	require.NoError(t, json.Unmarshal([]byte(done(t, "export", "Wren", "--data", blank)), &wren))
	assert.Equal(t, []int{2, 2}, []int{wren.Crew[0].FatePoints, wren.Crew[1].FatePoints}, "each paid one, and Oz was owed one")
	assert.True(t, wren.Stunts[0].Spent && wren.Crew[0].Stunts[0].Spent)
	assert.Equal(t, []string{"Careful", "In debt"}, wren.Crew[1].Aspects)
	assert.Regexp(t, `(?s)Scarred.*Bruised`, done(t, "export", "Cy", "--data", blank))
}

func TestABareFightHasNoProgress(t *testing.T) {
	dir := t.TempDir()
	done(t, "import", example("toll-gate.fight.json"), "--data", dir)
	assert.Contains(t, decoded[object](t, done(t, "export", "Toll gate", "--data", dir)), "progress")
	assert.NotContains(t, decoded[object](t, done(t, "export", "Toll gate", "--data", dir, "--bare")), "progress")
}
