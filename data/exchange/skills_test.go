package exchange_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/exchange"
	"drydock/data/ship"
)

func TestATypedFileIsRefusedForARepeatedSkill(t *testing.T) {
	for skills, reason := range map[string]string{
		`"other_skills": {"Tac": 1, "tac": 2}`:                 `as "Tac" and as "tac"`,
		`"other_skills": {"Éloquence": 1, "éloquence ": 2}`:    `one skill twice`,
		`"skills": {"pilot": 1}, "other_skills": {"Pilot": 2}`: `as "pilot" and as "Pilot"`,
	} {
		for _, file := range []string{
			`{"format": "drydock-person", "version": 1, "id": "i", "name": "Ida", ` + skills + `}`,
			`{"name": "A", "crew": [{"name": "Ida", ` + skills + `}]}`,
			`{"combatants": [{"side": "a", "ship": {"name": "A", "crew": [{"name": "Ida", ` + skills + `}]}}]}`,
			`{"rules": "opera", "combatants": [{"side": "a", "character": {"name": "Ida", ` + skills + `}}]}`,
		} {
			assert.Contains(t, refusal(t, file), reason, file)
		}
	}
	typed := readDocument(t, `{"format": "drydock-person", "name": "Ida", "other_skills": {"Pilot": 4, "カード": 1, "ガード": 2}}`).People[0]
	assert.Equal(t, map[ship.Skill]int{ship.PilotSkill: 4}, typed.Skills)
	assert.Equal(t, map[string]int{"カード": 1, "ガード": 2}, typed.OtherSkills)
}

func TestRepeatedSkillsThatDrydockWroteComeBackWhole(t *testing.T) {
	ida := ship.Person{ID: "i", Name: "Ida", Skills: map[ship.Skill]int{"pilot": 1}, OtherSkills: map[string]int{"Tac": 1, "tac": 2, "Pilot": 3}}
	for _, format := range []exchange.Format{exchange.JSON, exchange.Code} {
		var file strings.Builder
		require.NoError(t, exchange.WritePerson(&file, ida, format))
		assert.Equal(t, []ship.Person{ida}, readDocument(t, file.String()).People)
		fromRelease2 := strings.Replace(file.String(), `"version": 3`, `"version": 1`, 1)
		assert.Equal(t, []ship.Person{ida}, readDocument(t, fromRelease2).People)
	}
	s := kestrel(t)
	s.ID, s.Crew[0].OtherSkills = "k", ida.OtherSkills
	assert.Equal(t, s, readOne(t, written(t, s, exchange.JSON)))
	fight := readFight(t, `{"combatants": [{"side": "a", "ship": {"name": "A"}}]}`)
	fight.Combatants[0].Ship = &s
	assert.Equal(t, fight, readFight(t, writtenFight(t, fight)))
}

func TestALongListIsRefusedAsItPassesItsLimit(t *testing.T) {
	entries := strings.Repeat("{},", 2_500_000) + "{}"
	for file, reason := range map[string]string{
		`{"name": "A", "crew": [` + entries + `]}`:                  "crew has too many entries",
		`{"name": "A", "colour": "red", "crew": [` + entries + `]}`: "colour",
		`{"fariType": "character", "pages": [` + entries + `]}`:     "too many entries",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		assert.Contains(t, refusal(t, file), reason)
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(20*len(file)), "bytes allocated in all, for %s", reason)
	}
}
