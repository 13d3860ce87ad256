package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/slicesx"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/ship"
)

func requireSameShip(t *testing.T, want, got ship.Ship) {
	t.Helper()
	got.ID = want.ID
	require.Equal(t, want.Normalised(), got.Normalised())
}

func TestKestrelIsBuiltByTappingAndFoundAgain(t *testing.T) {
	for name, look := range map[string]struct {
		theme widgets.Theme
		size  fyne.Size
	}{"laptop": {widgets.Theme{}, laptop}, "tablet": {widgets.Theme{Touch: true}, fyne.NewSize(1024, 600)}} {
		t.Run(name, func(t *testing.T) {
			uitest.NewApp(t, look.theme)
			r := show(t, stocked(t), look.size)
			r.Tap("New")
			r.Type("Ship's name", "Kestrel")
			r.tapTimes(2, "More level")
			r.Type("Aspect 1", "Retired customs cutter")
			r.Type("Aspect 2", "Her reactor sings when pushed")
			r.tapTimes(4, "More Thrust")
			r.Tap("More EW", "More EW", "More Sensors", "More Sensors", "More Cargo", "Add Weapon", "More Weapon 1", "More Weapon 1")
			r.Type("Weapon 1", "X-Ray Laser")
			r.Tap("Add Longer Hull track", "Add Thrust defence", "Add Pilot", "Add Comms officer", "Add Gunner, X-Ray Laser")
			r.Type("Name of crew member 1", "Ada")
			r.Type("Name of crew member 2", "Iko")
			r.Type("Name of crew member 3", "Bo")
			r.Tap("Less Pilot of crew member 1", "More Comms of crew member 2", "More Comms of crew member 2",
				"Player of crew member 1", "Player of crew member 2", "Player of crew member 3", "Less fate points of crew member 3")
			r.InView("15 of 15 points", "Legal")
			r.Sees("Thrust +4, Ada -1", "Thrust on defence\n+5 Superb", "Ada (Pilot +3) lowers Thrust to +3.", "Thrust +4\n5", "Track Hull 3")

			r = r.restart()
			require.Equal(t, "Kestrel", r.field("Ship's name").Text)
			want := example(t, "kestrel")
			want.Recurring = true // since its players came aboard
			requireSameShip(t, want, r.stored())
		})
	}
}

func TestWrenIsBuiltUnderTheOtherRules(t *testing.T) {
	r := start(t)
	r.Tap("New", "Rule set", "Space Opera")
	r.Sees("Free entry")
	r.doesNotSee("Add Weapon")
	r.Type("Ship's name", "Wren")
	r.Type("Aspect 1", "Small enough to ignore")
	r.Tap("More Defence", "More Movement", "More Guns", "Point-buy (house rule)", "Add Pilot", "Add Crew member")
	r.Type("Name of crew member 1", "Ada")
	r.Type("Name of crew member 2", "Bo")
	r.tapTimes(2, "More Pilot of crew member 1")
	r.tapTimes(2, "More Shoot of crew member 2")
	r.Sees("3 of 4 points", "house rule", "Rolls Movement +4, Guns +1, Sensors 0", "Rolls Movement +1, Guns +3, Sensors 0")
	requireSameShip(t, example(t, "wren"), r.stored())
}

func TestChangingRulesKeepsWhatBothHaveAndCanBeUndone(t *testing.T) {
	kestrel := example(t, "kestrel")
	r := start(t, kestrel)
	r.Tap("Rule set", "Space Opera")
	converted := r.stored()
	require.True(t, builder.Assess(converted).Legal())
	require.Equal(t, 2, converted.Ratings[ship.Sensors])
	require.Equal(t, []string{"Ada", "Iko", "Bo"}, slicesx.Map(converted.Crew, func(c ship.Crew) string { return c.Name }))
	require.Equal(t, []int{4, 3, 3}, []int{converted.Ratings[ship.Movement], converted.Ratings[ship.Guns], *converted.Level})
	r.Sees("Taken off, with no counterpart in Space Opera: Cargo +1 and EW +2.",
		"Now custom, and applied by hand: Longer Hull track and Thrust defence.", "Posts that are gone: Comms officer and Gunner.")
	r.Tap("Undo")
	requireSameShip(t, kestrel, r.stored())
}

func TestLevelRepricesAndAnIllegalDraftIsSavedAndMarked(t *testing.T) {
	r := start(t, example(t, "kestrel"), example(t, "mule"))
	r.Sees("Good\nnext costs 2", "Fair\nnext costs 1")
	r.Tap("Less level")
	r.Sees("17 of 10 points", "Problem: Over budget by 7", "Thrust +4\n6")
	r.doesNotSee("Fair\nnext costs 1")
	r.Tap("Mule")
	r = r.restart()
	require.True(t, r.rows()[0].look.illegal)
	require.False(t, r.rows()[1].look.illegal)
	r.Sees("Illegal")
}

