package library

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

// BenchmarkCommit plays on from a step of a 12-ship fight. Give it -benchtime 200x to stay near that step.
func BenchmarkCommit(b *testing.B) {
	for _, fight := range []struct{ step, notes int }{{50, 0}, {5000, 0}, {50, ship.MaxTextLength}} {
		b.Run(fmt.Sprintf("step=%d/notes=%d", fight.step, fight.notes), func(b *testing.B) {
			s, random := newLibrary(b), seeded()
			record := play(s, random, must(s.Encounters.Add(battle(random, 12, fight.notes), nil)), fight.step)
			before := bytesInUse(s)
			for b.Loop() {
				record = play(s, random, record, 1)
			}
			b.ReportMetric(float64(bytesInUse(s)-before)/float64(b.N), "B/step")
		})
	}
}

func BenchmarkUndoAndRedo(b *testing.B) {
	s, random := newLibrary(b), seeded()
	record := play(s, random, must(s.Encounters.Add(battle(random, 12, 0), nil)), 500)
	for b.Loop() {
		record = must(s.Encounters.Redo(must(s.Encounters.Undo(record))))
	}
}

func BenchmarkTenThousandShips(b *testing.B) {
	s := newLibrary(b)
	record := addFleet(s, 10_000)[0]
	require.NoError(b, s.Close())
	b.Run("open and list", func(b *testing.B) {
		b.ReportAllocs()
		for b.Loop() {
			opened := must(Open(s.Dir()))
			require.Len(b, must(opened.Ships.List()), 10_000)
			require.NoError(b, opened.Close())
		}
	})
	s = openAt(b, s.Dir())
	b.Run("edit", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			record = edited(s, record, "notes", notes(fmt.Sprint(i)))
		}
	})
	b.Run("backup", func(b *testing.B) {
		for b.Loop() {
			backupOf(b, s)
		}
	})
}

// BenchmarkAStepWithRecords has the rules and the commit, in a fight with a recurring ship and one of the library's people.
func BenchmarkAStepWithRecords(b *testing.B) {
	for _, spends := range []bool{false, true} {
		b.Run(map[bool]string{false: "stress", true: "fate point"}[spends], func(b *testing.B) {
			g := newGroup(b)
			f := g.prepare("Ambush", g.aboard())
			record, ida := f.record(), f.first(1)
			for b.Loop() {
				var command tracker.Command = tracker.MarkBox{Who: ida.Who, Track: fate.Hull, Marked: record.Step%2 == 0}
				if spends {
					command = tracker.SetFatePoints{Actor: ida, Points: record.Step % 2}
				}
				record = do(g.Library, record, command)
			}
		})
	}
}
