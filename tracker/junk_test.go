package tracker_test

import (
	"bytes"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
	"drydock/tracker"
)

// spoil puts nonsense into one number or text of a value, however deep.
func (m monkey) spoil(value reflect.Value) {
	if !value.CanSet() {
		return
	}
	switch value.Kind() {
	case reflect.Struct:
		if value.NumField() > 0 && value.Type().Field(0).IsExported() { // a caller cannot reach into a picture
			m.spoil(value.Field(m.random.IntN(value.NumField())))
		}
	case reflect.Array:
		m.spoil(value.Index(0))
	case reflect.Int, reflect.Int8:
		value.SetInt(pick(m, []int64{-7, -1, 2, 101, 1 << 40}))
	case reflect.String:
		value.SetString(pick(m, []string{"", " ", "junk"}))
	}
}

func TestNoBadArgumentPanicsOrIsStored(t *testing.T) {
	everyRuleSet(t, func(m monkey) {
		for range 300 {
			command := m.anyCommand()
			spoilt := reflect.New(reflect.TypeOf(command)).Elem()
			spoilt.Set(reflect.ValueOf(command))
			m.spoil(spoilt)
			trial := m.fork()
			if trial.try(spoilt.Interface().(tracker.Command)); trial.e != m.e {
				trial.checkViews()
				require.NoError(m, exchange.WriteFight(&bytes.Buffer{}, tracker.FightOf(trial.e)), "%#v", spoilt)
			}
			m.try(command)
		}
	})
}

func TestQuestionsAboutNothingHaveEmptyAnswers(t *testing.T) {
	g := skirmish(t)
	assert.Zero(t, tracker.PreviewOf(g.e))
	assert.False(t, tracker.Able(g.e, nil) || tracker.Present(g.e, nil) || tracker.Hidden.Of(nil))
	g.refuse("no longer in the encounter", tracker.SetFatePoints{Actor: encounter.Actor{Who: 99}, Points: 1})
	g.refuse("no longer in the encounter", tracker.Declare{Action: encounter.Action{Kind: encounter.Fire, Actor: encounter.Actor{Who: 99}, Difficulty: new(100)}})
	g.refuse(`unknown way to leave "asleep"`, tracker.SetLeft{Who: g.id("Raider"), Left: "asleep"})
	g.roll(g.shot("Kestrel", 0, "Raider"), 0, 0)
	assert.Nil(t, tracker.Payers(g.e, 2))
	assert.Nil(t, tracker.Invokables(g.e, -1))
}

func TestUnknownRulesAreRefusedAndNeverPlayedAsTheDefault(t *testing.T) {
	e := tracker.New("Ambush", "starfall", ship.Options{})
	_, _, err := tracker.Apply(e, tracker.Next{})
	assert.ErrorContains(t, err, `unknown rules "starfall"`)
	_, _, err = tracker.Play(encounter.Fight{Rules: "starfall"})
	assert.ErrorContains(t, err, `unknown rules "starfall"`)
}
