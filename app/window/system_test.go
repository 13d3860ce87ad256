package window

import (
	"os"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"drydock/app/library"
	"drydock/app/window/uitest"
	"drydock/app/window/widgets"
)

// mac is an app whose windows share one menu bar, which goes to the last that set one.
type mac struct {
	fyne.App
	windows    []fyne.Window
	front, bar fyne.Window
}

type macWindow struct {
	fyne.Window
	mac *mac
}

type macDriver struct {
	fyne.Driver
	mac *mac
}

func (m *mac) NewWindow(title string) fyne.Window {
	m.windows = append(m.windows, &macWindow{m.App.NewWindow(title), m})
	return m.windows[len(m.windows)-1]
}

func (m *mac) Driver() fyne.Driver            { return macDriver{m.App.Driver(), m} }
func (d macDriver) AllWindows() []fyne.Window { return d.mac.windows }

func (w *macWindow) SetMainMenu(bar *fyne.MainMenu) {
	w.Window.SetMainMenu(bar)
	if bar != nil {
		w.mac.bar = w
	}
}

func (m *mac) bringToFront(window fyne.Window) {
	m.front = window
	m.Lifecycle().(interface{ OnEnteredForeground() func() }).OnEnteredForeground()()
}

func TestASharedMenuBarFollowsTheWindowInFront(t *testing.T) {
	system := &mac{App: uitest.NewApp(t, widgets.Theme{})}
	s := sitWith(t, system, Config{
		DataDir: t.TempDir(), Files: []string{example("toll-gate.fight.json")},
		OwnsMenuBar: func(window fyne.Window) bool { return window == system.front },
	}, false)
	view := s.openFight()
	system.bringToFront(s.Window)
	assert.Same(t, s.Window, system.bar)

	s.changeSettings(func(settings *library.Settings) { settings.Theme = lightTheme })
	assert.Same(t, s.Window, system.bar, "though the fight's menus were made anew")

	s.changeSettings(func(settings *library.Settings) { settings.Touch = true })
	view.tracker.ShowPlayerView()
	require.Len(t, system.windows, 3)
	system.bringToFront(system.windows[2])
	assert.Same(t, view.env.Window, system.bar, "the player view has its fight's")
}

func TestTheScaleMultipliesTheUsualOneAndIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		variable        string
		desktop         float32
		want, detection string
	}{
		"by itself":                        {"", 0, "1.50", ""},
		"the desktop's":                    {"", 2, "3.00", "1"},
		"FYNE_SCALE, before the desktop's": {"1.2", 2, "1.80", ""},
	} {
		t.Run(name, func(t *testing.T) {
			config := Config{DataDir: t.TempDir(), DesktopScale: func() float32 { return c.desktop }}
			t.Setenv(scaleVariable, c.variable)
			sitAt(t, config, false).Tap("Settings", "150%")
			assert.Equal(t, c.want, os.Getenv(scaleVariable))
			assert.Equal(t, c.detection, os.Getenv(detectionVariable))

			t.Setenv(scaleVariable, c.variable)
			sitAt(t, config, false)
			assert.Equal(t, c.want, os.Getenv(scaleVariable))
		})
	}
}

func TestFyneIsLeftNoEventToQueueAsItStops(t *testing.T) {
	lifecycle := uitest.NewApp(t, widgets.Theme{}).Lifecycle()
	fynes := lifecycle.(interface {
		SetOnStoppedHookExecuted(func())
		OnStopped() func()
	})
	fynes.SetOnStoppedHookExecuted(func() {})
	dropLastEvent(lifecycle)
	assert.Nil(t, fynes.OnStopped())
}
