package editor

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

func TestEveryPaneFitsEveryScreen(t *testing.T) {
	long := strings.Repeat("W", ship.MaxNameLength)
	awkward := damagedKestrel(t)
	awkward.Name, awkward.Weapons[0].Name, awkward.Crew[0].Name, awkward.Damage.Moderate = long, long, long, long
	awkward.Aspects[0], awkward.Tags = strings.Repeat("long words ", 55), []string{long}
	for _, look := range []widgets.Theme{{}, {Touch: true, Light: true, TextScale: 1.4}} {
		uitest.NewApp(t, look)
		lib := stocked(t, awkward)
		r := show(t, lib, laptop)
		for _, size := range uitest.Sizes {
			t.Run(fmt.Sprint(look, size), func(t *testing.T) {
				r.TB = t
				r.Window.Resize(size)
				r.screen.FocusSearch()
				r.Fits(size)
				r.InView("New", "Generate", "Import")
				r.Tap("Generate")
				r.Fits(size)
				r.Tap("Close", long)
				r.Fits(size)
				r.InView("15 of 15 points", "Print", "Share", "Duplicate", "Delete", "Undo", "Redo")
				r.Tap("Recover Moderate consequence", "Roll")
				r.Fits(size)
				r.Tap("Close")
				if !r.screen.layout.shows(costPane) {
					r.Tap("Cost")
					r.Fits(size)
				}
				r.InView("IN PLAY", "Sea trial")
			})
		}
	}
}

func TestATabletGoesBetweenLibraryAndShip(t *testing.T) {
	uitest.NewApp(t, widgets.Theme{Touch: true})
	r := show(t, stocked(t, threeShips()...), fyne.NewSize(800, 1280))
	r.doesNotSee("Ship's name")
	r.Tap("anvil")
	r.doesNotSee("Search ships")
	r.Tap("Library", "Étoile")
	require.Equal(t, "Étoile", r.field("Ship's name").Text)
	r.Tap("Library", "New")
	require.Nil(t, r.Window.Canvas().Focused(), "no keyboard springs up unasked")
}
