package printing_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/printing"
)

func TestTenStandeesFitAPageAndHaveTwoFaces(t *testing.T) {
	for _, paper := range papers {
		t.Run(string(paper), func(t *testing.T) {
			file := printedShips(t, printing.Settings{Layout: printing.Standees, Paper: paper}, append(awkwardShips(t), examples(t, "kestrel", "wren", "mule")...)...)
			assert.Equal(t, 1, file.Pages)
			file.assertTidy()
			assert.Equal(t, 2, strings.Count(file.text(), "Kestrel"))
		})
	}
}

func forTheTable(t *testing.T, e, known *encounter.Encounter, layout printing.Layout) pdf {
	t.Helper()
	return printed(t, func(w io.Writer) (printing.Report, error) {
		return printing.ForTheTable(t.Context(), w, e, known, printing.Settings{Layout: layout})
	})
}

func TestWhatLiesOnTheTableIsWhatThePlayersKnow(t *testing.T) {
	e := dockside(t)
	e.Combatants[1].Veiled, e.Combatants[1].Ship.Picture = true, photo(t, 50, 50)
	known := e.Clone()
	lurker := join(e, "Lurker", "raiders", e.Combatants[1].Ship)
	lurker.Zone, lurker.Hidden = e.Zones[0].ID, true
	for _, layout := range []printing.Layout{printing.Map, printing.Standees} {
		t.Run(string(layout), func(t *testing.T) {
			file := forTheTable(t, e, known, layout)
			file.assertTidy()
			open, kept, _ := strings.Cut(file.text(), "KEEP BACK")
			assert.Subset(t, strings.Fields(open), []string{"Wren", "Cy", "Hulk"})
			assert.NotContains(t, open, "Lurker")
			assert.Empty(t, file.photoIn())
			assert.Equal(t, layout == printing.Standees, strings.Contains(kept, "Lurker") && strings.Contains(kept, "Hulk"))
			assert.NotContains(t, kept, "Wren")
			assert.NotContains(t, string(output(t, "qpdf", "--qdf", file.path, "-")), "drydock-ships")
		})
	}
}

func TestAMapOfAnySizeNamesEveryZone(t *testing.T) {
	for _, count := range []int{1, 7, 12, encounter.MaxZones} {
		e := &encounter.Encounter{Name: "Maze", Rules: ship.Opera, Round: 1}
		zones := strings.Fields(numbered("Zone", count))
		for i, name := range zones {
			if e.Zones = append(e.Zones, encounter.Zone{ID: e.NewID(), Name: name}); i > 0 {
				e.Links = append(e.Links, [2]encounter.ID{e.Zones[i/2].ID, e.Zones[i].ID})
			}
		}
		join(e, "Wren", "players", example(t, "wren")).Zone = e.Zones[0].ID
		t.Run(zones[count-1], func(t *testing.T) {
			for _, write := range []func() pdf{
				func() pdf { return printedEncounter(t, e, printing.Settings{Layout: printing.Cards}) },
				func() pdf { return forTheTable(t, e, e, printing.Map) },
			} {
				file := write()
				file.assertTidy()
				file.assertSays(zones...)
				assert.True(t, count > 12 || file.Pages == 1)
			}
		})
	}
}

func TestPiecesThatCannotBeMadeAreRefused(t *testing.T) {
	refusal := func(e *encounter.Encounter, layout printing.Layout) error {
		_, err := printing.ForTheTable(t.Context(), io.Discard, e, e, printing.Settings{Layout: layout})
		return err
	}
	require.ErrorContains(t, refusal(ambush(t), printing.Map), "no zones")
	require.ErrorContains(t, refusal(&encounter.Encounter{}, printing.Standees), "nobody")
	_, err := printing.Encounter(t.Context(), io.Discard, dockside(t), printing.Settings{Layout: printing.Map})
	require.ErrorContains(t, err, "secrets")
}
