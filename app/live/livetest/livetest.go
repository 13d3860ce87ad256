// Package livetest has fights for the tests of a live encounter and of its front ends.
package livetest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/live"
	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/tracker"
)

// Root is the top of the repository.
func Root() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", "..")
}

// Example is one of the manual's fights, before its first step.
func Example(tb testing.TB, name string) encounter.Fight {
	file, err := os.Open(filepath.Join(Root(), "docs", "examples", name+".fight.json"))
	require.NoError(tb, err)
	defer file.Close()
	fight, err := exchangetest.ReadFight(file)
	require.NoError(tb, err)
	fight.Steps = nil
	return fight
}

// Open puts a fight in a new library, and opens it.
func Open(tb testing.TB, fight encounter.Fight, seed uint64) (*live.Encounter, *library.Library) {
	e, log, err := tracker.Play(fight)
	require.NoError(tb, err)
	lib, err := library.Open(tb.TempDir())
	require.NoError(tb, err)
	tb.Cleanup(func() { lib.Close() })
	record, err := lib.Encounters.Add(e, log)
	require.NoError(tb, err)
	opened, err := live.Open(lib, record.ID, seed)
	require.NoError(tb, err)
	return opened, lib
}
