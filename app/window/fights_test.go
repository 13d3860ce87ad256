package window

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/web/webtest"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// openFight opens the one encounter that the library has.
func (s sitting) openFight() *openFight {
	listed, err := s.env.Library.Encounters.List()
	require.NoError(s.TB, err)
	require.Len(s.TB, listed, 1, s.Text())
	s.fights.open(listed[0].ID)
	require.Len(s.TB, s.fights.byID, 1, s.Text())
	return s.fights.byID[listed[0].ID]
}

func TestAFightHasOneWindowOfItsOwnWhichARestartBringsBack(t *testing.T) {
	dir, size := t.TempDir(), fyne.NewSize(1000, 640)
	s := sit(t, dir, example("toll-gate.fight.json"))
	view := s.openFight()
	assert.NotSame(t, s.env, view.env)
	assert.Same(t, view, s.openFight())
	assert.Equal(t, view.tracker.Name()+" - Drydock", view.env.Window.Title())
	view.env.Window.Resize(size)
	press(t, view.env.Window, ctrl(fyne.KeyQ))

	s = sit(t, dir)
	require.Contains(t, s.fights.byID, view.id)
	window := s.fights.byID[view.id].env.Window
	assert.Equal(t, size, window.Canvas().Size())
	press(t, window, ctrl(fyne.KeyW))

	assert.Empty(t, sit(t, dir).fights.byID, "it was closed this time")
}

func TestTheTrackersShortcutsReachTheFight(t *testing.T) {
	s := sit(t, t.TempDir(), example("toll-gate.fight.json"))
	view := s.openFight()
	step := func() int {
		record, err := s.env.Library.Encounters.Get(view.id)
		require.NoError(t, err)
		return record.Step
	}
	for i, keys := range []fyne.Shortcut{ctrl(fyne.KeyReturn), &fyne.ShortcutUndo{}, &fyne.ShortcutRedo{}} {
		press(t, view.env.Window, keys)
		assert.Equal(t, 1-i%2, step(), keys.ShortcutName())
	}
}

func TestAnOpenFightFollowsTheSettings(t *testing.T) {
	s := sit(t, t.TempDir(), example("toll-gate.fight.json"))
	window := s.openFight().env.Window
	s.changeSettings(func(settings *library.Settings) { settings.Touch, settings.TextScale = true, 1.3 })
	assert.Nil(t, window.MainMenu())
	uitest.User{TB: t, Window: window}.Fits(usualSize)
}

func TestDeletingAnEncounterClosesItsWindow(t *testing.T) {
	dir := t.TempDir()
	s := sit(t, dir, example("toll-gate.fight.json"))
	id := s.openFight().id
	elsewhere(t, dir, func(lib *library.Library) error { return lib.Encounters.Delete(id) })
	s.clock.tick(time.Now())
	assert.Empty(t, s.fights.byID)
}

func TestOnMobileAFightTakesTheOneWindowUntilBack(t *testing.T) {
	s := sitAt(t, Config{DataDir: t.TempDir(), Files: []string{example("toll-gate.fight.json")}}, true)
	windows := len(s.app.Driver().AllWindows())
	assert.Same(t, s.env, s.openFight().env)
	assert.Len(t, s.app.Driver().AllWindows(), windows)
	assert.NotContains(t, s.Text(), "Settings")
	s.Fits(uitest.Sizes[1])

	s.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: mobile.KeyBack})
	assert.Empty(t, s.fights.byID)
	s.InView("Ships", "Settings")
}

func TestOnMobileTheLibraryIsInTheAppsStorage(t *testing.T) {
	application := uitest.NewApp(t, widgets.Theme{})
	s, err := newShell(application, Config{}, true)
	require.NoError(t, err)
	assert.Equal(t, application.Storage().RootURI().Path(), s.config.DataDir)
}

func TestTheWindowFollowsTheGMsBrowserAndOutlastsItsTracker(t *testing.T) {
	t.Setenv("DRYDOCK_LISTEN", webtest.Anywhere)
	s := sit(t, t.TempDir(), example("toll-gate.fight.json"))
	first := s.openFight()
	press(t, first.env.Window, ctrl(fyne.KeyI))
	t.Cleanup(s.fights.table.Close)
	gm := webtest.Visit(t, s.fights.table.Status().GM).Open("open=more").Tap("End the encounter").Tap("Start the next encounter")
	next := s.fights.table.Showing()
	require.NotEqual(t, first.id, next.ID())
	require.Contains(t, s.fights.byID, next.ID())

	s.fights.close(s.fights.byID[next.ID()])
	require.Empty(t, gm.Open("open=settings").Fill().Type("Name of the encounter", "Ambush").Press("Show the name to the players"))
	assert.Equal(t, "Ambush", s.fights.trackerOf(next.ID()).Name())
	assert.Same(t, next, s.fights.table.Showing())

	driver := &wakefulDriver{Driver: s.fights.app.Driver()}
	s.fights.app = appWith{s.fights.app, driver}
	s.clock.tick(time.Now())
	assert.Equal(t, []bool{true}, driver.keptAwake)

	require.NoError(t, s.env.Library.Encounters.Delete(next.ID()))
	s.clock.tick(time.Now())
	assert.Nil(t, s.fights.table.Showing())
	assert.True(t, s.fights.table.IsOpen())
	s.fights.table.Close()
	s.clock.tick(time.Now())
	assert.Equal(t, []bool{true, false}, driver.keptAwake)
}

// wakefulDriver notes each time that the screen is told to stay on, or not to.
type wakefulDriver struct {
	fyne.Driver
	keptAwake []bool
}

func (d *wakefulDriver) SetDisableScreenBlanking(disable bool) {
	d.keptAwake = append(d.keptAwake, disable)
}

type appWith struct {
	fyne.App
	driver fyne.Driver
}

func (a appWith) Driver() fyne.Driver { return a.driver }

func TestARefitInTheBuilderShowsInAnOpenFightAtOnce(t *testing.T) {
	s := sit(t, t.TempDir(), example("kestrel.ship.json"))
	s.Tap("Recurring", "Encounters", "New encounter", "Space Combat in Fate")
	view := s.openFight()
	gm := uitest.User{TB: t, Window: view.env.Window}
	gm.Tap("Add ships", "Add Kestrel", "Done")
	thrust := func() int {
		record, err := s.env.Library.Encounters.Get(view.id)
		require.NoError(t, err)
		return record.State.Combatants[0].Ship.Ratings[ship.Thrust]
	}
	before := thrust()

	s.Tap("Ships", "More Thrust")
	s.clock.tick(time.Now())
	assert.Equal(t, before+1, thrust())
}

func TestAMacsQuitWhichClosesEachWindowInTurnKeepsTheFight(t *testing.T) {
	dir := t.TempDir()
	s := sit(t, dir, example("toll-gate.fight.json"))
	view := s.openFight()
	var waiting func()
	s.fights.afterEvents = func(work func()) { waiting = work }
	s.fights.closeUnlessQuitting(view)
	s.quitter.quit()
	waiting()

	s = sit(t, dir)
	require.Contains(t, s.fights.byID, view.id)
	s.fights.closeUnlessQuitting(s.fights.byID[view.id])
	assert.Empty(t, sit(t, dir).fights.byID, "its window alone was closed")
}
