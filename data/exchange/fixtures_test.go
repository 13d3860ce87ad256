package exchange_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/exchange"
	"drydock/data/exchange/exchangetest"
	"drydock/data/fate"
	"drydock/data/ship"
)

func example(t testing.TB, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("../../docs/examples", name))
	require.NoError(t, err)
	return string(content)
}

func readOne(t testing.TB, text string) ship.Ship {
	t.Helper()
	ships, err := exchangetest.ReadShips(strings.NewReader(text))
	require.NoError(t, err)
	require.Len(t, ships, 1)
	return ships[0]
}

func readDocument(t testing.TB, text string) exchange.Document {
	t.Helper()
	document, err := exchange.Read(strings.NewReader(text))
	require.NoError(t, err)
	return document
}

func refusal(t testing.TB, text string) string {
	t.Helper()
	document, err := exchange.Read(strings.NewReader(text))
	require.Error(t, err)
	require.Zero(t, document)
	return err.Error()
}

func written(t testing.TB, s ship.Ship, format exchange.Format) string {
	t.Helper()
	var out bytes.Buffer
	require.NoError(t, exchange.WriteShip(&out, s, format))
	return out.String()
}

func kestrel(t testing.TB) ship.Ship {
	t.Helper()
	s := readOne(t, example(t, "kestrel.ship.json"))
	s.ID = "7f0c1f6e-3b5a-4d52-9c57-0a1e6d2b8c44"
	return s
}

// awkward uses every field, with the text most likely to be mistaken for something else.
func awkward() ship.Ship {
	long := strings.Repeat("Звезда <b>&\"星\"\n", 150)
	return ship.Ship{
		ID: "an id", Name: `AC/20 "Mule" [Mk:2] 🚀`, Rules: ship.Phased, Level: new(9),
		Aspects: []string{"endstream %PDF- /EmbeddedFile stream", "", " <script>alert(1)</script> "},
		Ratings: map[ship.Rating]int{ship.Thrust: 6, ship.Cargo: -99},
		Weapons: []ship.Weapon{{Name: "~  rail.gun_1", Rating: 2}, {Name: "Thrust"}, {Name: "thrust"}, {Name: "Thrust 2"}},
		Stunts: []ship.Stunt{
			{Kind: ship.CustomStunt, Name: "Twin", Text: long}, {Kind: ship.CustomStunt, Name: "Twin", Text: long + "a"},
			{Kind: ship.TrackStunt, Track: fate.Hull, Text: long}, {Kind: ship.DefenceStunt, Rating: ship.EW},
		},
		Crew: []ship.Crew{
			{Post: ship.Gunner, Weapon: 2, Person: ship.Person{Name: "Stuntman", Skills: map[ship.Skill]int{ship.Shoot: 0}, Player: true, FatePoints: 3}},
			{Post: ship.Comms, Vacant: true},
		},
		Slots: []fate.Severity{fate.Mild, fate.Severe}, Tags: []string{"Łódź"}, Notes: "DDSHIP1-AAAA-END\r\n\x00",
		Recurring: true,
		Damage: ship.Damage{
			Mild: "Holed <tank>", Moderate: "Bent", Severe: "Gutted", Wrecked: true, Recovering: []fate.Severity{fate.Mild},
		},
	}.Normalised()
}
