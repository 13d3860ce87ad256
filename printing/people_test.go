package printing_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/exchange"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/printing"
)

func printedPeople(t *testing.T, settings printing.Settings, people ...ship.Person) pdf {
	t.Helper()
	return printed(t, func(w io.Writer) (printing.Report, error) {
		return printing.ShipsAndPeople(t.Context(), w, nil, people, settings)
	})
}

func ida(t *testing.T) ship.Person {
	t.Helper()
	document, err := exchange.Read(strings.NewReader(`{
		"format": "drydock-person", "id": "ida", "name": "Ida", "player": true, "played_by": "Sam", "fate_points": 1,
		"aspects": ["Never flies straight"], "skills": {"pilot": 4, "shoot": 2}, "other_skills": {"Tactics": 2},
		"stunts": [
			{"name": "Rock hopper", "effect": {"does": "bonus", "with": "pilot", "to": "defend", "when": "among debris"}},
			{"name": "Dead eye", "effect": {"does": "bonus", "with": "shoot", "to": "attack", "amount": 1}},
			{"name": "Second wind", "effect": {"does": "reroll", "limit": "night"}}],
		"damage": {"mild": "Sprained wrist"}, "notes": "Grew up on an ore barge."}`))
	require.NoError(t, err)
	return document.People[0]
}

func TestAPersonsSheetAndCard(t *testing.T) {
	person := ida(t)
	person.Picture = photo(t, 300, 400)
	particular := map[printing.Layout][]string{
		printing.Full:  {"Player Sam", "REFRESH 3", "+4 Great Pilot", "Shoot attacks at +3", "Tactics", "Grew up on an ore barge."},
		printing.Cards: {"played by Sam", "refresh 3", "Pilot +4, Shoot +2 (attacks at +3), Tactics +2"},
	}
	for layout, phrases := range particular {
		for _, paper := range papers {
			t.Run(string(layout)+"/"+string(paper), func(t *testing.T) {
				file := printedPeople(t, printing.Settings{Layout: layout, Paper: paper, Damage: true}, person)
				assert.Equal(t, 1, file.Pages)
				file.assertTidy()
				file.assertSays(append(phrases, "Never flies straight", "+2 to defend with Pilot when among debris", "Physical 1 2", "Sprained wrist")...)
				assert.NotContains(t, file.text(), "defends at", "a gated stunt is in no figure")
				assert.Equal(t, exchange.Document{People: []ship.Person{person}}, file.document())
			})
		}
	}
	assert.NotContains(t, printedPeople(t, printing.Settings{}, person).text(), "Sprained")
}

func TestAPictureOfAPersonsSheetGivesThePerson(t *testing.T) {
	page := printedPeople(t, printing.Settings{}, ida(t)).pictureFile("1")
	assert.Equal(t, []ship.Person{ida(t)}, madeBy(t, ".png", "convert", page, "OUT").People)
}

func TestAShipWithItsCrewImportsAsThatShip(t *testing.T) {
	s := example(t, "petrel")
	s.Crew = append(s.Crew, ship.Crew{Post: ship.Gunner, Weapon: 1}, ship.Crew{Post: ship.Comms, Vacant: true})
	s.Seat(1, ida(t))
	file := printedShips(t, printing.Settings{Crew: true}, s)
	assert.Equal(t, 3, file.Pages)
	file.assertTidy()
	file.assertSays("PETREL · ENGINEER", "PETREL · GUNNER, TORPEDO", "+1 to attack with Gunnery")
	assert.Equal(t, 2, strings.Count(file.text(), "6 Severe"), "on foot, a ship's house rules change no consequence")
	assert.Equal(t, exchange.Document{Ships: []ship.Ship{s}}, file.document())

	hers := madeBy(t, ".pdf", "qpdf", "--empty", "--pages", file.path, "3", "--", "OUT")
	assert.Equal(t, exchange.Document{People: []ship.Person{ida(t)}}, hers, "a page alone is its person")
}

func TestMergedPDFsKeepShipsAndPeople(t *testing.T) {
	mule := examples(t, "mule")
	a, b := printedShips(t, printing.Settings{}, mule...).copied(), printedPeople(t, printing.Settings{Layout: printing.Cards}, ida(t)).copied()
	for _, order := range [][]string{{a, b}, {b, a}} {
		merged := madeBy(t, ".pdf", "qpdf", order[0], "--pages", ".", order[1], "--", "OUT")
		assert.Equal(t, exchange.Document{Ships: mule, People: []ship.Person{ida(t)}}, merged)
	}
}

func TestAlwaysOnStuntsCountInAShipsFigures(t *testing.T) {
	s := example(t, "kestrel")
	s.Seat(2, ida(t)) // Shoot +2 takes 1 from a +3 weapon, and Dead eye gives it back
	printedShips(t, printing.Settings{}, s).assertSays("bought at +3, fired by Ida -1, Dead eye +1 +3 Good")
	printedShips(t, printing.Settings{Layout: printing.Cards}, s).assertSays("+3 Good X-Ray Laser")
}

func TestWhatIsSpentOrRecoveringIsTicked(t *testing.T) {
	inkWith := func(change func(*ship.Person)) float64 {
		person := ida(t)
		change(&person)
		file := printedPeople(t, printing.Settings{Damage: true}, person)
		return file.inkAtEndOfLine("wind", 365.7) + file.inkAtEndOfLine("Mild", 558.4)
	}
	plain := inkWith(func(*ship.Person) {})
	assert.Greater(t, inkWith(func(p *ship.Person) { p.Stunts[2].Spent = true }), plain+0.05)
	assert.Greater(t, inkWith(func(p *ship.Person) { p.Damage.Recovering = []fate.Severity{fate.Mild} }), plain+0.05)
}

func TestAPersonWhoCouldNotBeReadBackIsRefused(t *testing.T) {
	_, err := printing.ShipsAndPeople(t.Context(), io.Discard, nil, []ship.Person{{}}, printing.Settings{})
	assert.ErrorContains(t, err, "no name")
}

func TestAShipWithFourWholeCharactersFitsOnePage(t *testing.T) {
	s := example(t, "kestrel")
	s.Crew = append(s.Crew, ship.Crew{Post: ship.Engineer})
	for i := range s.Crew {
		person := ida(t)
		person.ID, person.Picture = numbered("id", i+1), photo(t, 30, 40)
		for n := range 4 {
			person.Aspects = append(person.Aspects, noise(24+4*i+n))
		}
		s.Seat(i, person)
	}
	for _, paper := range papers {
		file := printedShips(t, printing.Settings{Paper: paper}, s)
		assert.Equal(t, 1, file.Pages, paper)
		file.assertTidy()
		file.assertSays("Scan for the share code.", "THE ROUND")
	}
}

func TestSkillsPrintAsTyped(t *testing.T) {
	person := ship.Person{Name: "Noémie", OtherSkills: map[string]int{"Éloquence": 2, "Zoologie": 2, "bricolage": 2, "Стрельба": 3, "射撃": 1}}
	printedPeople(t, printing.Settings{}, person).assertSays("+3 Good Стрельба", "bricolage · Éloquence · Zoologie", "射撃")
	const inALine = "Стрельба +3, bricolage +2, Éloquence +2, Zoologie +2, 射撃 +1"
	printedPeople(t, printing.Settings{Layout: printing.Cards}, person).assertSays(inALine)
	s := example(t, "mule")
	s.Crew[0].Person = person
	printedShips(t, printing.Settings{}, s).assertSays(inALine)
}
