package fight

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/window/encounters"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// ambush puts Kestrel against three Talons by tapping, from the list of encounters on.
func ambush(t *testing.T) gm {
	uitest.NewApp(t, widgets.Theme{})
	lib := openLibrary(t, t.TempDir(), exampleShip(t, "kestrel"), exampleShip(t, "talon"), exampleShip(t, "wren"))
	var id string
	env := newEnv(t, lib)
	env.Show(encounters.NewList(env, func(opened string) { id = opened }).Content())
	env.Window.Resize(laptop)
	user := uitest.User{TB: t, Window: env.Window}
	user.Tap("New encounter")
	user.Type("Name, if you like", "Ambush")
	user.Tap("Space Combat in Fate")

	g := sitDown(t, lib, id, laptop)
	g.Tap("Add ships", "Add Kestrel", "Side Opponents", "More copies", "More copies", "Add Talon", "Done")
	return g
}

func TestAFightIsTrackedByHand(t *testing.T) {
	g := ambush(t)
	require.Equal(t, []string{"Kestrel", "Talon 1", "Talon 2", "Talon 3"}, g.names())
	assert.Equal(t, 3, g.stored().GMPool)

	g.Tap("Talon 2 Hull 1", "Talon 2 Hull 2", "Talon 2 Hull 1", "Kestrel Heat 1")
	g.Tap("Talon 2 mild", "Holed tank")
	g.Tap("Mild: Holed tank")
	g.Type("Aspect", "Leaking fuel")
	g.Tap("Close", "Details of Talon 3", "Out through Data", "Close")
	g.Tap("New aspect", "Debris field", "More free invokes", "More free invokes", "Add the aspect")
	g.Tap("Retired customs cutter", "Bo (2)", "Accept a compel")
	g.Tap("GM pool", "Less fate points for GM pool", "Close", "Dice")

	g = g.restart()
	g.Sees("Mild: Leaking fuel", "Debris field", "out through Data", "The dice are thrown")
	assert.Equal(t, map[fate.TrackKey]int{fate.Data: 0, fate.Heat: 0, fate.Hull: 1}, g.standing("Talon 2").Stress)
	assert.Zero(t, g.standing("Talon 1").Stress[fate.Hull], "copies share nothing")
	assert.True(t, g.marked("Kestrel Heat 1"))
	e := g.stored()
	assert.Equal(t, 2, e.GMPool)
	assert.Equal(t, 3, e.Combatants[0].Ship.Crew[2].FatePoints)
	assert.Len(t, e.AspectsOn(0)[0].Free, 2)

	g.Tap("Mild: Leaking fuel", "Clear the consequence")
	assert.Empty(t, g.standing("Talon 2").Consequences)
	for g.tracker.seen.CanUndo {
		g.Tap("Undo")
	}
	g.Sees("Nobody here yet")
	g = g.restart()
	g.Tap("Redo", "Redo", "Redo")
	assert.True(t, g.marked("Talon 2 Hull 1"))
}

func TestCopiesKeepTheirNumbers(t *testing.T) {
	g := ambush(t)
	g.Tap("Details of Talon 2", "Remove")
	g = g.restart()
	g.Tap("Add", "Add Talon", "Done", "Details of Talon 1", "Name, side and secrecy")
	g.Type("Name", "Red Leader")
	g.Tap("Close")
	assert.Equal(t, []string{"Kestrel", "Red Leader", "Talon 3", "Talon 4"}, g.names())
}

func TestAShipOfTheOtherRulesIsRefusedWithTheReason(t *testing.T) {
	g := ambush(t)
	g.Tap("Add")
	g.Type("Search the library", "wren")
	g.Tap("Add Wren")
	g.Sees("Wren is built for Space Opera, and this encounter plays Space Combat in Fate")
	assert.Len(t, g.names(), 4)
}

func TestAHitByHandOffersItsAbsorption(t *testing.T) {
	g := ambush(t)
	g.Tap("Details of Kestrel", "Deal a hit on Heat", "More shifts", "More shifts", "More shifts", "Other ways", "Take moderate")
	assert.Equal(t, []fate.Severity{fate.Moderate}, g.standing("Kestrel").Consequences)
	g.Tap("Reactor throttled")
	g.Sees("Moderate: Reactor throttled")
}

func TestCrewSwapPosts(t *testing.T) {
	g := ambush(t)
	g.Tap("Details of Kestrel", "Crew", "Post of Ada", "Comms officer")
	crew := g.stored().Combatants[0].Ship.Crew
	assert.Equal(t, []ship.Post{ship.Comms, ship.Pilot}, []ship.Post{crew[0].Post, crew[1].Post})
}

func TestAFailedWriteIsShownAndChangesNothing(t *testing.T) {
	g := ambush(t)
	require.NoError(t, g.library.Close())
	g.Tap("Kestrel Hull 1")
	g.Sees("That was not saved")
	assert.False(t, g.marked("Kestrel Hull 1"))
}

func TestASecondWindowOverwritesNothing(t *testing.T) {
	first := ambush(t)
	second := sitDown(t, openLibrary(t, first.library.Dir()), first.tracker.live.ID(), laptop)
	first.Tap("Kestrel Hull 1")
	second.Tap("Kestrel Data 1")
	second.Sees("changed in another window")
	assert.True(t, second.marked("Kestrel Hull 1"))
	assert.False(t, second.marked("Kestrel Data 1"))
}

func TestAnOddlyNamedWeaponFires(t *testing.T) {
	e := prepared(t, "toll-gate", 7)
	e.Combatants[0].Ship.Weapons[0].Name = "~  rail.gun_1"
	g := playing(t, e)
	g.Tap("Fire ~  rail.gun_1", "Choose Talon", "Roll", "Accept")
	assert.Equal(t, []int{1}, g.stored().Combatants[0].Spent.Weapons)
	assert.Equal(t, encounter.Weapons, g.stored().Phase)
}
