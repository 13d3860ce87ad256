package window

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheShipsAndPeopleScreensFollowOneAnother(t *testing.T) {
	s := sit(t, t.TempDir(), example("kestrel.ship.json"))
	s.Tap("People")
	s.Sees("Nobody here yet")
	s.Tap("Ships", "Make a person of crew member 1", "Open the person of crew member 1")
	assert.Equal(t, peopleTab, s.home.tab)
	s.Type("High concept", "Born in a cockpit")
	s.Tap("Open Kestrel")
	assert.Equal(t, shipsTab, s.home.tab)
	s.Sees("Born in a cockpit")
}

func TestTheOpenPersonIsRemembered(t *testing.T) {
	dir := t.TempDir()
	s := sit(t, dir, example("ida.person.json"))
	s.Tap("People", "New")
	s.Type("Trouble", "Second on the list")

	s = sit(t, dir)
	assert.Equal(t, peopleTab, s.home.tab)
	s.Sees("Second on the list")
}
