package printing_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/printing"
)

// pipit has SECRET in all that is the GM's alone.
func pipit() ship.Ship {
	s := ship.New("Pipit", ship.Phased)
	s.Notes, s.GMNotes = "Smells of ink", "SECRET cargo"
	s.Aspects, s.HiddenAspects = []string{"SECRET decoy"}, []string{"SECRET decoy", "SECRET leak"}
	s.Recurring, s.Damage.Mild = true, "SECRET leak"
	s.Crew = []ship.Crew{
		{Post: ship.Pilot, Person: ship.Person{Name: "Ida", Aspects: []string{"Never flies straight", "SECRET heir"}, HiddenAspects: []string{"SECRET heir"}}},
		{Post: ship.Engineer, Person: ship.Person{Name: "Vex", ID: "vex", Notes: "Vex is the saboteur", GMNotes: "SECRET paymaster"}},
		{Post: ship.Comms, Person: ship.Person{Notes: "SECRET of somebody with no sheet"}},
	}
	return s
}

// everything is all that can be had from a PDF: its text, its properties, its attachment, and its pages' marks.
func (p pdf) everything() string {
	p.t.Helper()
	// Its pages alone have no attachment, and those of standees have nothing to read.
	read, _ := exchange.Read(bytes.NewReader(p.read("qpdf", "--empty", "--pages", p.path, "--", "-")))
	marks, err := json.Marshal([]any{read.Ships, read.People, read.Fight})
	require.NoError(p.t, err)
	return fmt.Sprintf("%s %s %s %s", p.text(), p.read("pdfinfo", p.path), p.read("qpdf", "--show-attachment=drydock-ships.json", p.path), marks)
}

func (p pdf) scanned(page string) exchange.Document {
	p.t.Helper()
	code := output(p.t, "zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable", p.pictureFile(page))
	document, err := exchange.Read(strings.NewReader(string(code)))
	require.NoError(p.t, err)
	return document
}

func TestAPDFKeepsSecretsAndTheNotesThatItDoesNotShow(t *testing.T) {
	for _, layout := range []printing.Layout{printing.Full, printing.Cards, printing.Standees} {
		for _, crew := range []bool{false, true} {
			t.Run(fmt.Sprint(layout, crew), func(t *testing.T) {
				file := printedShips(t, printing.Settings{Layout: layout, Crew: crew, Damage: true}, pipit())
				assert.NotContains(t, file.everything(), "SECRET")
				assert.NotRegexp(t, "Illegal|Draft", file.text(), "its one aspect is hidden, not missing")
				ownSheet := crew && layout == printing.Full
				assert.Equal(t, ownSheet, strings.Contains(file.text(), "saboteur"))
				assert.Equal(t, ownSheet, strings.Contains(file.everything(), "saboteur"))

				want := pipit().Handout()
				if layout == printing.Full {
					assert.Equal(t, []ship.Ship{want}, file.scanned("1").Ships)
				}
				if ownSheet {
					want.Crew[1].Notes = "Vex is the saboteur"
				}
				assert.Equal(t, exchange.Document{Ships: []ship.Ship{want}}, file.document())
			})
		}
	}
}

func TestAPersonsPDFKeepsTheirSecrets(t *testing.T) {
	s := pipit()
	people := []ship.Person{s.PersonAt(0), s.PersonAt(1)}
	for _, layout := range []printing.Layout{printing.Full, printing.Cards} {
		file := printed(t, func(w io.Writer) (printing.Report, error) {
			return printing.ShipsAndPeople(t.Context(), w, []ship.Ship{s}, people, printing.Settings{Layout: layout})
		})
		assert.NotContains(t, file.everything(), "SECRET")
		read := file.document()
		assert.Equal(t, []ship.Person{people[0].WithoutSecrets(), people[1].WithoutSecrets()}, read.People)
		require.Len(t, read.Ships, 1)
		assert.Equal(t, read.People[1], read.Ships[0].PersonAt(1), "the two copies of Vex agree")
	}
}

func TestAVerdictDoesNotCountHiddenAspects(t *testing.T) {
	s := pipit()
	s.Aspects = append(s.Aspects, "Fast", "Cheap")
	assert.NotContains(t, printedShips(t, printing.Settings{}, s).text(), "3 aspects")
}

func TestAnEncountersPDFKeepsTheSecretsOfShipsAndPeople(t *testing.T) {
	e := &encounter.Encounter{Name: "Mail run", Rules: ship.Phased, Round: 1}
	s := pipit()
	s.Aspects, s.Crew[1].Aspects = append(s.Aspects, "SECRET as first worded"), []string{"SECRET since this fight"}
	who := join(e, "Pipit", "players", s).ID
	e.Aspects[1].Name, e.Aspects[1].Hidden = "SECRET reworded", true
	place(e, encounter.Aspect{Name: "Never flies straight", Kind: encounter.Permanent, On: who, Crew: 1})
	place(e, encounter.Aspect{Name: "SECRET heir", Kind: encounter.Permanent, On: who, Crew: 1, Hidden: true})
	place(e, encounter.Aspect{Name: "SECRET since this fight", Kind: encounter.Permanent, On: who, Crew: 2, Hidden: true})
	place(e, encounter.Aspect{Name: "SECRET leak", Kind: encounter.Consequence, Slot: fate.Mild, On: who, Hidden: true})
	joinOnFoot(e, "Ida on foot", s.Crew[0].Person)
	for _, file := range []func() pdf{
		func() pdf { return printedEncounter(t, e, printing.Settings{}) },
		func() pdf { return printedEncounter(t, e, printing.Settings{Layout: printing.Cards}) },
		func() pdf { return printedShips(t, printing.Settings{}, printing.DesignsIn(e)...) },
	} {
		file := file()
		assert.NotRegexp(t, "SECRET|saboteur|Illegal|Draft", file.everything())
		file.assertSays("Never flies straight")
		assert.Len(t, file.ships(), 1)
	}
}

func TestAnAspectRevealedInAFightIsPrinted(t *testing.T) {
	e := &encounter.Encounter{Name: "Mail run", Rules: ship.Phased, Round: 1}
	join(e, "Pipit", "players", pipit())
	e.Aspects[0].Hidden = false
	file := printedEncounter(t, e, printing.Settings{Layout: printing.Cards})
	file.assertSays("SECRET decoy")
	assert.Equal(t, []string{"SECRET decoy"}, file.ships()[0].Aspects)
}
