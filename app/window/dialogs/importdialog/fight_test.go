package importdialog

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/screens/screentest"
)

func TestAFightFileBecomesAnEncounterAndBringsTheRecurringShipsThatAreLacking(t *testing.T) {
	r, mule := newRig(t), screentest.Example(t, "mule")
	mule.Recurring = true
	known := r.add(t, mule)
	r.drop(fileOf(t, "ambush.fight.json", fmt.Sprintf(`{"name": "Ambush", "combatants": [
		{"side": "players", "ship": {"name": "Stranger", "recurring": true}},
		{"side": "players", "ship": {"name": "Mule, refitted", "recurring": true, "id": %q}},
		{"side": "raiders", "ship": {"name": "Talon"}}]}`, known.ID)))
	r.User.Sees("Added the encounter Ambush. Added Stranger.")
	assert.Equal(t, []string{"Mule", "Stranger"}, r.library(t))

	assert.True(t, r.Visits.Encounters)
	listed, err := r.Library.Encounters.List()
	require.NoError(t, err)
	record, err := r.Library.Encounters.Get(listed[0].ID)
	require.NoError(t, err)
	stranger, err := r.Library.Ships.Get(record.State.Combatants[0].Ship.ID)
	require.NoError(t, err, "its damage needs a ship to go back to")
	assert.Equal(t, "Stranger", stranger.Value.Name)

	r.User.Tap("Undo")
	assert.Equal(t, []string{"Mule"}, r.library(t))
	encounters, err := r.Library.Encounters.List()
	require.NoError(t, err)
	assert.Empty(t, encounters)
}

func TestAFightThatTheRulesRefuseImportsNothing(t *testing.T) {
	r := newRig(t)
	r.drop(screentest.ExamplePath("mule.ship.json"), fileOf(t, "early.fight.json", `{"name": "Early", "combatants": [
		{"side": "a", "ship": {"name": "A", "recurring": true, "weapons": [{"name": "Gun", "rating": 1}]}},
		{"side": "b", "ship": {"name": "B"}}],
		"steps": [{"do": "fire", "who": "A", "weapon": 1, "target": "B", "dice": [0, 0]}]}`))
	r.User.Sees("Nothing was imported: early.fight.json: step 1")
	assert.Empty(t, r.library(t))
}
