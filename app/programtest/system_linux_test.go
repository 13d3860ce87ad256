package programtest

import (
	"image"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
)

func TestShortcutsWorkOnOtherLayouts(t *testing.T) {
	// By their X key codes, since xdotool would remap a key to type a letter that the layout lacks.
	const ctrl, shift, f1, seven, n, k = "37+", "50+", "67", "16", "57", "45"
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	lib := openLibrary(t, data)
	screen.start(program(t), "--data", data)
	screen.window("^Drydock$")
	screen.xdotool("key", "Shift_L") // the server takes the layout of the first keyboard to be used
	_, err := lib.Settings.Update(func(s *library.Settings) { s.NewShipRules = "phased" })
	require.NoError(t, err)
	for i, c := range []struct{ layout, keys string }{{"de", f1}, {"de", ctrl + shift + seven}, {"ru", ctrl + k}} {
		require.NoError(t, screen.command("setxkbmap", c.layout).Run())
		screen.xdotool("key", ctrl+n) // which leaves the cursor in a field
		waitUntil(t, "there is a new ship", poll, func() bool {
			ships, err := lib.Ships.List()
			require.NoError(t, err)
			return len(ships) == i+1
		})
		undimmed := screen.pixel(image.Pt(600, 50))
		screen.xdotool("key", c.keys)
		waitUntil(t, "a dialog dims the bar after "+c.keys, poll, func() bool { return screen.pixel(image.Pt(600, 50)) != undimmed })
		screen.xdotool("key", "Escape")
		waitUntil(t, "it is closed", poll, func() bool { return screen.pixel(image.Pt(600, 50)) == undimmed })
	}
}

func TestTheDesktopsDensityAndTheSettingScaleTheWindow(t *testing.T) {
	data, screen := t.TempDir(), newDisplay(t, 1600, 1200)
	resources := screen.command("xrdb", "-nocpp", "-merge")
	resources.Stdin = strings.NewReader("Xft.dpi: 192\n")
	require.NoError(t, resources.Run())
	lib := openLibrary(t, data)
	change := func(change func(*library.Settings)) {
		_, err := lib.Settings.Update(change)
		require.NoError(t, err)
	}
	waitForWidth := func(least, most int) {
		waitUntil(t, "the window has its size", poll, func() bool {
			width := screen.sizeOf(screen.xdotool("search", "--sync", "--onlyvisible", "--name", "^Drydock$")).X
			return least <= width && width <= most
		})
	}
	change(func(s *library.Settings) { s.Window = [2]float32{700, 500} })
	screen.start(program(t), "--data", data)
	waitForWidth(1400, 1400)
	change(func(s *library.Settings) { s.Scale = 0.8 })
	waitForWidth(1120, 1122)
	change(func(s *library.Settings) { s.Scale = 1.5 })
	waitForWidth(1550, 1600) // as far as the screen allows
}

func TestAFileOpensByItsNameAloneAndASignalEndsTheProgramInGoodOrder(t *testing.T) {
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	lib := openLibrary(t, data)
	drydock := screen.start(program(t), root+"/docs/examples/kestrel.ship.json", "--data", data)
	screen.window("^Drydock$")
	waitForSettings(t, lib, "the ship is open", func(s library.Settings) bool { return s.OpenShip != "" })
	waitForSettings(t, lib, "the clock runs", func(s library.Settings) bool { return s.Window[0] > 0 })
	require.NoError(t, drydock.Process.Signal(syscall.SIGTERM))
	assert.Zero(t, drydock.exitCode(t))
}

func TestADisplayThatDoesNotAnswerIsNamed(t *testing.T) {
	command := exec.Command(program(t))
	command.Env = append(homeEnv(t), "DISPLAY=nonsense")
	drydock := start(t, command)
	assert.Equal(t, 2, drydock.exitCode(t))
	assert.Contains(t, drydock.output.String(), "the display does not answer")
	assert.NotContains(t, drydock.output.String(), "goroutine")
}
