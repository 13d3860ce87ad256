package fight

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/view"
	"drydock/app/window/encounters"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
	"drydock/tracker"
)

func TestPeopleGoOnFootAndThoseOnFootBecomePeople(t *testing.T) {
	g := playing(t, empty(ship.Opera))
	ida, err := g.library.People.Add(ship.Person{Name: "Ida", Player: true, Aspects: []string{"Never flies straight"}})
	require.NoError(t, err)
	g.Tap("Add ships", "Somebody on foot", "Add Ida", "Add Ida", "Add this character", "Done")
	require.Len(t, g.stored().Combatants, 2, "nobody is there twice")
	assert.Equal(t, ida.Value, *g.stored().Combatants[0].Person)

	g.tracker.show(view.CombatantForm.Of(g.stored().Combatants[1].ID))
	g.Tap("Add to People")
	assert.NotContains(t, g.Text(), "Add to People")
	trooper, err := g.library.People.Get(g.stored().Combatants[1].Person.ID)
	require.NoError(t, err)
	assert.Equal(t, "Trooper", trooper.Value.Name)
}

func TestEncountersAreFoundByNameAndTag(t *testing.T) {
	uitest.NewApp(t, widgets.Theme{})
	lib := openLibrary(t, t.TempDir())
	for _, name := range []string{"Ambush", "Blockade"} {
		_, err := lib.Encounters.Add(tracker.New(name, ship.Phased, ship.Options{}), nil)
		require.NoError(t, err)
	}
	env := newEnv(t, lib)
	env.Show(encounters.NewList(env, nil).Content())
	env.Window.Resize(laptop)
	u := uitest.User{TB: t, Window: env.Window}
	u.Tap("Tags of Ambush")
	u.Type("Tags, with commas between", "Épisode 2, pirates,")
	u.Tap("Done")
	for query, hidden := range map[string]string{"episode": "Blockade", "BLOCK": "Ambush"} {
		u.Type("Search encounters", query)
		assert.NotContains(t, u.Text(), hidden)
		assert.NotContains(t, u.Text(), "No encounter matches")
	}
	u.Type("Search encounters", "")
	u.Tap("Show", "Tag: pirates")
	u.Sees("Ambush")
	assert.NotContains(t, u.Text(), "Blockade")
}

func TestAPreparedFightShowsWhatAGameNightGaveItsPeople(t *testing.T) {
	g := playing(t, empty(ship.Opera))
	for _, name := range []string{"Bo", "Ida"} {
		_, err := g.library.People.Add(ship.Person{Name: name, Player: true})
		require.NoError(t, err)
	}
	g.Tap("Add ships", "Somebody on foot", "Add Bo", "Add Ida", "Done")
	require.NoError(t, g.library.GameNights.Start(ship.GameNight, nil))
	g.tracker.Reload()
	assert.Equal(t, 3, g.tracker.e.Combatants[1].Person.FatePoints)
}
