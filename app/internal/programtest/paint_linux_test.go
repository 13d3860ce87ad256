package programtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"drydock/data/store"
)

// sample is a grid of the screen's pixels, below the window's bar.
func (d *display) sample() (pixels []uint32) {
	for y := 150; y < d.size.Y; y += 16 {
		for x := 0; x < d.size.X; x += 16 {
			pixels = append(pixels, d.pixel(image.Pt(x, y)))
		}
	}
	return pixels
}

func TestAWindowInUseStillPaintsOnceFynesCacheHasRunOut(t *testing.T) {
	// Fyne has the fault only with a lifetime of over ten seconds, and sweeps every ten: so at twenty.
	const lifetime, sweptBy = "13s", 23 * time.Second
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	runCommand(t, "import", root+"/docs/examples/kestrel.ship.json", "--data", data)
	screen.env = append(screen.env, "FYNE_CACHE="+lifetime)
	screen.start(program(t), "--data", data)
	window := screen.window("^Drydock$")
	waitUntil(t, "the window is drawn", poll, screen.painted)

	// Each pass over the People tab repaints, which puts off Fyne's own renewal of all the rest.
	for began := time.Now(); time.Since(began) < sweptBy; {
		screen.xdotool("mousemove", "--window", window, "370", "50", "sleep", "0.3", "mousemove", "--window", window, "640", "50", "sleep", "0.3")
	}
	ships := screen.sample()
	screen.click(window, encountersTab)
	waitForSettings(t, openLibrary(t, data), "the click has acted", func(s store.Settings) bool { return s.Screen == "encounters" })
	waitUntil(t, "the Encounters screen is drawn", poll, func() bool { return !slices.Equal(ships, screen.sample()) })
}
