package web_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/live/livetest"
	"drydock/app/web/webtest"
	"drydock/data/encounter"
	"drydock/data/picture"
	"drydock/tracker"
)

// tokensOut drops the values of buttons, in whose random letters a marker could turn up by chance.
func tokensOut(tb testing.TB, html string) (rest string) {
	page, err := goquery.NewDocumentFromReader(strings.NewReader(html))
	require.NoError(tb, err)
	page.Find("[name=do]").RemoveAttr("value")
	page.Find(".body").RemoveAttr("id")
	rest, err = page.Html()
	require.NoError(tb, err)
	return strings.ToLower(rest)
}

func TestNoSecretIsInAnyByteThatAPlayerGets(t *testing.T) {
	for _, name := range []string{"toll-gate", "dockside"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, random := webtest.Open(t, livetest.WithSecrets(livetest.Example(t, name))), rand.New(rand.NewPCG(1, 1))
			gm, players := g.GM(), everybody(g)
			secrets := append(livetest.SecretLooks(g.Seen().Whole), livetest.Marker)
			check := func(text string) {
				text = tokensOut(t, text)
				for _, secret := range secrets {
					require.NotContains(t, text, strings.ToLower(secret))
				}
			}
			require.Contains(t, gm.Get("").Text, livetest.Marker)
			gm.Page().Find(".heading:contains('" + livetest.Marker + "') img").Each(func(_ int, img *goquery.Selection) {
				require.Equal(t, http.StatusOK, gm.Get(img.AttrOr("src", "")).StatusCode)
				assert.Equal(t, http.StatusNotFound, players[0].Get(img.AttrOr("src", "")).StatusCode)
			})
			onlookers := append(slices.Clip(players), g.Player())
			for step := 0; step < 50 && g.Seen().End == nil; step++ {
				if !slices.ContainsFunc(players, plainTap) && !plainTap(gm) {
					g.ByHand(tracker.Next{})
				}
				c := onlookers[step%len(onlookers)]
				panels := []string{"", "log", "me", "seats", "combatant", "settings", "aspect", "invite", "token"}
				check(c.Open(fmt.Sprintf("open=%s&id=%d&who=%[2]d", panels[random.IntN(len(panels))], random.IntN(40))).Get("").Text)
				check(onlookers[len(players)].Open("open=watch").Get("").Text)
				check(c.Do(c.Request(http.MethodPost, "", "do=stale")).Text)
				stream := c.Open("").Stream()
				page, _ := stream.Next()
				stream.End()
				check(page)
				assert.NotRegexp(t, `[?;](id|who)=`, page, "a gap in the ids would show what is hidden")
			}
			assert.Greater(t, g.Steps(), 20)
		})
	}
}

func TestWhileAHiddenShipActsThePlayersScreensStayAsTheyWere(t *testing.T) {
	g := tollGate(t)
	g.ByHand(tracker.SetFlag{Who: g.ID("Talon"), Flag: tracker.Hidden, On: true}, tracker.GoToPhase{Phase: encounter.Weapons})
	ada, screen := g.Player("Ada"), g.Player().Follow("Just watch")
	stream, before := screen.Stream(), ada.Get("").Text
	stream.Until(t, "Kestrel")

	fire(g, "Talon", "Mule", worst, best)
	assert.Equal(t, before, ada.Get("").Text)
	g.ByHand(tracker.Cancel{}, tracker.SetNotes{Notes: "Soon"})
	assert.Equal(t, before, ada.Get("").Text)

	fire(g, "Talon", "Kestrel", best)
	assert.Contains(t, strings.ToLower(ada.Text()), "something fires")
	assert.NotContains(t, ada.Tap("Roll").Text(), "Talon")
	assert.Regexp(t, "Something: (Succeeds|Fails|Ties)", ada.Text(), "or Ada would take the outcome for her own")
	g.ByHand(tracker.Cancel{}, tracker.AddAspect{Name: "Solar flare"})
	next, _ := stream.Next()
	assert.Contains(t, next, "Solar flare", "the screen was sent nothing in between")
}

func TestAPictureIsSentAtTheSizeShown(t *testing.T) {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 900, 900))))
	own, err := picture.Read(&file)
	require.NoError(t, err)
	fight := webtest.Crewed(t, "toll-gate")
	fight.Combatants[0].Ship.Picture = own
	g := webtest.Open(t, fight)
	for side, c := range map[int]*webtest.Client{96: g.Player("Ada"), 512: g.Player().Follow("Just watch")} {
		addresses := c.Page().Find(".card img, .tv-piece image").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("src", s.AttrOr("href", "")) })
		sent, _, err := image.DecodeConfig(strings.NewReader(c.Get(addresses[0]).Text))
		require.NoError(t, err)
		assert.Equal(t, side, sent.Width)
		assert.Equal(t, "image/svg+xml", c.Get(addresses[len(addresses)-1]).Header.Get("Content-Type"))
	}
}
