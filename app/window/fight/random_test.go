package fight

import (
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/screens/screentest"
	"drydock/app/window/widgets"
)

type control interface {
	fyne.Tappable
	fyne.Disableable
	Caption() string
}

// elsewhere are slow, or leave the tracker.
var elsewhere = []string{"Forecast", "Build me a fight", "More", "Player view", "Start the next encounter", "Another encounter", "New game night"}

func TestAnyTapsLeaveTheScreenAsTheLibraryHasIt(t *testing.T) {
	for seed, fight := range []string{"toll-gate", "dockside"} {
		random := rand.New(rand.NewPCG(uint64(seed), 7))
		g := playing(t, prepared(t, fight, 1), exampleShip(t, "talon"), exampleShip(t, "wren"))
		g.tracker.env.Files.SystemDialog = screentest.Choosing("")
		tv := g.television()
		for range 500 {
			var controls []control
			g.Walk(func(shown fyne.CanvasObject) {
				if c, ok := shown.(control); ok && !c.Disabled() && !slices.Contains(elsewhere, c.Caption()) {
					controls = append(controls, c)
				}
			})
			if random.IntN(3) == 0 { // the action pane comes last, and is where the rules are
				controls = controls[max(len(controls)-12, 0):]
			}
			controls[random.IntN(len(controls))].Tapped(nil)
			widgets.Dismiss(tv.Window.Canvas()) // the test driver opens menus in the newest window
			if g.tracker.seen.Ending != nil {   // or no later tap would change anything
				g.tracker.Undo()
			}
		}
		g.tracker.dialogs.Close()
		widgets.Dismiss(g.Window.Canvas())
		require.Greater(t, g.record().Step, 30)
		g.Tap("Dice") // forgets what was pointed at
		g.tracker.Undo()
		g.tracker.screen.look = look{} // forgets how the board has made room
		g.tracker.Reload()
		require.Equal(t, g.restart().Text(), g.Text())
	}
}
