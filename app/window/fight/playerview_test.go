package fight

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"

	"drydock/app/view"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

func (g gm) television() uitest.User {
	g.Tap("Player view")
	window := g.tracker.players.window
	window.Resize(fyne.NewSize(1920, 1080))
	return uitest.User{TB: g.TB, Window: window}
}

func TestThePlayerViewIsLiveAndReadOnly(t *testing.T) {
	g := playing(t, prepared(t, "toll-gate", 7))
	tv := g.television()
	g.Tap("Fire X-Ray Laser", "Choose Talon")
	g.dice("+2", "0")
	g.Tap("Accept")
	tv.Sees("Kestrel fires X-Ray Laser at Talon", "Succeeds with style", "Mild: Scorched plating")
	var controls []string
	tv.Walk(func(shown fyne.CanvasObject) {
		if control, ok := shown.(interface {
			fyne.Disableable
			Caption() string
		}); ok && !control.Disabled() {
			controls = append(controls, control.Caption())
		}
	})
	assert.Equal(t, []string{"Full screen"}, controls)
}

func TestAHiddenShipChangesNothingOnThePlayerView(t *testing.T) {
	g := playing(t, prepared(t, "toll-gate", 1))
	tv := g.television()
	g.Tap("Details of Talon", "Name, side and secrecy", "Hidden", "Close")
	before := tv.Text()
	assert.NotContains(t, before, "Talon")

	g.Tap("Encounter settings")
	g.Type("Only you see these", "It waits behind the gate.")
	g.Tap("Close", "Act for Talon", "Evasive action")
	assert.Equal(t, before, tv.Text())
	g.Tap("Roll", "Accept", "Talon Hull 1", "New aspect", "Minefield", "Hidden from players", "Add the aspect")
	assert.Equal(t, before, tv.Text())
}

func TestAVeiledShipShowsNoNumbers(t *testing.T) {
	g := playing(t, prepared(t, "toll-gate", 8))
	tv := g.television()
	tv.Sees("Talon Hull 1", "+4")
	g.Tap("Details of Talon", "Name, side and secrecy", "Numbers hidden", "Close")
	tv.Sees("Talon", "Mild: Scorched plating")
	assert.NotContains(t, tv.Text(), "Talon Hull 1")
	assert.NotContains(t, tv.Text(), "+4")
}

func TestWithOneWindowThePlayerViewTakesItOver(t *testing.T) {
	g := playingOn(t, widgets.Theme{Touch: true}, uitest.Sizes[0], prepared(t, "dockside", 2))
	g.tracker.host.NewWindow = nil
	g.Tap("Player view")
	g.Sees("Token Wren", "Orbit")
	assert.NotContains(t, g.Text(), "Undo")
	g.Tap("Back to the tracker")
	g.InView("Undo", "Next")
}

func TestThePlayerViewFillsItsScreenWithTextThatCanBeRead(t *testing.T) {
	for _, name := range []string{"toll-gate", "dockside", "eight-raiders"} {
		g := playingOn(t, widgets.Theme{TextScale: 0.9}, laptop, prepared(t, name, 0))
		tv := g.television()
		for _, size := range uitest.Sizes {
			tv.Window.Resize(size)
			tv.Sees(g.stored().Aspects[0].Name)
			for _, shown := range test.LaidOutObjects(tv.Window.Content()) {
				if text, is := shown.(*canvas.Text); is {
					assert.GreaterOrEqual(t, text.TextSize, float32(13.99), "%q at %v", text.Text, size)
				}
			}
			page := g.tracker.players.page.Objects[0].(*fyne.Container)
			last := page.Objects[len(page.Objects)-1]
			assert.Greater(t, last.Position().Y+last.Size().Height, size.Height-40, "%s at %v", name, size)
		}
	}
}

func TestThePlayerViewNamesTheStuntsAndInvokesOfARoll(t *testing.T) {
	g := playing(t, prepared(t, "gambit", 2))
	tv := g.television()
	g.Tap("Choose Brute", "Actor uses Shaped charge")
	g.dice("-2", "0")
	g.Tap("Actor invokes", "+2 with Counts every round")
	tv.Sees("Reads the drift +2", "Counts every round +2", "“Shaped charge” adds 3")
	g.Tap("Accept")
	tv.Sees("Counts every round +2", "Shaped charge (spent)")
}

func TestThePlayerViewHasTheEncountersNameOnlyOnceItIsShown(t *testing.T) {
	g := playing(t, empty(ship.Phased))
	tv := g.television()
	tv.Sees("Encounter")
	g.tracker.show(view.Address{Kind: view.SettingsForm})
	g.Tap("Show the name to the players")
	tv.Sees("Ambush")
}
