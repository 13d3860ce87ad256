package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/screens/screentest"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/ship"
)

type peopleRig struct {
	*screentest.Rig
	screen *People
}

func showPeople(t *testing.T, r *screentest.Rig, people ...ship.Person) peopleRig {
	for _, p := range people {
		_, err := r.Library.People.Add(p)
		require.NoError(t, err)
	}
	screen := NewPeople(r.Env)
	r.Show(screen.Content())
	return peopleRig{r, screen}
}

func (r peopleRig) stored() ship.Person {
	record, err := r.Library.People.Get(r.screen.Open.ID)
	require.NoError(r.User.TB, err)
	return record.Value
}

func TestAPersonIsMadeAndEachStepUndone(t *testing.T) {
	r := showPeople(t, screentest.New(t))
	r.User.Tap("New person")
	r.User.Type("Name", "Ida")
	r.User.Type("Played by", "Sam")
	r.User.Type("Trouble", "Owes everybody")
	r.User.Tap("Add Pilot", "More Pilot", "Add another skill")
	r.User.Type("Its name, such as Tactics", "Tactics")
	r.User.Tap("Add", "Add another skill")
	r.User.Type("Its name, such as Tactics", " WILL ")
	r.User.Tap("Add", "Less fate points", "More refresh", "Add Own stunt")
	r.User.Type("Name of stunt 1", "Lucky")
	want := ship.Person{
		ID: r.stored().ID, Name: "Ida", Player: true, PlayedBy: "Sam", Refresh: new(4), FatePoints: 2, Aspects: []string{"", "Owes everybody"},
		Skills: map[ship.Skill]int{"pilot": 2, "will": 1}, OtherSkills: map[string]int{"Tactics": 1},
		Stunts: []ship.Stunt{{Kind: ship.CustomStunt, Name: "Lucky"}},
	}
	assert.Equal(t, want, r.stored())
	for r.screen.Open.CanUndo {
		r.User.Tap("Undo")
	}
	assert.Equal(t, "New person", r.stored().Name)
	for r.screen.Open.CanRedo {
		r.User.Tap("Redo")
	}
	assert.Equal(t, want, r.stored())
	r.User.Tap("Less refresh")
	assert.Nil(t, r.stored().Refresh, "it follows the stunts again")
}

func TestANameThatCannotBeStoredIsKept(t *testing.T) {
	r := showPeople(t, screentest.New(t), ship.Person{Name: "Ida"})
	r.User.Find("Name").(*widgets.Field).SetText(strings.Repeat("x", ship.MaxNameLength+1))
	r.User.Sees("Not saved yet")
	assert.Equal(t, "Ida", r.stored().Name)
	assert.Len(t, r.screen.Unsaved(), 1)
}

func TestPeopleAreFoundDeletedAndRestored(t *testing.T) {
	r := showPeople(t, screentest.New(t), ship.Person{Name: "Bo"}, ship.Person{Name: "Cy", Aspects: []string{"Émigré"}})
	r.User.Type("Name", "Zed")
	assert.Less(t, r.User.Place("Open Cy").Y, r.User.Place("Open Zed").Y, "the list keeps its order")
	r.User.Tap("Undo")
	r.User.Type("Search people", "emigre")
	assert.NotContains(t, r.User.Text(), "Open Bo")
	r.User.Tap("Open Cy", "Delete")
	assert.Equal(t, "Bo", r.stored().Name)
	r.User.Tap("Delete")
	r.User.Sees("Nobody here yet")
	r.User.Tap("Recently deleted", "Cy")
	assert.Equal(t, "Cy", r.stored().Name)
	r.User.Tap("Share", "Fari*")
	assert.Contains(t, r.Saved("Cy.fari.json"), "Émigré")
}

func TestANewGameNightIsShownDoneAndUndone(t *testing.T) {
	tired := ship.Person{
		Name: "Ida", Player: true, FatePoints: 1,
		Stunts: []ship.Stunt{{Name: "Lucky", Spent: true, Effect: &ship.Effect{Does: "reroll", Limit: "night"}}},
		Damage: ship.Damage{Mild: "Winded", Moderate: "Sprained", Severe: "Burnt", Recovering: fate.Severities()},
	}
	r := showPeople(t, screentest.New(t), tired)
	before := r.stored()
	r.User.Tap("New game night")
	r.User.Sees("Fate points go from 1 to 3", "Ready again: Lucky", "Sprained (Moderate) is due to clear", "Burnt (Severe) clears after a scenario")
	r.User.Tap("Clear Sprained", "Begin")
	after := r.stored()
	assert.Equal(t, []any{3, false, "", "Sprained"}, []any{after.FatePoints, after.Stunts[0].Spent, after.Damage.Mild, after.Damage.Moderate})
	r.User.Tap("New scenario", "Undo the game night*")
	assert.Equal(t, before, r.stored())
}

func TestThePeopleScreenFitsEveryScreen(t *testing.T) {
	long := strings.Repeat("W", ship.MaxNameLength)
	for _, size := range append([]fyne.Size{{Width: 640, Height: 800}}, uitest.Sizes...) {
		r := showPeople(t, screentest.NewIn(t, widgets.Theme{Touch: true, TextScale: 1.3}, size), ship.Person{
			Name: long, Player: true, Aspects: []string{long}, OtherSkills: map[string]int{long: 1}, Stunts: []ship.Stunt{{Name: long}},
		})
		r.User.InView("New", "New scenario")
		r.User.Tap("Open " + long)
		r.User.InView("Print", "Undo", "Name")
		r.User.Fits(size)
	}
}

func TestCrewBecomePeopleAndServeOnSeveralShips(t *testing.T) {
	r := start(t, example(t, "kestrel"), ship.New("Tug", ship.Phased))
	assert.NotContains(t, r.Text(), "one of your people")
	pilot := r.stored().Crew[0]
	r.Tap("Make a person of crew member 1")
	id := r.stored().Crew[0].ID
	require.NotEmpty(t, id)

	r.screen.Select(r.screen.listing.all[1].ID)
	r.Tap("Take aboard "+pilot.Name, "More Pilot of crew member 1")
	assert.Equal(t, ship.Pilot, r.stored().Crew[0].Post, "at the post that they are best at")
	ships, err := r.library.Ships.CrewedBy(id)
	require.NoError(t, err)
	require.Len(t, ships, 2)
	assert.Equal(t, pilot.Skills[ship.PilotSkill]+1, ships[0].Value.Crew[0].Skills[ship.PilotSkill])

	r.Tap("Remove crew member 1", "Add Comms officer", "Choose the person of crew member 1", pilot.Name)
	assert.Equal(t, []any{id, ship.Comms}, []any{r.stored().Crew[0].ID, r.stored().Crew[0].Post})
}

func TestAStuntThatIsOnlyTextIsMadeToCountInOneTap(t *testing.T) {
	r := showPeople(t, screentest.New(t), ship.Person{Name: "Ida", Stunts: []ship.Stunt{{Text: "+1 to attack with Shoot while drifting."}}})
	r.User.Tap("Make stunt 1 count")
	assert.Equal(t, &ship.Effect{Does: ship.AddsBonus, Amount: new(1), To: ship.ToAttack, With: "shoot", When: "drifting"}, r.stored().Stunts[0].Effect)
	assert.NotContains(t, r.User.Text(), "Make stunt 1 count")
}
