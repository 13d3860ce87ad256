package cli_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

const pipit = `{"id": "pipit", "name": "Pipit", "level": 1, "recurring": true, "aspects": ["Mail runner"], "ratings": {"thrust": 1}, "crew": [
	{"person": "ida", "name": "Ida", "post": "pilot", "player": true, "fate_points": 3}, {"name": "Oz", "player": true, "fate_points": 3}]}`

func TestUpdateKeepsWhatReplaceSaysThatItDrops(t *testing.T) {
	data := "--data=" + t.TempDir()
	done(t, data, "import", fileWith(t, strings.Replace(pipit, `"level"`, `"damage": {"mild": "Holed"}, "gm_notes": "A trap", "level"`, 1)))
	levelUp := fileWith(t, strings.NewReplacer(`"level": 1`, `"level": 2`, `"thrust": 1`, `"thrust": 2`).Replace(pipit))
	assert.Regexp(t, `(?s)updated.*Level: 1 → 2.*Points spent: 1 of 5 before, and 2 of 10`, done(t, data, "import", "--update", levelUp))
	stored := decoded[ship.Ship](t, done(t, data, "export", "Pipit", "--secrets"))
	assert.Equal(t, []any{2, "Holed", "A trap"}, []any{*stored.Level, stored.Damage.Mild, stored.GMNotes})

	assert.Contains(t, done(t, data, "import", "--replace", levelUp), "Dropped Mild consequence: Holed")
	stored = decoded[ship.Ship](t, done(t, data, "export", "Pipit", "--secrets"))
	assert.Equal(t, []string{"", "A trap"}, []string{stored.Damage.Mild, stored.GMNotes})
	assert.Contains(t, failed(t, data, "import", "--replace", "--update", levelUp), "--update")
}

func TestAPDFComesAgainAfterItsCrewHaveChanged(t *testing.T) {
	dir, pdf := t.TempDir(), filepath.Join(t.TempDir(), "pipit.pdf")
	data := "--data=" + dir
	done(t, "sheet", fileWith(t, pipit), "--crew", "-o", pdf)
	done(t, data, "import", pdf)
	done(t, data, "import", fileWith(t, `{"format": "drydock-fight", "combatants": [{"side": "players", "ship": `+pipit+`}]}`))
	atTheTable(t, dir, func(e *encounter.Encounter) []tracker.Command {
		who := e.Combatants[0].ID
		return []tracker.Command{tracker.SetFatePoints{Actor: encounter.Actor{Who: who, Crew: 1}}, tracker.SetFatePoints{Actor: encounter.Actor{Who: who, Crew: 2}}}
	})
	before := done(t, data, "export", "Pipit")
	for _, args := range [][]string{{data, "import", pdf}, {data, "import", pdf, "--update"}} {
		done(t, args...)
		assert.Equal(t, before, done(t, data, "export", "Pipit"))
		assert.Len(t, peopleIn(t, dir), 1)
	}
}

func TestEncountersListsEachFightOnce(t *testing.T) {
	data, file := "--data="+t.TempDir(), example("toll-gate.fight.json")
	assert.JSONEq(t, "[]", done(t, data, "encounters", "--json"))
	done(t, data, "import", file, file)
	exported := done(t, data, "export", "Toll gate")
	assert.Contains(t, done(t, data, "import", fileWith(t, exported)), "already in the library")
	listed := decoded[[]object](t, done(t, data, "encounters", "--json"))
	require.Equal(t, []object{{"id": decoded[object](t, exported)["id"], "name": "Toll gate", "state": "running"}}, listed)

	assert.Contains(t, done(t, data, "import", fileWith(t, strings.Replace(exported, `"name"`, `"ended": true, "name"`, 1))), "taken on")
	done(t, data, "import", file, "--new")
	assert.Regexp(t, `(?s)running +Toll gate`, done(t, data, "encounters"))
	assert.Regexp(t, `(?s)ended +Toll gate`, done(t, data, "encounters"))
}
