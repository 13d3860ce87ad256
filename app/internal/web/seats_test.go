package web_test

import (
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/internal/live"
	"drydock/app/internal/live/livetest"
	"drydock/app/internal/view"
	"drydock/app/internal/web"
	"drydock/app/internal/web/webtest"
	"drydock/data/encounter"
	"drydock/tracker"
)

func held(c *webtest.Client) string { return c.Open("").Page().Find(".own .purse").Text() }

func TestAPlayerCannotSendAnothersActionOrTheGMs(t *testing.T) {
	g := tollGate(t)
	g.BringUp("Kestrel", encounter.Weapons)
	gm, ada, bo, screen, steps := g.GM(), g.Player("Ada"), g.Player("Bo"), g.Player(), g.Steps()
	assert.NotContains(t, ada.Text(), "Fire X-Ray Laser")
	assert.NotContains(t, ada.Text(), "Pass", "it would take Bo's turn away")
	for _, value := range []string{bo.Button("Talon"), gm.Button("Next"), gm.Button("Undo"), gm.Open("open=invite").Button("Free the seat"), gm.Button("Make new links"), ""} {
		for _, c := range []*webtest.Client{ada.Open(""), screen, g.Player().Open("open=invite")} {
			assert.Equal(t, http.StatusConflict, c.Send(value).StatusCode)
		}
	}
	assert.Equal(t, steps, g.Steps())
	assert.Equal(t, "Ada", held(ada))
}

func TestATapIsAppliedOnceOrRefusedWithAWord(t *testing.T) {
	g := tollGate(t)
	g.BringUp("Kestrel", encounter.Weapons)
	gm, bo, steps := g.GM(), g.Player("Bo"), g.Steps()
	shot, inPlace := bo.Button("Talon"), gm.Button("Bastion")
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { bo.Send(shot) })
		all.Go(func() { gm.Send(inPlace) })
	}
	all.Wait()
	assert.Equal(t, steps+1, g.Steps())
	assert.Contains(t, bo.Send(shot).Text, "The encounter has moved on")

	stale := bo.Button("Done invoking")
	gm.Tap("Undo")
	assert.Equal(t, http.StatusConflict, bo.Send(shot).StatusCode, "not even where the page looks the same again")
	bo.Tap("Mule")
	assert.Equal(t, http.StatusConflict, bo.Send(stale).StatusCode, "it was meant for another roll")
	assert.Nil(t, g.Seen().Whole.Roll.Parties[encounter.Acting].StandsAt)
}

func TestAPhoneKeepsItsSeatsAndALostCookieAsksTheGM(t *testing.T) {
	g := tollGate(t)
	phone, gm := g.Player("Ada", "Bo"), g.GM()
	phone.Get(g.Table.Status().Players)
	assert.Equal(t, "AdaBo", held(phone), "reopened from the QR code")

	other := g.Player("Ada")
	assert.Contains(t, other.Text(), "Waiting for the GM")
	third := g.Player()
	assert.Contains(t, third.Send(third.Button("Ada")).Text, "Another phone has asked")
	gm.Tap("No")
	assert.Empty(t, held(other))
	other.Tap("Ada")
	assert.Contains(t, gm.Text(), "A phone asks for the seat of Ada (Kestrel)")
	gm.Tap("Let them in")
	assert.Equal(t, "Ada", held(other))
	assert.Equal(t, "Bo", held(phone))

	phone.Open("open=seats").Tap("Bo")
	gm.Open("open=invite").Tap("Free the seat of Ada")
	assert.Empty(t, held(phone)+held(other))
	assert.Equal(t, "AdaBo", held(g.Player("Ada", "Bo")))
}

func TestOfTwoPhonesThatTapOneFreeSeatOneGetsIt(t *testing.T) {
	g := tollGate(t)
	first, second := g.Player(), g.Player()
	late, beside := second.Button("Ada"), second.Button("Bo")
	first.Tap("Ada")
	assert.Equal(t, http.StatusConflict, second.Send(late).StatusCode)
	assert.Equal(t, http.StatusNoContent, second.Send(beside).StatusCode, "another's joining makes no other seat stale")
}

