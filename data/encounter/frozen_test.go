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
	var e encounter.Encounter
	require.NoError(t, json.Unmarshal(frozen, &e))
	again, err := json.Marshal(e)
	require.NoError(t, err)
	assert.JSONEq(t, string(frozen), string(again))
	assert.Equal(t, 3, e.Ending.Carries[0].From.FatePoints["Ada"])
}
