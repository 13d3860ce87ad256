// Package window is Drydock's windows: it opens the library, and wires the screens, menus and settings together.
package window

import (
	"path/filepath"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"drydock/app/cli"
	"drydock/app/library"
	"drydock/app/web"
	"drydock/app/window/dialogs/chooser"
	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/editor"
	"drydock/app/window/editor/houses"
	"drydock/app/window/encounters"
	"drydock/app/window/frame"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
)

const name = "Drydock"

// startGCPercent holds the collector back for the first second, to one collection: of what indexing the fonts leaves.
// A higher figure moves that one to where it slows the building of the screen, and a lower one adds another.
const startGCPercent = 1100

// Metadata repeats FyneApp.toml, which a program from go install never sees.
// The ID must never change: it decides where a tablet keeps the library.
func Metadata() fyne.AppMetadata {
	return fyne.AppMetadata{
		ID: "games.drydock.Drydock", Name: name, Version: cli.Version, Build: 2, Icon: widgets.Icon,
		Migrations: map[string]bool{"fyneDo": true},
	}
}

// Run opens the main window, and returns when the user quits.
func Run(application fyne.App, config Config) error {
	s, err := newShell(application, config, application.Driver().Device().IsMobile())
	if err != nil {
		return err
	}
	s.systemDialog = chooser.System
	usual := debug.SetGCPercent(startGCPercent)
	time.AfterFunc(time.Second, func() { debug.SetGCPercent(usual) })
	s.open()
	return s.runToEnd()
}

// shell is the main window, and the trackers opened from it.
type shell struct {
	app    fyne.App
	config Config
	// mobile, inline and systemDialog are handed on to each env.
	mobile, inline bool
	systemDialog   func(chooser.Question) (string, error)
	// env has no Store until the library has opened.
	env  *screens.Env
	look widgets.Theme
	// scale is the setting in force, and usualScale what it multiplies.
	scale, usualScale float32

	shipsAhead []library.ShipSummary
	tab        tab
	home       *fyne.Container
	stage      *fyne.Container
	tabButtons map[tab]*widgets.Button
	// Each screen is made when it is first shown, and a stale one is reloaded when it is next seen.
	ships      *editor.Screen
	encounters *encounters.List
	people     *editor.People
	houses     *houses.Screen
	stale      map[tab]bool

	// table serves an encounter to browsers, once the GM has invited them.
	table    *web.Table
	trackers map[string]*trackerView
	// lastTracker is the one opened last, while it is open: the one whose size is remembered.
	lastTracker *trackerView
	// trackerWindowOf has the player views, which have no menus of their own.
	trackerWindowOf map[fyne.Window]fyne.Window
	sizes           windowSizes

	// afterEvents runs a function once the system's waiting events have been handled.
	afterEvents func(func())
	// stop ends the clock, as the program begins to quit.
	stop            func()
	nextMaintenance time.Time
	// lastTrouble keeps a fault that recurs at every tick from being shown at every tick.
	lastTrouble string
}

func newShell(application fyne.App, config Config, mobile bool) (*shell, error) {
	var err error
	switch {
	case config.DataDir != "":
		config.DataDir, err = filepath.Abs(config.DataDir)
	case mobile:
		config.DataDir = application.Storage().RootURI().Path()
	default:
		config.DataDir, err = library.DefaultDir()
	}
	if err != nil {
		return nil, err
	}
	return &shell{
		app: application, config: config.withDefaults(), mobile: mobile, afterEvents: fyne.Do,
		stop: func() {}, stale: map[tab]bool{}, trackers: map[string]*trackerView{}, trackerWindowOf: map[fyne.Window]fyne.Window{},
	}, nil
}

// newEnv makes a window, which is not yet shown.
func (s *shell) newEnv(lib *library.Library) *screens.Env {
	f := frame.New(s.app.NewWindow(name))
	f.Mobile, f.Inline = s.mobile, s.inline
	env := screens.NewEnv(f, lib, s)
	env.Files.Disk.LibraryDir, env.Files.SystemDialog = s.config.DataDir, s.systemDialog
	s.tableOf(lib)
	s.watchKeys(f.Window.Canvas())
	f.Window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) {
		if env.Library != nil {
			importdialog.Dropped(env, uris, func(path string) bool { return env == s.env && s.offerPicture(path) })
		}
	})
	return env
}

func (s *shell) ShowShip(id string) {
	if s.reload(); !s.mobile || len(s.trackers) == 0 {
		s.shipScreen().Select(id)
	}
}

func (s *shell) ShowEncounters() {
	if s.reload(); !s.mobile || len(s.trackers) == 0 {
		s.showTab(encountersTab)
	}
}

func (s *shell) ShowPerson(id string) {
	if s.reload(); !s.mobile || len(s.trackers) == 0 {
		s.peopleScreen().Select(id)
	}
}

// remember stores where the user was. A failure goes unsaid: nobody asked for this, and no work is lost.
func (s *shell) remember(change func(*library.Settings)) {
	if s.env.Library != nil {
		_, _ = s.env.Library.Settings.Update(change)
	}
}
