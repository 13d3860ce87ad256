package library

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func numbered[T any](count int, build func(i int) T) []T {
	all := make([]T, count)
	for i := range all {
		all[i] = build(i)
	}
	return all
}

func housesNamedApart(count, points int) []*ship.RuleSet {
	return numbered(count, func(i int) *ship.RuleSet { return houseOf(strconv.Itoa(i), points) })
}

// bigImports each bring that many of something into an empty library.
var bigImports = map[string]func(t testing.TB, s *Library, count int){
	"houses": func(t testing.TB, s *Library, count int) {
		sets := housesNamedApart(count, 1)
		must(s.Import(Batch{houses: sets}, nil))
		require.Empty(t, must(s.Houses.Missing(sets)))
	},
	"houses of one name": func(_ testing.TB, s *Library, count int) {
		must(s.Import(Batch{houses: numbered(count, func(i int) *ship.RuleSet { return houseOf("Ours", i+1) })}, nil))
	},
	"replaced houses": func(_ testing.TB, s *Library, count int) {
		must(s.Import(Batch{houses: append(housesNamedApart(count, 1), housesNamedApart(count, 2)...)}, ReplaceAll))
	},
	"people": func(_ testing.TB, s *Library, count int) {
		must(s.Import(Batch{people: numbered(count, func(i int) ship.Person { return ship.Person{Name: strconv.Itoa(i)} })}, nil))
	},
	"ships that share a person": func(_ testing.TB, s *Library, count int) {
		must(s.Import(Batch{ships: numbered(count, func(i int) ship.Ship {
			return ship.Ship{Name: strconv.Itoa(i), Rules: ship.Opera, Crew: []ship.Crew{{Person: ship.Person{Name: "Ida", ID: "ida"}}}}
		})}, nil))
	},
}

// Allocations stand for the work: every query, row and decoded document makes some, and they do not depend on the clock.
func TestTenTimesTheImportIsAboutTenTimesTheWork(t *testing.T) {
	for name, bring := range bigImports {
		work := func(count int) float64 {
			var before, after runtime.MemStats
			s := newLibrary(t)
			runtime.ReadMemStats(&before)
			bring(t, s, count)
			runtime.ReadMemStats(&after)
			return float64(after.Mallocs - before.Mallocs)
		}
		growth := work(300) / work(30)
		t.Logf("%s: %.1f times", name, growth)
		assert.Less(t, growth, 12.0, name)
	}
}

func TestAnImportLabelsHousesAsTheListDoes(t *testing.T) {
	s, labels := newLibrary(t), map[string]string{}
	must(s.Houses.AddIfNew(houseOf("Ours (2)", 1)))
	sets := []*ship.RuleSet{houseOf("Ours (2)", 1), houseOf("Ours", 1), houseOf("OURS", 2), houseOf("Ours", 3), houseOf("OURS", 2)}
	for _, house := range must(s.Import(Batch{houses: sets}, nil)).Houses {
		labels[house.ID] = house.Name
	}
	assert.ElementsMatch(t, []string{"Ours (2)", "Ours", "OURS (3)", "Ours (4)"}, slices.Collect(maps.Values(labels)))
	for _, house := range must(s.Houses.List()) {
		assert.Equal(t, house.Name, labels[house.ID])
	}
	stranger := houseOf("Theirs", 1)
	assert.Equal(t, []*ship.RuleSet{stranger}, must(s.Houses.Missing(append(sets, stranger))))
}

func BenchmarkImport(b *testing.B) {
	for _, name := range slices.Sorted(maps.Keys(bigImports)) {
		for _, count := range []int{30, 300} {
			b.Run(fmt.Sprintf("%s/%d", name, count), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					s := newLibrary(b)
					b.StartTimer()
					bigImports[name](b, s, count)
				}
			})
		}
	}
}
