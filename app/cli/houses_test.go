package cli_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHouseRulesTravelByCodeAndBuildShips(t *testing.T) {
	gm, player := "--data="+t.TempDir(), "--data="+t.TempDir()
	assert.Contains(t, done(t, gm, "import", example("hard-vacuum.house.json")), "added")
	done(t, player, "import", fileWith(t, "Our rules: "+done(t, gm, "export", "hard vacuum", "--as", "code")))
	assert.Equal(t, done(t, gm, "export", "Hard Vacuum"), done(t, player, "export", "Hard Vacuum"))
	assert.Contains(t, failed(t, gm, "export", "Hard Vacuum", "--as", "fari"), "not as fari")

	for house, budget := range map[string]float64{"HARD VACUUM": 23, example("petrel.ship.json"): 23, "six approaches": 9} {
		file := done(t, player, "generate", "--level=3", "--house", house)
		assert.Subset(t, decoded[object](t, done(t, "check", "--json", fileWith(t, file))), object{"legal": true, "budget": budget})
	}
	assert.Subset(t, decoded[object](t, done(t, player, "generate", "--house=Hard Vacuum")), object{"level": 1.0})
	assert.Contains(t, failed(t, player, "generate", "--level=3", "--house=Soft Vacuum"), `"Soft Vacuum"`)
	assert.Contains(t, failed(t, player, "generate", "--level=3", "--house=Hard Vacuum", "--rules=opera"), "not opera")
}

func TestTwoSetsOfOneNameAreKeptApartUnlessReplaced(t *testing.T) {
	data, first := "--data="+t.TempDir(), example("hard-vacuum.house.json")
	richer := fileWith(t, strings.Replace(contentOf(t, first), `"base": 5`, `"base": 9`, 1))
	assert.Contains(t, done(t, data, "import", first, first, richer), "kept apart")
	houses := decoded[[]object](t, done(t, data, "houses", "--json"))
	require.Len(t, houses, 2)
	assert.Contains(t, failed(t, data, "export", "Hard Vacuum"), houses[1]["id"])
	assert.Contains(t, done(t, data, "export", houses[1]["id"].(string)), `"base": 9`)

	assert.Contains(t, done(t, data, "houses"), "Hard Vacuum (2)")
	assert.Contains(t, done(t, data, "export", "Hard Vacuum (2)"), `"base": 9`)

	data = "--data=" + t.TempDir()
	assert.Contains(t, done(t, data, "import", "--replace", first, richer), "replaced")
	assert.Contains(t, done(t, data, "export", "Hard Vacuum"), `"base": 9`)
}

func TestAShipOffersItsHouseRules(t *testing.T) {
	data := "--data=" + t.TempDir()
	assert.Contains(t, done(t, data, "import", example("petrel.ship.json")), "--add-rules")
	assert.JSONEq(t, "[]", done(t, data, "houses", "--json"))
	assert.NotContains(t, done(t, data, "import", "--add-rules", example("petrel.ship.json")), "--add-rules")
	assert.Contains(t, done(t, data, "houses"), "Hard Vacuum")
}
