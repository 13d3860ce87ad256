package importdialog

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/screens/screentest"
	"drydock/data/exchange"
	"drydock/data/ship"
)

func (r rig) people(t *testing.T) (concepts []string) {
	people, err := r.Library.People.List()
	require.NoError(t, err)
	for _, p := range people {
		concepts = append(concepts, p.Name+": "+p.Concept)
	}
	return concepts
}

func fariSheet(name, aspect string) string {
	return fmt.Sprintf(`{"id": "x", "name": %q, "aspects": [{"name": "Concept", "value": %q}], "stressTracks": [{"name": "Nerve", "value": [true]}]}`, name, aspect)
}

func TestAPastedSheetIsShownBeforeItIsStored(t *testing.T) {
	r := newRig(t)
	fyne.CurrentApp().Clipboard().SetContent("```json\n" + fariSheet("Wren", "<b>Quiet</b> hands") + "\n```")
	Paste(r.Env)
	r.User.Sees("Wren", "Quiet hands", "Kept as text in the notes: Stress.")
	assert.Empty(t, r.people(t))
	r.User.Tap("Import")
	assert.Equal(t, []string{"Wren: Quiet hands"}, r.people(t))
	assert.NotEmpty(t, r.Visits.Person)

	r.drop(fileOf(t, "wren.fari.json", fariSheet("Wren", "Loud hands")))
	r.User.Tap("Import")
	r.User.Sees("Wren has changed", "Quiet hands", "Loud hands")
	r.User.Tap("Replace", "Import")
	assert.Equal(t, []string{"Wren: Loud hands"}, r.people(t))
	r.User.Tap("Undo")
	assert.Equal(t, []string{"Wren: Quiet hands"}, r.people(t))
}

func TestEachSheetOfALibraryIsTakenInItsOwnWay(t *testing.T) {
	r := newRig(t)
	r.drop(fileOf(t, "all.json", `{"fariType": "full", "characters": [`+fariSheet("Barge", "Slow")+`,`+fariSheet("Wren", "Quick")+`]}`))
	r.User.Tap("Ship", "Import")
	assert.Equal(t, []string{"Barge"}, r.library(t))
	assert.Equal(t, []string{"Wren: Quick"}, r.people(t))
	r.User.Tap("Undo")
	assert.Empty(t, r.people(t))
}

func TestAFightBringsThePeopleWhomTheLibraryLacks(t *testing.T) {
	r := newRig(t)
	r.drop(fileOf(t, "raid.fight.json", `{"name": "Raid", "rules": "opera", "combatants": [
		{"side": "a", "character": {"name": "Cy", "person": "cy"}}, {"side": "b", "character": {"name": "Guard"}}]}`))
	assert.Equal(t, []string{"Cy: "}, r.people(t), r.User.Text())
}

func TestThePreviewFitsSmallScreens(t *testing.T) {
	screentest.FitsSmallScreens(t, "Import", func(r *screentest.Rig, long ship.Ship) {
		rig{r}.drop(fileOf(t, "long.json", fariSheet(long.Name, long.Name)))
	})
}

const juttasSheet = `{"name": "Jutta", "aspects": [{"name": "Konzept", "value": "Schützin"}],
	"skills": [{"name": "Schießen", "value": "4"}, {"name": "Fahren", "value": "3"}, {"name": "Athletik", "value": "2"}]}`

func TestThePreviewMatchesTheRolledSkillsWhereASheetLacksThem(t *testing.T) {
	const question = "stands for each"
	r := newRig(t)
	r.drop(fileOf(t, "jutta.json", juttasSheet))
	r.User.Tap("Ship")
	assert.NotContains(t, r.User.Text(), question)
	r.User.Tap("Person")
	r.User.Sees(question, "Schießen +4", "Shoot +4")
	r.User.Tap("None", "Fahren +3")
	r.User.Sees("Pilot +3")
	r.User.Tap("Import")
	jutta, err := r.Library.People.Get(r.Visits.Person)
	require.NoError(t, err)
	assert.Equal(t, map[ship.Skill]int{ship.Shoot: 4, ship.PilotSkill: 3, ship.Athletics: 2}, jutta.Value.Skills)

	r.drop(fileOf(t, "wren.json", fariSheet("Wren", "Quick")))
	assert.NotContains(t, r.User.Text(), question)
}

func TestTheSkillMatchesFitSmallScreens(t *testing.T) {
	screentest.FitsSmallScreens(t, "Import", func(r *screentest.Rig, long ship.Ship) {
		rig{r}.drop(fileOf(t, "long.json", strings.Replace(juttasSheet, "Fahren", long.Name, 1)))
	})
}

func TestAnImportWarnsOfABonusToEveryRoll(t *testing.T) {
	const advice = "“Knack” adds +2 to every roll"
	p := ship.Person{Name: "Oz", Stunts: []ship.Stunt{{Kind: ship.CustomStunt, Name: "Knack", Effect: &ship.Effect{Does: ship.AddsBonus}}}}
	for _, format := range []exchange.Format{exchange.JSON, exchange.Foundry} {
		var person, vessel strings.Builder
		require.NoError(t, errors.Join(exchange.WritePerson(&person, p, format), exchange.WriteShip(&vessel, ship.Ship{Name: p.Name, Rules: ship.Opera, Aspects: p.Aspects, Stunts: p.Stunts, Slots: p.SlotList(), Damage: p.Damage, Notes: p.Notes, Picture: p.Picture}, format)))
		for _, file := range []string{person.String(), vessel.String()} {
			r := newRig(t)
			r.drop(fileOf(t, "oz.json", file))
			r.User.Sees(advice)
		}
	}
}

func TestAHandoutDoesNotDifferByTheSecretsThatItLacks(t *testing.T) {
	r := newRig(t)
	known := r.add(t, ship.Ship{
		Name: "Wren", Rules: ship.Opera, Aspects: []string{"Stolen", "Fast"}, HiddenAspects: []string{"Stolen"}, GMNotes: "Bugged",
		Crew: []ship.Crew{{Person: ship.Person{Name: "Vex", Notes: "Owes Oz"}}},
	})
	var file strings.Builder
	require.NoError(t, exchange.WriteShip(&file, known, exchange.Foundry))
	r.drop(fileOf(t, "wren.json", strings.Replace(file.String(), "Fast", "Slow", 1)))
	r.User.Tap("Import")
	r.User.Sees("Wren has changed", "Fast", "Slow")
	assert.NotRegexp(t, "Stolen|Bugged|Owes Oz", r.User.Text())
}

func TestALevelUpDoesNotAskAboutCrewWhomOnlyPlayHasChanged(t *testing.T) {
	r := newRig(t)
	mule := screentest.Example(t, "mule")
	mule.ID, mule.Crew = "mule", []ship.Crew{{Person: ship.Person{ID: "ida", Name: "Ida", Player: true, FatePoints: 1}}}
	r.drop(renamed(t, mule, "Mule"))
	mule.Crew[0].FatePoints = 3
	r.drop(renamed(t, mule, "Donkey"))
	r.User.Sees("Mule has changed")
	r.User.Tap("Import")
	ida, err := r.Library.People.Get("ida")
	require.NoError(t, err)
	assert.Equal(t, 1, ida.Value.FatePoints)
	assert.Equal(t, []string{"Donkey"}, r.library(t))
}
