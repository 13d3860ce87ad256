package window

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"drydock/app/window/uitest"
	"drydock/data/ship"
)

var overlongName = strings.Repeat("x", ship.MaxNameLength+1)

func TestQuittingShowsABuildersTextThatIsNotSaved(t *testing.T) {
	s, quit := sit(t, t.TempDir(), example("kestrel.ship.json")), false
	s.quitter.stop = func() { quit = true }
	s.Type("Ship's name", overlongName)
	s.Tap("Encounters")
	press(t, s.Window, ctrl(fyne.KeyQ))
	s.Sees("Some text is not saved", "Ship's name", overlongName)
	require.False(t, quit)
	s.Tap("Quit anyway")
	require.True(t, quit)
}

func TestQuittingOrClosingShowsATrackersTextThatIsNotSaved(t *testing.T) {
	s := sit(t, t.TempDir(), example("toll-gate.fight.json"))
	s.quitter.stop = func() { t.Error("it quit") }
	view := s.openFight()
	gm := uitest.User{TB: t, Window: view.env.Window}
	gm.Tap("Encounter settings")
	gm.Type("Name of the encounter", overlongName)
	for _, leave := range []func(){func() { press(t, gm.Window, ctrl(fyne.KeyQ)) }, func() { s.fights.askToClose(view) }} {
		leave()
		gm.Sees("Some text is not saved", overlongName)
		require.Len(t, s.fights.byID, 1)
	}
	gm.Tap("Close anyway")
	require.Empty(t, s.fights.byID)
}
