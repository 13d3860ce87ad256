package programtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/tracker"
)

// kills is how often each of the three tests kills the program. DRYDOCK_KILLS sets their sum.
func kills(t *testing.T) int {
	total, err := strconv.Atoi(cmp.Or(os.Getenv("DRYDOCK_KILLS"), "9"))
	require.NoError(t, err)
	return (total + 2) / 3
}

// afterKill opens the library as the next start would, and has it checked page by page.
func afterKill(t *testing.T, data string, inspect func(*library.Library)) {
	lib, err := library.Open(data)
	require.NoError(t, err)
	require.NoError(t, lib.Maintain())
	inspect(lib)
	require.NoError(t, lib.Close())
}

func TestKillingAnImportLeavesAllOfItOrNone(t *testing.T) {
	const batch = 40
	data, files, random := t.TempDir(), t.TempDir(), rand.New(rand.NewPCG(8, 1))
	importing := func(round int) *process {
		args := []string{"import", "--data", data}
		for i := range batch {
			path := filepath.Join(files, fmt.Sprintf("%d.ship.json", i))
			require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, `{"name": "Batch %d: %d", "notes": %q}`, round, i, strings.Repeat("x", 5000)), 0o600))
			args = append(args, path)
		}
		return start(t, exec.Command(program(t), args...))
	}
	timed := importing(0)
	began := time.Now()
	require.Zero(t, timed.exitCode(t))
	usual, landed := time.Since(began), map[int]int{0: batch}

	for round := 1; round <= kills(t); round++ {
		drydock := importing(round)
		time.Sleep(time.Duration(random.Float64() * 1.2 * float64(usual)))
		drydock.kill()
		afterKill(t, data, func(lib *library.Library) {
			ships, err := lib.Ships.List()
			require.NoError(t, err)
			found := map[int]int{}
			for _, s := range ships {
				var of, number int
				_, err := fmt.Sscanf(s.Name, "Batch %d: %d", &of, &number)
				require.NoError(t, err)
				found[of]++
			}
			if found[round] > 0 || drydock.ProcessState.Success() {
				landed[round] = batch
			}
			require.Equal(t, landed, found, "after kill %d", round)
		})
	}
	t.Logf("%d kills: %d imports landed whole, and the rest not at all", kills(t), len(landed)-1)
}

func (d *display) fingerprint() uint32 {
	sum := crc32.NewIEEE()
	_, err := io.Copy(sum, io.NewSectionReader(d.picture, 0, math.MaxInt32))
	require.NoError(d.tb, err)
	return sum.Sum32()
}

// atRest waits until the screen has stopped changing, and returns what it shows.
func (d *display) atRest() uint32 {
	shown, same := uint32(0), 0
	waitUntil(d.tb, "the screen is at rest", 100*time.Millisecond, func() bool {
		if now := d.fingerprint(); now != shown || !d.painted() {
			shown, same = now, 0
		}
		same++
		return same > 8
	})
	return shown
}

func TestKillingAFightKeepsEveryStepThatWasShown(t *testing.T) {
	data, screen, random := t.TempDir(), newDisplay(t, 1280, 800).managed(), rand.New(rand.NewPCG(8, 2))
	file, err := os.Open(root + "/docs/examples/toll-gate.fight.json")
	require.NoError(t, err)
	defer file.Close()
	fight, err := exchangetest.ReadFight(file)
	require.NoError(t, err)
	fight.Steps = fight.Steps[:3] // some advantages that are still to expire
	want, wantLog, err := tracker.Play(fight)
	require.NoError(t, err)
	var record library.EncounterRecord
	afterKill(t, data, func(lib *library.Library) {
		record, err = lib.Encounters.Add(want, wantLog)
		require.NoError(t, err)
		_, err = lib.Settings.Update(func(s *library.Settings) { s.OpenEncounter = record.ID })
		require.NoError(t, err)
	})

	for round := range kills(t) {
		drydock := screen.start(program(t), "--data", data)
		screen.window("^Toll gate - Drydock$")
		before := screen.atRest()
		keys := screen.start("xdotool", "key", "--delay", "2", "--repeat", "25", "ctrl+Return")
		waitUntil(t, "the screen shows a step", time.Millisecond, func() bool { return screen.fingerprint() != before })
		time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
		drydock.kill()
		keys.exitCode(t) // cut short, it would leave Ctrl held down
		waitUntil(t, "its windows are gone", poll, func() bool { return !screen.painted() })

		afterKill(t, data, func(lib *library.Library) {
			stored, err := lib.Encounters.Get(record.ID)
			require.NoError(t, err)
			require.Greater(t, stored.Step, record.Step, "kill %d lost a step that was shown", round)
			for range stored.Step - record.Step {
				var lines []encounter.Entry
				want, lines, err = tracker.Apply(want, tracker.Next{})
				require.NoError(t, err)
				wantLog = append(wantLog, lines...)
			}
			require.JSONEq(t, asJSON(t, want), asJSON(t, stored.State), "after kill %d", round)
			lines, err := lib.Encounters.Log(record.ID, -1)
			require.NoError(t, err)
			require.Len(t, lines, len(wantLog))
			require.Equal(t, wantLog[len(wantLog)-1], lines[len(lines)-1].Entry)
			record = stored
		})
	}
	t.Logf("%d kills over %d steps", kills(t), record.Step)
}

