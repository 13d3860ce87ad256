package web_test

import (
	"fmt"
	"io"
	"net/http"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/live/livetest"
	"drydock/app/web/webtest"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// twelveShips has the gunner of one of the players' two ships up.
func twelveShips(tb testing.TB) *webtest.Game {
	g := webtest.Open(tb, livetest.Example(tb, "eight-raiders"))
	g.Table.AllowFloods()
	g.ByHand(tracker.AddShips{Ship: *livetest.Example(tb, "toll-gate").Combatants[1].Ship, Side: "raiders", Count: 2})
	require.Len(tb, g.Seen().Cards, 12)
	g.BringUp("Kestrel", encounter.Weapons)
	return g
}

func firstLoad(c *webtest.Client) (size int) {
	addresses := []string{""}
	for _, file := range c.Page().Find("link, script").EachIter() {
		addresses = append(addresses, file.AttrOr("href", file.AttrOr("src", "")))
	}
	for _, address := range addresses {
		answer := c.Get(address)
		require.Equal(c, http.StatusOK, answer.StatusCode)
		size += len(answer.Text)
	}
	page, _ := c.Stream().Next()
	return size + len(page)
}

func TestASeatsFirstLoadIsUnder150KB(t *testing.T) {
	g := twelveShips(t)
	for seat, c := range map[string]*webtest.Client{"gunner": g.Player("Bo"), "newcomer": g.Player(), "TV": g.Player().Follow("Just watch"), "GM": g.GM()} {
		size := firstLoad(c)
		t.Logf("%s: %d KB", seat, size/1000)
		assert.Less(t, size, 150_000, seat)
	}
}

// BenchmarkTap times a gunner's shot from its request until it is stored and eight other browsers have their new pages.
func BenchmarkTap(b *testing.B) {
	g := twelveShips(b)
	gm, bo := g.GM(), g.Player("Bo")
	var streams []*webtest.Stream
	for _, c := range []*webtest.Client{gm, g.GM(), g.Player("Ada"), g.Player("Iko"), g.Player("Ida"), g.Player("Oz"), g.Player().Follow("Just watch"), g.Player().Follow("Just watch")} {
		streams = append(streams, c.Stream())
	}
	own, target := bo.Stream(), regexp.MustCompile(`class="target[^>]* value="([^"]+)"`)
	var times []time.Duration
	for b.Loop() {
		b.StopTimer()
		shot := target.FindStringSubmatch(own.Until(b, "Your turn"))[1]
		time.Sleep(20 * time.Millisecond) // for the pages of the undo to be sent
		b.StartTimer()
		start := time.Now()
		require.Equal(b, http.StatusNoContent, bo.Send(shot).StatusCode)
		for _, s := range streams {
			s.Until(b, "verdict")
		}
		times = append(times, time.Since(start))
		b.StopTimer()
		own.Until(b, `class="verdict`)
		gm.Tap("Undo")
		b.StartTimer()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
}

func heap() float64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / 1e6
}

// BenchmarkLongNight reports the heap, with the clients' share in it, as 64 browsers follow 5,000 steps.
func BenchmarkLongNight(b *testing.B) {
	for b.Loop() {
		g := twelveShips(b)
		followed := g.GM().Stream()
		clients := everybody(g)
		for len(clients) < 63 {
			clients = append(clients, g.Player())
		}
		for _, c := range clients {
			go func(s *webtest.Stream) { _, _ = io.Copy(io.Discard, s.Body) }(c.Stream())
		}
		for step := 1; step <= 5000; step++ {
			name := fmt.Sprint("Step ", step, ".")
			g.ByHand(tracker.RenameEncounter{Name: name}, tracker.MarkBox{Who: g.ID("Gnat 1"), Track: fate.Hull, Marked: step%2 == 1})
			for page := ""; !strings.Contains(page, name); {
				page, _ = followed.Next()
			}
			if step == 500 || step%2500 == 0 {
				b.ReportMetric(heap(), fmt.Sprint("MB-at-", step))
			}
		}
	}
}
