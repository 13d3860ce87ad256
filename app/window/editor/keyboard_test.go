package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/data/ship"
)

func (r rig) focus(name string) { r.Window.Canvas().Focus(r.Find(name).(fyne.Focusable)) }

func (r rig) requireFocusOn(name string) {
	r.TB.Helper()
	require.Same(r.TB, r.Find(name), r.Window.Canvas().Focused(), name)
}

func TestSpaceOnAnAdderLeavesTheNewNameEmpty(t *testing.T) {
	r := start(t, ship.New("Bare", ship.Phased))
	for _, adder := range []string{"Add Weapon", "Add Custom stunt", "Add Pilot"} {
		r.focus(adder)
		r.Press(fyne.KeySpace, "x")
	}
	s := r.stored()
	require.Equal(t, []string{"x", "x", "x"}, []string{s.Weapons[0].Name, s.Stunts[0].Name, s.Crew[0].Name})
	for _, maker := range []string{"New", "Duplicate"} {
		r.focus(maker)
		r.Press(fyne.KeySpace, "y")
		require.Equal(t, "y", r.stored().Name)
	}
}

func TestAShipIsBuiltByKeyboard(t *testing.T) {
	r := start(t, ship.New("Bare", ship.Phased), ship.New("Other", ship.Phased))
	r.Press(fyne.KeyTab)
	r.requireFocusOn("Ship's name")
	r.Press(fyne.KeyTab, fyne.KeyTab, fyne.Key3, fyne.KeyTab, fyne.KeyTab, "a", fyne.KeyTab, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	r.requireFocusOn("Another drawing")
	r.Press(fyne.KeyTab, fyne.KeyTab, fyne.Key5, fyne.KeyTab, fyne.KeyUp, fyne.KeyUp)
	s := r.stored()
	require.Equal(t, []int{3, 5, 2}, []int{*s.Level, s.Ratings[ship.Thrust], s.Ratings[ship.EW]})
	require.Equal(t, []string{"a"}, s.Aspects)

	r.Window.Canvas().Focus(r.screen.list)
	r.Press(fyne.KeyDown, fyne.KeyReturn)
	require.Equal(t, "Other", r.stored().Name)
	r.requireFocusOn("Ship's name")
}

func TestTheFocusStaysCloseWhenItsControlGoes(t *testing.T) {
	kestrel := example(t, "kestrel")
	kestrel.Crew[0].Skills["will"] = 1
	r := start(t, kestrel)
	for _, step := range [][2]string{
		{"Remove Weapon 1", "Add Weapon"},
		{"Remove stunt 1", "Remove stunt 1"},
		{"Remove stunt 1", "Add Longer Data track"},
		{"Remove crew member 3", "Add Engineer"},
		{"Remove Will of crew member 1", "Add a skill of crew member 1"},
		{"Add a mild slot", "Add a mild slot"},
		{"Add a mild slot", "Third mild slot"},
	} {
		r.focus(step[0])
		r.Press(fyne.KeySpace)
		r.requireFocusOn(step[1])
	}
	r.focus("Rule set")
	r.screen.rules.change(rulesChoice{key: "opera", set: ship.Opera.Set()})
	r.requireFocusOn("Rule set")
}
