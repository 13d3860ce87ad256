package printing_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/printing"
)

func TestKestrel(t *testing.T) {
	widths := map[printing.Paper]float64{printing.A4: 595.28, printing.Letter: 612}
	for _, paper := range papers {
		t.Run(string(paper), func(t *testing.T) {
			sheet := printedShips(t, printing.Settings{Paper: paper}, example(t, "kestrel"))
			assert.Equal(t, printing.Report{Pages: 1}, sheet.Report)
			assert.InDelta(t, widths[paper], sheet.pages()[0].Width, 0.1)
			sheet.assertTidy()
			sheet.assertSays("Kestrel", "15 / 15", "Retired customs cutter", "Her reactor sings when pushed",
				"Thrust +3 Good Thrust +4, Ada -1 defends at +5", "EW +3 Good EW +2, Iko +1",
				"Sensors +2 Fair", "Cargo +1 Average", "X-Ray Laser fired by Bo +3 Good",
				"The Hull track is 1 longer.", "+2 to Thrust when it defends.", "Bo Gunner, X-Ray Laser 2 Shoot +3 Good",
				"Data", "Heat", "2 Mild", "4 Moderate", "6 Severe", "Thrust +4 (5)", "15 of 15 points spent")
			for _, absent := range []string{"Illegal", "Table option", "house rule", "…"} {
				assert.NotContains(t, sheet.text(), absent)
			}
			picture := sheet.picture()
			assert.Less(t, inkIn(picture, picture.Bounds()), 0.06)
		})
	}
}

func TestStationCannotUseThrust(t *testing.T) {
	sheet := printedShips(t, printing.Settings{}, example(t, "bastion"))
	sheet.assertSays("Thrust 0 unusable", "a station", "2 Mild")
	assert.NotContains(t, sheet.text(), "Moderate")
}

func TestOperaCrewShowWhatEachRolls(t *testing.T) {
	wren := example(t, "wren")
	wren.Crew[1].Skills[ship.Notice] = 1
	sheet := printedShips(t, printing.Settings{}, wren)
	// Sensors is 0, so it gives no teamwork.
	sheet.assertSays("house rule", "3 / 4", "Movement +1 Average", "Sensors 0 Mediocre",
		"Rolls Movement +4, Guns +1, Sensors 0 Pilot +3 Good", "Rolls Movement +1, Guns +3, Sensors +1 Shoot +2 Fair, Notice +1 Average")
	assert.NotContains(t, sheet.text(), "unusable")
	sheet.assertTidy()
}

func TestFreelyEnteredShipHasNoBudget(t *testing.T) {
	sheet := printedShips(t, printing.Settings{}, example(t, "hulk"))
	sheet.assertSays("Defence +4 Great", "Entered freely")
	assert.NotContains(t, sheet.text(), "LEVEL")
}

func TestIllegalShipIsMarked(t *testing.T) {
	s := example(t, "kestrel")
	s.Ratings[ship.Cargo] = 3
	printedShips(t, printing.Settings{Layout: printing.Cards}, s).assertSays("Illegal ship", "17 / 15")
	printedShips(t, printing.Settings{}, s).assertSays("Illegal ship", "Over budget by 2")
}

func TestOptionsPrintOnlyWhereTheyChangeTheSheet(t *testing.T) {
	options := ship.Options{Stress: fate.Boxes, Escape: ship.EscapeAll, Helpless: ship.HelplessRoll, Bulk: true}
	for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
		t.Run(string(layout), func(t *testing.T) {
			settings := printing.Settings{Layout: layout, Options: options}
			phased := printedShips(t, settings, example(t, "kestrel"))
			phased.assertSays("Table option (Stress)", "Hull 1 2 3 out")
			assert.Equal(t, 1, strings.Count(phased.text(), "Table option"))
			opera := printedShips(t, settings, example(t, "hulk"))
			opera.assertSays("Table option (Bulk)", "Hull 1 2 3 4 out")
			assert.Equal(t, 1, strings.Count(opera.text(), "Table option"))
		})
	}
}

func TestCarriedDamagePrintsOnRequest(t *testing.T) {
	s := example(t, "kestrel")
	s.Recurring, s.Slots = true, []fate.Severity{fate.Mild, fate.Moderate}
	s.Damage = ship.Damage{Mild: "Patched tank", Severe: "Broken spine", Wrecked: true, Recovering: []fate.Severity{fate.Mild}}
	for _, layout := range []printing.Layout{printing.Cards, printing.Full} {
		t.Run(string(layout), func(t *testing.T) {
			fresh := printedShips(t, printing.Settings{Layout: layout}, s)
			assert.NotRegexp(t, "Patched|Broken|Wrecked|OUT", fresh.text())
			assert.Equal(t, s.Damage, fresh.ships()[0].Damage, "the PDF carries the ship whole all the same")
			damaged := printedShips(t, printing.Settings{Layout: layout, Damage: true}, s)
			damaged.assertSays("Patched tank recovering: clears after a game night", "Wrecked", "Hull OUT")
			assert.Regexp(t, "Severe (invoke recovering )?Broken spine", damaged.text())
			damaged.assertTidy()
		})
	}
}

