package editor

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
)

var seeds = flag.Uint64("seeds", 1, "how many runs of random edits to make")

// Controls are kept from edit to edit and from ship to ship, so one that fell out of step would go unnoticed.
func TestAfterAnyEditsTheScreenIsAsIfNewlyBuilt(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { editAtRandom(t, rand.New(rand.NewPCG(seed, 4))) })
	}
}

func editAtRandom(t *testing.T, random *rand.Rand) {
	r := start(t, example(t, "kestrel"), example(t, "wren"), example(t, "bastion"))
	for step := range 120 {
		controls := slices.DeleteFunc(editing.ControlsIn(r.screen.Editor), editing.Control.Disabled)
		switch random.IntN(20) {
		case 0:
			r.screen.library.rowTapped(r.screen.listing.all[random.IntN(3)].ID)
		case 1:
			r.screen.rules.change(r.screen.rules.choices()[random.IntN(2)])
		case 2, 3, 4:
			r.screen.Undo()
		case 5:
			r.screen.Redo()
		default:
			picked := controls[random.IntN(len(controls))]
			r.Window.Canvas().Focus(picked)
			picked.TypedRune('a')
			picked.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
			if r.Window.Canvas().Overlays().Top() != nil {
				widgets.Dismiss(r.Window.Canvas())
			}
		}
		if step%15 == 14 {
			r.Window.Canvas().Unfocus()
			r.screen.Env.Notices.Clear()
			r.screen.CatchUp()
			fresh := show(t, r.library, laptop)
			require.Equal(t, fresh.Text(), r.Text(), "after step %d", step)
		}
	}
}
