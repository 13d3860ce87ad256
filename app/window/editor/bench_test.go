package editor

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/builder/shipyard"
	"drydock/data/ship"
)

// BenchmarkTenThousandShips times the screen's work and the commit, but not the painting.
func BenchmarkTenThousandShips(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	ships := []ship.Ship{example(b, "kestrel")}
	for i := range 9999 {
		made, err := shipyard.Generate(shipyard.Order{Level: 1 + i%ship.MaxLevel}, random)
		require.NoError(b, err)
		made.Name += fmt.Sprint(" ", i)
		ships = append(ships, made)
	}
	uitest.NewApp(b, widgets.Theme{})
	r := show(b, stocked(b, ships...), laptop)
	r.screen.Select(r.screen.listing.all[slices.IndexFunc(r.screen.listing.all, func(s *library.ShipSummary) bool { return s.Name == "Kestrel" })].ID)
	backspace := &fyne.KeyEvent{Name: fyne.KeyBackspace}
	// keystrokes types a few letters and rubs them out, one key for each turn of the loop.
	keystrokes := func(placeholder string) func(*testing.B) {
		return func(b *testing.B) {
			field, typed := r.field(placeholder), 0
			r.Window.Canvas().Focus(field)
			for key := 0; b.Loop(); key++ {
				if key%4 < 2 {
					field.TypedRune('a' + random.Int32N(26))
					typed++
				} else {
					field.TypedKey(backspace)
					typed--
				}
			}
			for range typed {
				field.TypedKey(backspace)
			}
		}
	}

	b.Run("floor: read the list", func(b *testing.B) {
		for b.Loop() {
			_, err := r.library.Ships.List()
			require.NoError(b, err)
		}
	})
	b.Run("build the screen", func(b *testing.B) {
		for b.Loop() {
			NewShips(r.screen.Env, nil).Content().Resize(laptop)
		}
	})
	b.Run("search keystroke", keystrokes("Search ships"))
	b.Run("edit by typing", keystrokes("Ship's name"))
	b.Run("edit by stepper", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			button := r.button([]string{"More Thrust", "Less Thrust"}[r.stored().Ratings[ship.Thrust]-4])
			b.StartTimer()
			button.Tapped(nil)
		}
	})
	b.Run("scroll a page", func(b *testing.B) {
		for page := 0; b.Loop(); page++ {
			r.screen.list.ScrollTo(page * 12 % len(ships))
		}
	})
	b.Run("open a ship", func(b *testing.B) {
		for row := 0; b.Loop(); row++ {
			r.screen.library.rowTapped(r.screen.listing.all[row%len(ships)].ID)
		}
	})
}