func TestRemovingAWeaponKeepsTheOtherGunnerAtTheirs(t *testing.T) {
	r := start(t, example(t, "kestrel"))
	r.Tap("Add Weapon")
	r.Type("Weapon 2", "~  rail.gun_1")
	r.Tap("Post of crew member 3", "Gunner, ~  rail.gun_1", "Remove Weapon 1")
	require.Equal(t, []ship.Weapon{{Name: "~  rail.gun_1", Rating: 1}}, r.stored().Weapons)
	require.Equal(t, 1, r.stored().Crew[2].Weapon)
	require.Equal(t, "~  rail.gun_1", r.field("Weapon 1").Text)
	r.Sees("Rolls ~  rail.gun_1 +2")
}

func TestStuntsSkillsAndVacantPosts(t *testing.T) {
	r := start(t, example(t, "kestrel"))
	r.Tap("Remove stunt 1", "Add Shuttle", "Add Custom stunt")
	r.Type("Name of stunt 3", "False colours")
	r.Type("What stunt 3 does", "Pass as a trader.")
	require.Equal(t, []ship.Stunt{
		{Kind: ship.DefenceStunt, Rating: ship.Thrust}, {Kind: ship.ShuttleStunt},
		{Kind: ship.CustomStunt, Name: "False colours", Text: "Pass as a trader."},
	}, r.stored().Stunts)

	r.Tap("Add a skill of crew member 3", "Engineering", "More Engineering of crew member 3")
	require.Equal(t, map[ship.Skill]int{ship.Shoot: 3, ship.Engineering: 2}, r.stored().Crew[2].Skills)
	r.Tap("Remove Engineering of crew member 3")
	require.Equal(t, map[ship.Skill]int{ship.Shoot: 3}, r.stored().Crew[2].Skills)

	r.Tap("Player of crew member 1", "Vacant post of crew member 1")
	r.Sees("Unusable: no pilot", "A post is vacant: Pilot.")
	r.Tap("Remove crew member 1")
	require.Equal(t, "Iko", r.field("Name of crew member 1").Text)
	r.Sees("Add Pilot")
}

func TestConsequenceSlotsAreSetInOneTap(t *testing.T) {
	r := start(t, example(t, "kestrel"))
	r.Tap("None")
	require.Empty(t, r.stored().Slots)
	r.Tap("Mild only", "Severe slot")
	require.Equal(t, []fate.Severity{fate.Mild, fate.Severe}, r.stored().Slots)
	r.Tap("All", "Mild slot")
	require.Equal(t, []fate.Severity{fate.Moderate, fate.Severe}, r.stored().Slots)
}

func TestGenerateAndSpendTheRest(t *testing.T) {
	r := start(t)
	r.Tap("Generate", "Space Opera", "4", "Scout")
	made := r.stored()
	require.Equal(t, ship.Opera, made.Rules)
	require.Contains(t, made.Tags, "scout")
	r.Sees("16 of 16 points", "Legal")
	r.Tap("One more")
	require.Len(t, r.listed(), 2)

	r.Tap("New", "Rule set", "Space Combat in Fate", "More Cargo", "Spend the remaining points")
	r.Sees("5 of 5 points", "Bought: ")
	r.doesNotSee("Spend the remaining points")
	r.Tap("Undo")
	r.Sees("1 of 5 points")
}

func TestAChangeOfRulesPutsNoShipOverBudget(t *testing.T) {
	racer := ship.New("Racer", ship.Phased)
	racer.Level, racer.Aspects, racer.Ratings = new(2), []string{"Quick"}, map[ship.Rating]int{ship.Thrust: 5, ship.Sensors: 2}
	r := start(t, racer)
	r.Tap("Rule set", "Space Opera")
	r.Sees("Level 2 would not pay for it", "Free entry")
	r.Tap("Rule set", "Space Combat in Fate")
	r.Sees("Its cost makes it level 2.")
	requireSameShip(t, racer, r.stored())
}

func TestAStepThatBuysNothingGetsAdviceInView(t *testing.T) {
	kestrel := example(t, "kestrel")
	kestrel.Ratings[ship.Thrust], kestrel.Crew[0].Skills[ship.PilotSkill] = 3, 4
	r := start(t, kestrel)
	r.doesNotSee("Thrust above")
	r.Tap("More Thrust")
	r.InView("Thrust above +3 buys nothing yet: with Ada, +3 and +4 both roll +4.")
}
