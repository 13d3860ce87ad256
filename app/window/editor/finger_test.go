package editor

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

func TestTheLibraryIsDraggedAndADoubleTapTicksOnce(t *testing.T) {
	var ships []ship.Ship
	for i := range 40 {
		ships = append(ships, ship.New(fmt.Sprint("Talon ", i+1), ship.Phased))
	}
	uitest.NewApp(t, widgets.Theme{Touch: true})
	r := show(t, stocked(t, ships...), fyne.NewSize(1024, 600))
	require.Equal(t, []string{"Talon 1", "Talon 2"}, r.listed()[:2])
	before := r.Place("Talon 6")
	r.Drag("Talon 5", -120)
	require.Equal(t, before.SubtractXY(0, 120), r.Place("Talon 6"))
	r.Tap("Select several")
	r.DoubleTap("Talon 6")
	r.Sees("1 selected")
}

func TestADoubleTapRemovesOneRowButUndoesTwoSteps(t *testing.T) {
	r := start(t, example(t, "kestrel"))
	r.DoubleTap("Remove stunt 1")
	require.Len(t, r.stored().Stunts, 1)
	r.Tap("More Cargo")
	r.DoubleTap("Undo")
	requireSameShip(t, example(t, "kestrel"), r.stored())
}
