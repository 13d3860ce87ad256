package editor

import (
	"testing"

	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func TestAnEffectIsBuiltAsASentence(t *testing.T) {
	r := start(t, example(t, "kestrel"))
	r.Tap("Add Custom stunt", "Effect of stunt 3", "Add to a roll", "Action of stunt 3", "defend", "What stunt 3 covers", "Pilot")
	r.Sees("+2 to defend with Pilot.")
	r.Tap("Circumstance of stunt 3")
	r.Type("among debris*", "among debris")
	r.Tap("Done", "Limit of stunt 3", "once a round", "Cost of stunt 3", "for a fate point", "Amount of stunt 3", "+3")
	r.Sees("+3 to defend with Pilot when among debris, once a round, for a fate point.")
	require.Equal(t, &ship.Effect{
		Does: ship.AddsBonus, Amount: new(3), To: ship.ToDefend, With: "pilot", When: "among debris", Limit: ship.OnceARound, Cost: 1,
	}, r.stored().Stunts[2].Effect)

	r.Tap("Action of stunt 3", "attack")
	r.Sees("+3 to attack with Pilot")
	r.doesNotSee("can never apply") // the pilot can ram
	r.Tap("Effect of stunt 3", "No effect: narration only")
	require.Nil(t, r.stored().Stunts[2].Effect)

	r.Tap("Add a ready-made stunt", "Slab sides")
	r.Sees("Takes 1 off a hit on Hull.", "Armour on Hull")
	r.Tap("Remove stunt 4", "Undo")
	require.Equal(t, "Slab sides", r.stored().Stunts[3].Name)
}

func TestALostShuttleIsRestoredInTheEditor(t *testing.T) {
	s := example(t, "kestrel")
	s.Recurring, s.Stunts = true, []ship.Stunt{{Kind: ship.ShuttleStunt, Spent: true}}
	r := start(t, s)
	r.Tap("Lost: restore")
	require.False(t, r.stored().Stunts[0].Lost())
}
