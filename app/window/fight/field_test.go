package fight

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"drydock/app/view"
	"drydock/data/ship"
	"drydock/tracker"
)

const notesField = "Only you see these"

func TestRefusedTextHoldsItsDialogOpenOnce(t *testing.T) {
	g, long := playing(t, empty(ship.Phased)), strings.Repeat("n", ship.MaxNameLength+1)
	g.Tap("Encounter settings")
	g.Type("Name of the encounter", long)
	g.Tap("Close")
	g.Sees("201 characters; the limit is 200", long)
	g.Tap("Close")
	g.Sees("Nobody here yet")
	assert.Equal(t, "Ambush", g.stored().Name)
}

func TestNotesAreStoredAtAPauseAsOneStep(t *testing.T) {
	g := playing(t, empty(ship.Phased))
	g.Tap("Encounter settings")
	g.Type(notesField, "reinforcements in round 3 ")
	for range 4 {
		g.tracker.Tick()
	}
	assert.Equal(t, "reinforcements in round 3 ", g.stored().Notes)
	assert.Equal(t, 1, g.record().Step)
}

func TestAnOpenFieldOverwritesNothingUnseen(t *testing.T) {
	other := playing(t, empty(ship.Phased))
	g := sitDown(t, openLibrary(t, other.library.Dir()), other.tracker.live.ID(), laptop)
	elsewhere := func(notes string) {
		other.tracker.make(view.ByHand(tracker.SetNotes{Notes: notes}))
		g.tracker.Reload()
	}
	g.Tap("Encounter settings", notesField)
	elsewhere("theirs")
	g.Sees("theirs")
	g.Type(notesField, "mine")
	elsewhere("theirs again")
	g.Tap("Close")
	g.Sees("Another window changed this to “theirs again”", "mine")
	assert.Equal(t, "theirs again", g.stored().Notes)
}

func TestTypingReplacesTheSuggestedNameOfAnAdvantage(t *testing.T) {
	g := playing(t, prepared(t, "toll-gate", 0))
	g.Tap("Create an advantage", "Choose Cargo", "Name the aspect")
	test.Type(g.Window.Canvas().Focused(), "Lost in the rocks")
	g.Tap("Use this name")
	g.dice("+4")
	g.Tap("Accept")
	assert.Equal(t, "Lost in the rocks", g.stored().AspectsOn(0)[0].Name)
}
