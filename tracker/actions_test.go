package tracker_test

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
	"drydock/tracker/internal/rules"
	operarules "drydock/tracker/opera"
	phasedrules "drydock/tracker/phased"
)

func TestARuleSetPlaysExactlyTheActionsThatNameIt(t *testing.T) {
	for key, set := range map[ship.Rules]rules.Set{ship.Phased: phasedrules.New(), ship.Opera: operarules.New()} {
		e, _, err := tracker.Play(encounter.Fight{Rules: key, Combatants: []encounter.FightCombatant{{Side: "players", Ship: new(ship.New("Dart", key))}}})
		require.NoError(t, err)
		for _, action := range encounter.Actions() {
			roll := encounter.Roll{Action: encounter.Action{Kind: action.Kind, Actor: encounter.Actor{Who: e.Combatants[0].ID}}}
			_, described := action.Labels[key.Set().Procedure]
			assert.Equal(t, described, !errors.Is(tracker.RulesOf(set, action.Kind).Prepare(e, &roll), rules.ErrNoAction), "%s under %s", action.Kind, key)
		}
	}
}
