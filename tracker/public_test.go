package tracker_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

func TestAHiddenShipChangesNothingThatThePlayersSee(t *testing.T) {
	header := phased + `, "phase": "weapons", "notes": "Secret plot"`
	seen := []string{vessel("blue", "A", cutter), vessel("red", "B", cutter)}
	lurker := vessel("secret", "Secret ship", `"aspects": ["Secret past"], "ratings": {"sensors": 5}, "weapons": [{"rating": 1}]`, `, "hidden": true`)
	without, with := start(t, header, seen...), start(t, header, append(seen, lurker)...)
	without.play(fire("A", "B", 1, 0))
	with.play(fire("A", "B", 1, 0))
	assert.Equal(t, "Secret ship", with.up())
	want := stored(t, tracker.PublicOf(without.e))
	assert.Equal(t, want, stored(t, tracker.PublicOf(with.e)))

	with.roll(with.shot("Secret ship", 0, "A"), 0, 0)
	assert.Equal(t, want, stored(t, tracker.PublicOf(with.e)), "during its roll")
	with.do(tracker.Accept{})
	assert.Equal(t, want, stored(t, tracker.PublicOf(with.e)), "after its roll")
	with.do(tracker.End{})
	assert.NotContains(t, stored(t, tracker.PublicOf(with.e)), "ecret")
}

func TestHiddenAspectsLeakThroughNothing(t *testing.T) {
	g := start(t, phased+`, "phase": "weapons"`, vessel("red", "B", cutter),
		vessel("blue", "A", cutter+`, "aspects": ["Secret past"], "recurring": true, "damage": {"mild": "Secret crack"}, "notes": "Secret"`))
	for _, aspect := range g.e.Aspects {
		g.do(tracker.HideAspect{Aspect: aspect.ID, Hidden: true})
	}
	boost := g.addAspect(tracker.AddAspect{Name: "Secret edge", Boost: true, Hidden: true})
	g.roll(g.shot("A", 0, "B"), 0, 0)
	for _, command := range []tracker.Command{tracker.Invoke{Aspect: boost}, tracker.Accept{}} {
		g.do(command)
		public := tracker.PublicOf(g.e)
		assert.NotContains(t, stored(t, public), "Secret")
		assert.Equal(t, 2, public.Shown.Roll.Shifts())
	}
}

func TestAVeiledShipShowsNoNumbers(t *testing.T) {
	g := patrol(t, encounter.Weapons, "", engineers)
	g.play(fire("A", "B", 3, 0), next, repair("B", "Ng", fate.Hull, 0))
	g.do(tracker.SetFlag{Who: g.id("B"), Flag: tracker.Veiled, On: true})
	public := tracker.PublicOf(g.e)
	veiled := public.Encounter.Combatant(g.id("B"))
	require.NotNil(t, veiled)
	for _, key := range []string{"level", "ratings", "weapons", "stunts", "skills"} {
		assert.NotContains(t, stored(t, veiled.Ship), key)
	}
	assert.Empty(t, veiled.Track(fate.Hull).Marked)
	for _, party := range public.Shown.Roll.Parties {
		assert.Empty(t, party.Bonus)
	}
}
