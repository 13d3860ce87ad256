package printing_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange/exchangetest"
	"drydock/data/fate"
	"drydock/data/ship"
)

func example(t testing.TB, name string) ship.Ship {
	t.Helper()
	file, err := os.Open("../docs/examples/" + name + ".ship.json")
	require.NoError(t, err)
	defer file.Close()
	ships, err := exchangetest.ReadShips(file)
	require.NoError(t, err)
	return ships[0]
}

func examples(t testing.TB, names ...string) []ship.Ship {
	t.Helper()
	var ships []ship.Ship
	for _, name := range names {
		ships = append(ships, example(t, name))
	}
	return ships
}

// numbered is text of that many words, no two alike, so that a lost word shows.
func numbered(stem string, count int) string {
	words := make([]string, count)
	for i := range words {
		words[i] = fmt.Sprintf("%s%03d", stem, i)
	}
	return strings.Join(words, " ")
}

// noise is text that does not compress.
func noise(length int) string {
	random := rand.New(rand.NewPCG(1, uint64(length)))
	text := make([]byte, length)
	for i := range text {
		text[i] = "abcdefghijklmnopqrstuvwxyz    "[random.IntN(30)]
	}
	return string(text)
}

// awkwardShips each strain one part of a sheet.
func awkwardShips(t testing.TB) []ship.Ship {
	t.Helper()
	wordy := example(t, "kestrel")
	wordy.Name, wordy.Aspects = "Wordy", []string{numbered("aspect", 60), strings.Repeat("Unbroken", 10)}
	wordy.Weapons[0].Name, wordy.Crew[0].Name = strings.Repeat("W", 80), strings.Repeat("M", 80)
	wordy.Stunts = append(wordy.Stunts, ship.Stunt{Kind: ship.CustomStunt, Name: "Saga", Text: numbered("stunt", 220)})
	wordy.Notes = "First line\r\n\r\n\tSecond line\n" + numbered("note", 400)

	gunboat := ship.New("Gunboat", ship.Phased)
	gunboat.Level, gunboat.Aspects = new(5), []string{"All guns"}
	for i := range 25 {
		gunboat.Weapons = append(gunboat.Weapons, ship.Weapon{Name: fmt.Sprintf("Turret%02d", i), Rating: 1})
	}

	brick := example(t, "bastion")
	brick.Name = numbered("Brick", 22)
	brick.Stunts = slices.Repeat([]ship.Stunt{{Kind: ship.TrackStunt, Track: fate.Hull}}, ship.MaxListLength)

	liner := example(t, "wren")
	liner.Name, liner.Tags = "Liner", []string{"players", "passenger service"}
	for i := range 40 {
		skills := map[ship.Skill]int{}
		for j, skill := range ship.Skills()[:1+i%21] {
			skills[skill] = j%7 - 1
		}
		liner.Crew = append(liner.Crew, ship.Crew{Person: ship.Person{Name: fmt.Sprintf("Steward%02d", i), Skills: skills, Player: i%2 == 0, FatePoints: i}})
	}

	extreme := example(t, "kestrel")
	extreme.Name, extreme.Level = "Extreme", new(-99)
	extreme.Ratings = map[ship.Rating]int{ship.Thrust: 99, ship.EW: -99, ship.Sensors: 6, ship.Cargo: 0}
	extreme.Crew[0].FatePoints, extreme.Crew[2] = -99, ship.Crew{Post: ship.Gunner, Weapon: 1, Vacant: true}
	return []ship.Ship{wordy, gunboat, brick, liner, extreme, ship.New("Empty", ship.Phased), ship.New("Void", ship.Opera)}
}

func join(e *encounter.Encounter, name string, side encounter.Side, s ship.Ship) *encounter.Combatant {
	c := encounter.Combatant{ID: e.NewID(), Name: name, Side: side, Ship: s.Clone(), Tracks: s.Tracks(e.Options)}
	for _, aspect := range s.Aspects {
		place(e, encounter.Aspect{Name: aspect, Kind: encounter.Permanent, On: c.ID, Hidden: slices.Contains(s.HiddenAspects, aspect)})
	}
	e.Combatants = append(e.Combatants, c)
	return &e.Combatants[len(e.Combatants)-1]
}

func place(e *encounter.Encounter, aspect encounter.Aspect) {
	aspect.ID = e.NewID()
	e.Aspects = append(e.Aspects, aspect)
}

func ambush(t testing.TB) *encounter.Encounter {
	t.Helper()
	e := &encounter.Encounter{
		Name: "Ambush at the toll gate", Rules: ship.Phased, Notes: "The envoy is a spy",
		Round: 2, Phase: encounter.Weapons, GMPool: 3,
	}
	kestrel := join(e, "Kestrel", "players", example(t, "kestrel"))
	kestrel.Track(fate.Hull).Mark(2)
	kestrel.Ship.Crew[0].FatePoints = 7
	e.Owed = []encounter.Actor{{Who: kestrel.ID, Crew: 2}, {}, {Who: kestrel.ID, Crew: 2}}
	place(e, encounter.Aspect{Name: "Holed tank", Kind: encounter.Consequence, On: kestrel.ID, Slot: fate.Mild, Free: []encounter.Side{"raiders"}})
	place(e, encounter.Aspect{Name: "On their tail", Kind: encounter.AttackRun, On: kestrel.ID, Until: 3, Free: []encounter.Side{"players", "players"}})
	place(e, encounter.Aspect{Name: "Debris field", Kind: encounter.Situation, Free: []encounter.Side{""}})
	join(e, "Talon 1", "raiders", example(t, "talon")).Track(fate.Heat).Out = true
	join(e, "Talon 2", "raiders", example(t, "talon")).Left = encounter.Escaped
	join(e, "Bastion", "raiders", example(t, "bastion")).Hidden = true
	return e
}

func dockside(t testing.TB) *encounter.Encounter {
	t.Helper()
	e := &encounter.Encounter{Name: "Dockside", Rules: ship.Opera, Round: 1, GMPool: 1, Options: ship.Options{Bulk: true}}
	dock, orbit, belt := e.NewID(), e.NewID(), e.NewID()
	e.Zones = []encounter.Zone{{ID: dock, Name: "Dock"}, {ID: orbit, Name: "Orbit"}, {ID: belt, Name: "Belt"}}
	e.Links = [][2]encounter.ID{{dock, orbit}, {orbit, belt}}
	place(e, encounter.Aspect{Name: "Tumbling rocks", Kind: encounter.Situation, On: belt})
	join(e, "Wren", "players", example(t, "wren")).Zone = belt
	hulk := join(e, "Hulk", "raiders", example(t, "hulk"))
	hulk.Zone, hulk.CannotDodge = orbit, true
	hulk.Track(fate.Hull).Mark(3)

	cy := joinOnFoot(e, "Cy", ship.Person{Name: "Cy", Skills: map[ship.Skill]int{ship.Shoot: 1, ship.Athletics: 2}, Player: true, FatePoints: 2})
	cy.CharacterScale, cy.ShipScaleWeapon, cy.Zone = true, true, dock
	return e
}

func joinOnFoot(e *encounter.Encounter, name string, p ship.Person) *encounter.Combatant {
	e.Combatants = append(e.Combatants, encounter.Combatant{ID: e.NewID(), Name: name, Side: "players", Person: &p, Tracks: p.Tracks()})
	return &e.Combatants[len(e.Combatants)-1]
}
