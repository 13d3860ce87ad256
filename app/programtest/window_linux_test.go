package programtest

import (
	"encoding/json"
	"image"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/exchange/exchangetest"
	"drydock/tracker"
)

// encountersTab is the middle of that button, under the menu bar, at the usual text size.
var encountersTab = image.Pt(265, 50)

func openLibrary(tb testing.TB, dir string) *library.Library {
	lib, err := library.Open(dir)
	require.NoError(tb, err)
	tb.Cleanup(func() { assert.NoError(tb, lib.Close()) })
	return lib
}

func waitForSettings(t *testing.T, lib *library.Library, what string, holds func(library.Settings) bool) {
	t.Helper()
	waitUntil(t, what, poll, func() bool {
		settings, err := lib.Settings.Get()
		require.NoError(t, err)
		return holds(settings)
	})
}

func TestAShipMadeInTheWindowIsThereAfterQuitting(t *testing.T) {
	const name = "Kestrel II"
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	drydock := screen.start(program(t), "--data", data)
	window := screen.window("^Drydock$")
	lib := openLibrary(t, data)
	waitForShip := func(what string, holds func(name string) bool) {
		waitUntil(t, what, poll, func() bool {
			ships, err := lib.Ships.List()
			require.NoError(t, err)
			return len(ships) == 1 && holds(ships[0].Name)
		})
	}

	screen.xdotool("key", "ctrl+n", "Return") // which answers the question about its rules
	waitForShip("there is a new ship", func(string) bool { return true })
	screen.xdotool("type", name)
	waitForShip("it has its name", func(stored string) bool { return stored == name })
	screen.xdotool("key", "ctrl+z") // from within the field
	waitForShip("the name is undone", func(stored string) bool { return stored != name })
	screen.xdotool("key", "ctrl+y")
	waitForShip("the name is back", func(stored string) bool { return stored == name })

	screen.click(window, encountersTab)
	waitForSettings(t, lib, "the Encounters tab is in front", func(s library.Settings) bool { return s.Screen == "encounters" })
	screen.xdotool("key", "ctrl+q")
	require.Zero(t, drydock.exitCode(t))

	listed, err := exec.Command(program(t), "list", "--json", "--data", data).Output()
	require.NoError(t, err)
	var ships []struct{ Name string }
	require.NoError(t, json.Unmarshal(listed, &ships))
	assert.Equal(t, []struct{ Name string }{{name}}, ships)
}

func TestAFightIsPlayedByKeysAndIsBackAfterACrash(t *testing.T) {
	data, screen := t.TempDir(), newDisplay(t, 1280, 800).managed()
	lib := openLibrary(t, data)
	file, err := os.Open(root + "/docs/examples/toll-gate.fight.json")
	require.NoError(t, err)
	defer file.Close()
	fight, err := exchangetest.ReadFight(file)
	require.NoError(t, err)
	state, log, err := tracker.Play(fight)
	require.NoError(t, err)
	record, err := lib.Encounters.Add(state, log)
	require.NoError(t, err)
	_, err = lib.Settings.Update(func(s *library.Settings) { s.OpenEncounter = record.ID })
	require.NoError(t, err)

	for _, turn := range []struct {
		keys string
		step int
	}{{"ctrl+Return", 1}, {"ctrl+z", 0}} {
		drydock := screen.start(program(t), "--data", data)
		screen.window("^Toll gate - Drydock$")
		screen.xdotool("key", turn.keys)
		waitUntil(t, turn.keys+" is stored", poll, func() bool {
			record, err := lib.Encounters.Get(record.ID)
			require.NoError(t, err)
			return record.Step == turn.step
		})
		drydock.kill()
		waitUntil(t, "its windows are gone", poll, func() bool { return !screen.painted() })
	}
}

func TestTheWindowOpensWithinASmallScreen(t *testing.T) {
	for _, scale := range []string{"1", "1.3"} {
		t.Run("at scale "+scale, func(t *testing.T) {
			data, screen := t.TempDir(), newDisplay(t, 1024, 600) // with no window manager to cut it down
			screen.env = append(screen.env, "FYNE_SCALE="+scale)
			lib := openLibrary(t, data)
			large := [2]float32{1900, 1000}
			_, err := lib.Settings.Update(func(s *library.Settings) { s.Window = large })
			require.NoError(t, err)

			screen.start(program(t), "--data", data)
			waitForSettings(t, lib, "the new size is remembered", func(s library.Settings) bool { return s.Window != large })
			size := screen.sizeOf(screen.xdotool("search", "--onlyvisible", "--name", "^Drydock$"))
			assert.True(t, size.In(image.Rect(950, 520, 1025, 601)), "the window is %v", size)
		})
	}
}

func TestCommandsNeedNoDisplayAndTheWindowSaysThatItDoes(t *testing.T) {
	run := func(args ...string) (int, string) {
		command := exec.Command(program(t), args...)
		command.Env = homeEnv(t)
		drydock := start(t, command)
		return drydock.exitCode(t), drydock.output.String()
	}
	code, output := run("list", "--json")
	assert.Zero(t, code)
	assert.JSONEq(t, "[]", output, "and nothing on standard error")

	code, output = run()
	assert.Equal(t, 2, code)
	assert.Contains(t, output, "there is no display")
}
