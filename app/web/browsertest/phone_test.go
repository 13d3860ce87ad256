package browsertest

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"drydock/app/live/livetest"
	"drydock/app/web/webtest"
	"drydock/data/encounter"
	"drydock/tracker"
)

func TestAPhoneOnItsSideHasTheRollsButtonsInView(t *testing.T) {
	t.Parallel()
	g := webtest.Open(t, livetest.Example(t, "eight-raiders"))
	ada := Start(t).Open(g.Table.Status().Players, Sideways).Reach("Ada").Shows("is up").Check("sideways-waiting")
	ada.Tap("My character").Check("sideways-own").Tap("Rules").Shows("Phase 3: Weapons").Check("sideways-rules").Tap("Close")
	g.BringUp("Kestrel", encounter.Manoeuvres)
	ada.Shows("Your turn").Check("sideways-turn")
	shot(g, "Gnat 1", "Kestrel")
	ada.Shows("Your roll").Check("sideways-defend")
	ada.Until("['.keys > button', '.party', '.own .harm'].every(inView)")
	ada.Tap("Dice -3").Shows("Your call").Check("sideways-hit")
	ada.Until("['.foot > *', '.party', '.means > details > summary'].every(inView)")

	ada.Reach("Invoke an aspect", "+2 with Retired customs cutter").Shows("Retired customs cutter +2")
	assert.True(t, Ask[bool](ada, "document.querySelector('.means > details').open"), "it stays open as the total changes")
}

func TestATurnChimesAndItsTargetsArriveUnfoldedAndDistinct(t *testing.T) {
	t.Parallel()
	fight := livetest.Example(t, "eight-raiders")
	fight.Combatants[2].Ship.Name = "Imperial Long-Range Customs Interceptor"
	g := webtest.Open(t, fight)
	bo := seated(Start(t), g, "Bo")
	assert.NotContains(t, bo.Text(), "too old")
	Ask[bool](bo, "window.notes = 0; OscillatorNode.prototype.start = () => window.notes++; OscillatorNode.prototype.stop = () => {}; true")

	g.BringUp("Kestrel", encounter.Weapons)
	bo.Shows("Your turn").Until("window.notes === 2").Check("long-names")
	assert.True(t, Ask[bool](bo, "[...document.querySelectorAll('.target .line b')].every((name) => name.scrollHeight <= name.clientHeight + 1)"))

	bo.Tap("My character").Check("own").Reach("Chime on my turn").Tap("Back to the fight")
	g.ByHand(tracker.GoToPhase{Phase: encounter.Manoeuvres})
	bo.Until("!document.querySelector('[data-yours]')")
	g.BringUp("Kestrel", encounter.Weapons)
	bo.Shows("Your turn")
	assert.Equal(t, 2, Ask[int](bo, "window.notes"), "it is silenced")

	Ask[bool](bo, "document.querySelector('.stage .body').id = 'another-turn'; true")
	g.ByHand(tracker.SetFatePoints{Actor: g.Actor("Bo"), Points: 5})
	bo.Until("!document.getElementById('another-turn')")
	assert.True(t, Ask[bool](bo, "document.querySelector('.group.aimed').open"), "targets that replace others arrive unfolded")
}