func TestAwkwardShipsLoseNothing(t *testing.T) {
	for _, paper := range papers {
		for _, s := range awkwardShips(t) {
			t.Run(string(paper)+"/"+s.Name[:4], func(t *testing.T) {
				t.Parallel()
				sheet := printedShips(t, printing.Settings{Paper: paper}, s)
				sheet.assertTidy()
				typed := slices.Concat([]string{s.Name, s.Notes}, s.Aspects, s.Tags)
				for _, weapon := range s.Weapons {
					typed = append(typed, weapon.Name)
				}
				for _, stunt := range s.Stunts {
					typed = append(typed, stunt.Name, stunt.Text)
				}
				for _, member := range s.Crew {
					typed = append(typed, member.Name)
				}
				text := strings.ReplaceAll(sheet.text(), " ", "")
				for word := range strings.FieldsSeq(strings.Join(typed, " ")) {
					require.Contains(t, text, word)
				}
			})
		}
	}
}

func TestLongTrackHasEveryBox(t *testing.T) {
	brick := awkwardShips(t)[2]
	for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
		t.Run(string(layout), func(t *testing.T) {
			sheet := printedShips(t, printing.Settings{Layout: layout, Options: ship.Options{Stress: fate.Boxes}}, brick)
			sheet.assertTidy()
			sheet.assertSays("Hull 1 2 3 4 5", "98 99 100 101 102")
		})
	}
}

func TestFurtherPagesNameTheirShip(t *testing.T) {
	sheet := printedShips(t, printing.Settings{}, example(t, "kestrel"), awkwardShips(t)[1])
	sheet.assertSays("Gunboat Page 2 of")
	assert.NotContains(t, sheet.text(), "Kestrel Page")
}

func TestCardsShareAPage(t *testing.T) {
	for _, paper := range papers {
		t.Run(string(paper), func(t *testing.T) {
			cards := printedShips(t, printing.Settings{Paper: paper, Layout: printing.Cards},
				examples(t, "kestrel", "talon", "bastion", "mule", "wren", "hulk")...)
			assert.Equal(t, 1, cards.Pages)
			cards.assertTidy()
			cards.assertSays("Thrust +3 Good defends at +5", "+3 Good X-Ray Laser", "Thrust 0 unusable", "Pilot +3 3 fate points",
				"Rolls Movement +4, Guns +1, Sensors 0")
			assert.NotContains(t, cards.text(), "…")
		})
	}
}

func TestCardsShortenVisibly(t *testing.T) {
	for _, paper := range papers {
		t.Run(string(paper), func(t *testing.T) {
			cards := printedShips(t, printing.Settings{Paper: paper, Layout: printing.Cards}, awkwardShips(t)...)
			cards.assertTidy()
			cards.assertSays("… and 20 more weapons", "Longer Hull track ×100", "… and 37 more crew")
			assert.Regexp(t, `aspect000( aspect\d+)+ ?\w*… Unbroken`, cards.text())
		})
	}
}

func TestEveryLayoutShowsExtraMilds(t *testing.T) {
	s := example(t, "kestrel")
	s.Slots, s.Recurring = []fate.Severity{fate.Mild, fate.Mild, fate.Mild, fate.Moderate, fate.Severe}, true
	s.Damage.SecondMild = "Dented"
	e := &encounter.Encounter{Name: "Duel", Rules: ship.Phased, Round: 1}
	place(e, encounter.Aspect{Name: "Dented", Kind: encounter.Consequence, On: join(e, "Kestrel", "players", s).ID, Slot: fate.SecondMild})
	for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
		t.Run(string(layout), func(t *testing.T) {
			settings := printing.Settings{Layout: layout, Damage: true}
			check := func(sheet pdf) {
				assert.Regexp(t, `Mild (2 )?Mild Dented (2 )?Mild (4 )?Moderate`, strings.ReplaceAll(sheet.text(), " invoke recovering", ""))
				assert.Equal(t, []ship.Ship{s}, sheet.ships())
				sheet.assertTidy()
			}
			check(printed(t, func(w io.Writer) (printing.Report, error) { return printing.Encounter(t.Context(), w, e, settings) }))
			check(printedShips(t, settings, s))
		})
	}
}

func TestIdenticalStuntsWithAnEffectShareALine(t *testing.T) {
	s := example(t, "mule")
	plating := func(amount *int, spent bool) ship.Stunt {
		return ship.Stunt{Name: "Plating", Spent: spent, Effect: &ship.Effect{Does: ship.AddsArmour, Amount: amount, Limit: ship.OnceANight}}
	}
	s.Stunts = []ship.Stunt{plating(new(2), true), plating(new(1), false), plating(nil, false)}
	sheet := printedShips(t, printing.Settings{}, s)
	sheet.assertTidy()
	sheet.assertSays("Plating ×2 Takes 2 off a hit, once a game night. Plating Takes 1 off", "Plating ×2 (2), Plating (1)")
}
