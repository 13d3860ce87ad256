package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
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