func asJSON(t *testing.T, e *encounter.Encounter) string {
	text, err := json.Marshal(e)
	require.NoError(t, err)
	return string(text)
}

// spending is a fight in which Ida, who is one of the library's people, has fate points to lose.
const spending = `{"format": "drydock-fight", "id": "long", "name": "Long night", "rules": "opera", "combatants": [
	{"side": "players", "ship": {"id": "wren", "name": "Wren", "recurring": true, "crew": [{"person": "ida", "name": "Ida", "player": true, "fate_points": %d}]}},
	{"side": "raiders", "ship": {"name": "Hulk"}}], "progress": {"log": [%s]}}`

// Each import is a step of one fight that changes Ida, and so writes the step, her record and her ship's.
func TestKillingAStepLeavesTheFightAndTheLibraryInAgreement(t *testing.T) {
	const points, stepsPerRun = 10, 9
	data, files, random := t.TempDir(), t.TempDir(), rand.New(rand.NewPCG(8, 3))
	fileAt := func(step int) string {
		lines := slices.Repeat([]string{`{"text": "Time passes.", "audience": "everyone"}`}, step+1)
		path := filepath.Join(files, fmt.Sprint(step, ".fight.json"))
		require.NoError(t, os.WriteFile(path, fmt.Appendf(nil, spending, step%points, strings.Join(lines, ",")), 0o600))
		return path
	}
	playing := func(after int) *process {
		args := []string{"import", "--data", data}
		for step := range stepsPerRun {
			args = append(args, fileAt(after+step+1))
		}
		return start(t, exec.Command(program(t), args...))
	}
	require.Zero(t, playing(-1).exitCode(t))
	timed, began := playing(stepsPerRun-1), time.Now()
	require.Zero(t, timed.exitCode(t))
	usual, step := time.Since(began), 2*stepsPerRun-1

	for round := range kills(t) {
		drydock := playing(step)
		time.Sleep(time.Duration(random.Float64() * 1.2 * float64(usual)))
		drydock.kill()
		afterKill(t, data, func(lib *library.Library) {
			record, err := lib.Encounters.Get("long")
			require.NoError(t, err)
			require.Contains(t, []int{step, step + stepsPerRun}, record.Step, "after kill %d", round)
			step = record.Step
			agree := func(record library.EncounterRecord) {
				ida, err := lib.People.Get("ida")
				require.NoError(t, err)
				wren, err := lib.Ships.Get("wren")
				require.NoError(t, err)
				require.Empty(t, record.State.Away)
				require.Equal(t, slices.Repeat([]int{record.Step % points}, 3),
					[]int{ida.Value.FatePoints, wren.Value.Crew[0].FatePoints, record.State.Combatants[0].Ship.Crew[0].FatePoints}, "after kill %d", round)
			}
			for _, move := range []func(library.EncounterRecord) (library.EncounterRecord, error){lib.Encounters.Undo, lib.Encounters.Redo} {
				agree(record)
				record, err = move(record)
				require.NoError(t, err)
			}
			agree(record)
		})
	}
	t.Logf("%d kills over %d steps", kills(t), step)
}