func TestLinksAndSeatsOutliveARestart(t *testing.T) {
	g := tollGate(t)
	before, bo, gm := g.Table.Status(), g.Player("Bo"), g.GM()
	stale := gm.Button("Next")
	g.Restart(func(*live.Encounter) {})
	assert.Equal(t, before.Players, g.Table.Status().Players)
	assert.Equal(t, "Bo", held(bo))
	assert.Equal(t, http.StatusConflict, gm.Send(stale).StatusCode)
	gm.Tap("Next")

	require.NoError(t, os.WriteFile(filepath.Join(g.Library.Dir(), "table.json"), []byte(`{"players": "", "gm"`), 0o600))
	damaged := web.New(g.Library, false)
	require.NoError(t, damaged.Open(g.Table.Showing(), webtest.Anywhere))
	defer damaged.Close()
	assert.Len(t, secretOf(damaged.Status().GM), 26)
}

func TestTheLinksAndSeatsOfRelease2StillHold(t *testing.T) {
	g := webtest.Open(t, webtest.Crewed(t, "dockside"))
	frozen, err := os.ReadFile("testdata/table-v2.json")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(g.Library.Dir(), "table.json"), frozen, 0o600))
	table := web.New(g.Library, false)
	require.NoError(t, table.Open(g.Table.Showing(), webtest.Anywhere))
	defer table.Close()
	assert.Equal(t, "EXAMPLEGMLINKAAAAAAAAAAAAA", secretOf(table.Status().GM))

	ada := webtest.Visit(t, table.Status().Players)
	ada.HTTP.Jar.SetCookies(ada.At, []*http.Cookie{{Name: "drydock-M_JdM-vL", Value: "NLRNETEA7BRQ5V5ZSUQEYAR3BY.LjLs2sHlQJRRyA2gZ2jxJQ", Path: "/"}})
	assert.Equal(t, "Ada", held(ada))
}

func TestSeatsFollowTheTableIntoTheNextEncounter(t *testing.T) {
	g := tollGate(t)
	bo, gm, first := g.Player("Bo"), g.GM(), g.Table.Showing()
	stream := bo.Stream()
	g.ByHand(tracker.Rename{Who: g.ID("Kestrel"), Name: "Kestrel II"}, tracker.Next{})
	assert.Equal(t, "Bo", held(bo))
	gm.Open("open=more").Tap("End the encounter").Tap("Make Kestrel II recurring").Tap("Start the next encounter")
	assert.NotSame(t, first, g.Table.Showing())
	assert.Equal(t, "Bo", held(bo))
	assert.NotContains(t, gm.Open("open=log").Text(), "own dice", "a setting that is carried over is no news")
	g.ByHand(tracker.AddAspect{Name: "A new day"})
	stream.Until(t, "A new day")

	e, log, err := tracker.Play(webtest.Crewed(t, "dockside"))
	require.NoError(t, err)
	_, err = g.Library.AddEncounter(e, log)
	require.NoError(t, err)
	gm.Open("open=encounters").Tap("Dockside")
	assert.Equal(t, "Wren", bo.Page().Find(".own h2").Text(), "Bo is aboard another ship there")
	assert.Empty(t, first.Snapshot(view.GM).Cue.Yours)
}

func TestTwoCharactersOfOneNameAreTwoSeats(t *testing.T) {
	fight := livetest.Example(t, "eight-raiders")
	fight.Combatants[1].Ship.Crew[0].Name = "Ada"
	g := webtest.Open(t, fight)
	second := g.Player("AdaPilot · Magpie")
	g.ByHand(tracker.Reorder{Who: g.ID("Magpie"), By: -1})
	g.Restart(func(*live.Encounter) {})
	assert.Equal(t, "Magpie", second.Page().Find(".own h2").Text())
	g.ByHand(tracker.Remove{Who: g.ID("Magpie")})
	g.Restart(func(*live.Encounter) {})
	assert.Empty(t, held(second))
}
