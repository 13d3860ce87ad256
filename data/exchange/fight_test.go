package exchange_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/exchange/exchangetest"
	"drydock/data/fate"
	"drydock/data/ship"
)

func readFight(t testing.TB, text string) encounter.Fight {
	t.Helper()
	fight, err := exchangetest.ReadFight(strings.NewReader(text))
	require.NoError(t, err)
	return fight
}

func writtenFight(t testing.TB, fight encounter.Fight) string {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, exchange.WriteFight(&out, fight))
	return out.String()
}

func TestATypedFightIsRead(t *testing.T) {
	fight := readFight(t, `{"Name": "Raid", "RULES": "Opera", "options": {"Bulk": true, "stress": "BOXES"},
		"combatants": [{"side": "The Navy", "Can_Dodge": false, "ship": {"name": "Hulk", "ratings": {"defense": "+2"}}}],
		"steps": [{"do": "Attack Run", "who": "Hulk", "dice": ["-4", 4.0]}]}`)
	assert.Equal(t, ship.Options{Bulk: true, Stress: fate.Boxes}, fight.Options)
	assert.Equal(t, []encounter.FightCombatant{{
		Side: "The Navy", CanDodge: new(false),
		Ship: new(readOne(t, `{"name": "Hulk", "rules": "opera", "ratings": {"defence": 2}}`)),
	}}, fight.Combatants)
	assert.Equal(t, []encounter.Step{{Do: encounter.DoAttackRun, Who: "Hulk", Dice: []int{-4, 4}}}, fight.Steps)
}

func TestWrittenFightsReadBackWhole(t *testing.T) {
	aspects := []encounter.FightAspect{
		{Name: "Debris", Kind: encounter.Evasive, Zone: "A", Boost: true, Free: []encounter.Side{"", "Them"}, Until: 130, Hidden: true},
		{Name: "Holed", Kind: encounter.Consequence, Slot: fate.Mild, Carried: true},
	}
	full := encounter.Fight{
		Name: "<All> of it", Rules: ship.Phased, Notes: "Secret", Round: 120, Phase: encounter.Weapons, GMPool: new(0),
		Options: ship.Options{Stress: fate.Boxes, Escape: ship.EscapeAll, Helpless: ship.HelplessRoll},
		Zones:   []string{"A", "B"}, Links: [][2]string{{"A", "B"}}, Aspects: aspects[:1],
		Combatants: []encounter.FightCombatant{
			{
				Name: "Mule 2", Side: "Us", Ship: new(awkward()), Zone: "A", Hidden: true, Veiled: true, Aspects: aspects,
				Marked: map[fate.TrackKey][]bool{fate.Hull: {false, true}, fate.Data: {}},
				Out:    []fate.TrackKey{fate.Heat}, Destroyed: true, Left: encounter.Conceded, CharacterScale: true,
			},
			{Side: "Them", Character: &encounter.Character{Person: ship.Person{Name: "Cy", Player: true, FatePoints: 2, Slots: &[]fate.Severity{}}}},
		},
	}
	for _, fight := range []encounter.Fight{
		full, {Name: "Empty", Rules: ship.Opera},
		readFight(t, example(t, "toll-gate.fight.json")), readFight(t, example(t, "dockside.fight.json")),
	} {
		assert.Equal(t, fight, readFight(t, writtenFight(t, fight)))
	}
	assert.Contains(t, writtenFight(t, full), `"format": "drydock-ship"`)

	*full.Combatants[1].Character.Slots = nil
	assert.Equal(t, &[]fate.Severity{}, readFight(t, writtenFight(t, full)).Combatants[1].Character.Slots)
}

func TestFightRefusals(t *testing.T) {
	const listed = `{"side": "a", "ship": {"name": "A"}}`
	for keys, reason := range map[string]string{
		`"version": 4, "weather": "rain"`:                   "update Drydock",
		`"options": {"stress": "dots"}`:                     `"dots"`,
		`"round": 2000000`:                                  "round is 2000000; the limit",
		`"gm_pool": -1`:                                     "gm_pool is -1",
		`"zones": [" "]`:                                    `zone 1: "name" is missing`,
		`"links": [["A", "B", "C"]]`:                        "needs 2 entries, not 3",
		`"aspects": [{"name": "A", "kind": "consequence"}]`: `"slot" is missing`,
		`"combatants": [{"side": "a"}]`:                     `combatant 1: "ship" or "character" is missing`,
		`"combatants": [{"ship": {"name": "A"}}]`:           `"side" is missing`,
		`"combatants": [{"ship": {"name": "A"}, "character": {"name": "B"}}]`:                 "both",
		`"combatants": [{"side": "a", "ship": {"wings": 2, "version": 4}}]`:                   "update Drydock",
		`"combatants": [{"side": "a", "ship": {"name": "A", "level": 100}}]`:                  "combatant 1: the level is 100",
		`"combatants": [{"side": "a", "character": {"name": "A", "skills": {"shoot": 100}}}]`: "shoot is 100",
		`"combatants": [` + strings.Repeat(listed+",", 200) + listed + `]`:                    "the limit is 200",
		`"combatants": [{"marked": {"hull": [` + strings.Repeat("true,", 1000) + `true]}}]`:   "too many entries",
		`"steps": [{"do": "warp"}]`:                                           `"warp"`,
		`"steps": [{"who": "A"}]`:                                             `step 1: "do" is missing`,
		`"steps": [{"do": "evade", "who": "A"}]`:                              `"dice" is missing`,
		`"steps": [{"do": "ew", "who": "A", "dice": [0, 0]}]`:                 `"target" is missing`,
		`"steps": [{"do": "next"}, {"do": "evade", "who": "A", "dice": [5]}]`: "step 2: four Fate dice show -4 to +4, not +5",
		`"steps": [{"do": "evade", "who": "A", "dice": [1, 0, -1, 1]}]`:       "dice has too many entries",
		`"steps": [{"do": "flee", "who": "A", "advantages": [-1, 0]}]`:        "advantages is -1",
		`"steps": [{"do": "flee", "who": "A", "advantages": [2000000000]}]`:   "advantages is 2000000000",
	} {
		assert.Contains(t, refusal(t, `{"format": "drydock-fight", `+keys+`}`), reason, "%.80s", keys)
	}
}

func TestTheWrongKindOfFileIsNamed(t *testing.T) {
	_, err := exchangetest.ReadShips(strings.NewReader(example(t, "dockside.fight.json")))
	require.ErrorContains(t, err, "a fight file, not a ship")
	_, err = exchangetest.ReadFight(strings.NewReader(example(t, "wren.ship.json")))
	require.ErrorContains(t, err, "a ship, not a fight")
}

func TestAFightThatWouldBeRefusedIsNotWritten(t *testing.T) {
	var out bytes.Buffer
	require.ErrorContains(t, exchange.WriteFight(&out, encounter.Fight{Round: -1}), "round is -1")
	assert.Empty(t, out.String())
}
