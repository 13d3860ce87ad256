package programtest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/builder/shipyard"
	"drydock/data/ship"
)

// settling is long enough for the library's first check, which begins after the window has shown.
const settling = 2 * time.Second

// launches are the figures of one program's starts.
type launches struct{ shownMS, shownMB, settledMB []float64 }

// BenchmarkStart opens a library of 10,000 ships, in turn with a bare window of the same size, and reports medians:
// the time until the first frame is on the screen, and the resident memory then and once the program has settled.
func BenchmarkStart(b *testing.B) {
	bareProgram, err := build("bare", "./testdata/bare")
	require.NoError(b, err)
	data, screen := largeLibrary(b, 10_000), newDisplay(b, 1920, 1080)
	var bare, drydock launches
	both := func() {
		bare.launch(screen, bareProgram)
		drydock.launch(screen, program(b), "--data", data)
	}
	both() // fills the font and shader caches of the new home folder
	bare, drydock = launches{}, launches{}
	for b.Loop() {
		for range 5 {
			both()
		}
	}
	report := func(unit string, ours, floor []float64) {
		b.ReportMetric(median(ours), unit)
		b.ReportMetric(median(floor), unit+"/bare")
		b.ReportMetric(median(ours)/median(floor), unit+"/ratio")
	}
	b.ReportMetric(0, "ns/op")
	report("shown-ms", drydock.shownMS, bare.shownMS)
	report("shown-MB", drydock.shownMB, bare.shownMB)
	report("settled-MB", drydock.settledMB, bare.settledMB)
}

func (l *launches) launch(screen *display, path string, args ...string) {
	waitUntil(screen.tb, "the screen is empty", poll, func() bool { return !screen.painted() })
	began := time.Now()
	running := screen.start(path, args...)
	defer running.kill()
	waitUntil(screen.tb, "the window is drawn", 2*time.Millisecond, screen.painted)
	l.shownMS = append(l.shownMS, time.Since(began).Seconds()*1000)
	l.shownMB = append(l.shownMB, residentMB(screen.tb, running))
	time.Sleep(settling)
	l.settledMB = append(l.settledMB, residentMB(screen.tb, running))
}

func residentMB(tb testing.TB, p *process) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	require.NoError(tb, err)
	_, resident, _ := strings.Cut(string(status), "VmRSS:")
	var kilobytes float64
	_, err = fmt.Sscan(resident, &kilobytes)
	require.NoError(tb, err)
	return kilobytes / 1024
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// largeLibrary is as a user would have left it: backed up, with a ship open.
func largeLibrary(tb testing.TB, count int) string {
	random, ships := rand.New(rand.NewPCG(1, 1)), make([]ship.Ship, count)
	for i := range ships {
		var err error
		ships[i], err = shipyard.Generate(shipyard.Order{Level: 1 + i%ship.MaxLevel}, random)
		require.NoError(tb, err)
	}
	dir := tb.TempDir()
	lib, err := library.Open(dir)
	require.NoError(tb, err)
	records, err := lib.Ships.AddAll(ships...)
	require.NoError(tb, err)
	_, err = lib.Settings.Update(func(s *library.Settings) { s.OpenShip = records[2].Value.ID })
	require.NoError(tb, err)
	require.NoError(tb, lib.Maintain())
	require.NoError(tb, lib.Close())
	return dir
}
