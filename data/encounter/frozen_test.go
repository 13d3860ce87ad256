package encounter_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
)

// The file is a stored step of format version 1, with a recurring ship's carry. Never make it anew.
func TestAnEndedEncounterOfVersion1LosesNoField(t *testing.T) {
	frozen, err := os.ReadFile("testdata/ended-v1.json")
	require.NoError(t, err)
	var stored encounter.StoredState
	require.NoError(t, json.Unmarshal(frozen, &stored))
	e := stored.Current()
	again, err := json.Marshal(e)
	require.NoError(t, err)

	var want map[string]any
	require.NoError(t, json.Unmarshal(frozen, &want))
	onFoot := want["combatants"].([]any)[1].(map[string]any)
	delete(onFoot, "on_foot")
	delete(onFoot, "ship")
	onFoot["person"] = json.RawMessage(`{"name": "Cy", "skills": {"athletics": 2, "shoot": 1}}`)
	delete(want["combatants"].([]any)[0].(map[string]any), "joined")
	delete(want["ending"].(map[string]any), "carries")
	wanted, err := json.Marshal(want)
	require.NoError(t, err)
	assert.JSONEq(t, string(wanted), string(again))
	joined, noted := e.ConditionOnJoining(encounter.Actor{Who: e.Combatants[0].ID, Crew: 1})
	require.True(t, noted)
	assert.Equal(t, e.Combatants[0].Ship.Crew[0].FatePoints, joined.FatePoints, "the end noted how they left")
}
