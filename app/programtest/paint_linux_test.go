package programtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"drydock/app/library"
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
	// Fyne sweeps its cache every ten seconds, and renews it once a window has rested for the lifetime less ten.
	// So the sweep at twenty finds it stale. The window rests across that, since a frame would fill it again.
	const lifetime, inUse, atRest = "16s", 16 * time.Second, 7 * time.Second
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	runCommand(t, "import", root+"/docs/examples/kestrel.ship.json", "--data", data)
	screen.env = append(screen.env, "FYNE_CACHE="+lifetime)
	screen.start(program(t), "--data", data)
	window := screen.window("^Drydock$")
	waitUntil(t, "the window is drawn", poll, screen.painted)

	// Each pass over the People tab repaints, which puts off Fyne's own renewal of all the rest.
	for began := time.Now(); time.Since(began) < inUse; {
		screen.xdotool("mousemove", "--window", window, "370", "50", "sleep", "0.3", "mousemove", "--window", window, "640", "50", "sleep", "0.3")
	}
	time.Sleep(atRest)
	ships := screen.sample()
	screen.click(window, encountersTab)
	waitForSettings(t, openLibrary(t, data), "the click has acted", func(s library.Settings) bool { return s.Screen == "encounters" })
	waitUntil(t, "the Encounters screen is drawn", poll, func() bool { return !slices.Equal(ships, screen.sample()) })
}
