package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/app/window/screens/screentest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

func TestAHiddenAspectStaysHiddenHoweverItIsReworded(t *testing.T) {
	s := example(t, "kestrel")
	s.Aspects = []string{"Old cutter", "Stolen"}
	r := start(t, s)
	r.Tap("Hide Aspect 2 from the players")
	assert.Equal(t, []string{"Stolen"}, r.stored().HiddenAspects)
	r.paste("Aspect 2", "")
	r.paste("Aspect 2", "Borrowed")
	r.paste("What only the GM knows", "Tracker aboard")
	r = r.restart()
	assert.Equal(t, []string{"Borrowed"}, r.stored().HiddenAspects)
	assert.Equal(t, "Tracker aboard", r.stored().GMNotes)
	r.Tap("Show Aspect 2 to the players")
	assert.Empty(t, r.stored().HiddenAspects)
	r.screen.Undo()
	assert.Equal(t, []string{"Borrowed"}, r.stored().HiddenAspects)
}

func TestAConsequenceIsHiddenWithTheSameEye(t *testing.T) {
	r := showPeople(t, screentest.New(t), ship.Person{Name: "Ida", Damage: ship.Damage{Mild: "Winded"}})
	r.User.Tap("Hide Mild consequence from the players")
	r.User.Find("Mild consequence").(*widgets.Field).SetText("Dazed")
	assert.Equal(t, []string{"Dazed"}, r.stored().HiddenAspects)
	r.User.Tap("Show Mild consequence to the players")
	assert.Empty(t, r.stored().HiddenAspects)
}
