package app

import (
	"io"
	"log"
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"github.com/go-text/typesetting/fontscan"

	"drydock/app/internal/importdialog"
	"drydock/data/store"
)

// open shows the window: as it was left, or with what is wrong with the library.
//
// The fonts, the list of ships and the graphics driver are most of a start, and none needs a widget.
// So they load beside the UI thread, in the order in which it will need them.
func (s *shell) open() {
	var settings store.Settings
	library, err := store.Open(s.config.DataDir)
	if err == nil {
		settings, _ = library.Settings() // the screens read them again, and show a failure
	}
	s.look, s.sizes = s.lookOf(settings), windowSizes{settings.Window, settings.TrackerWindow}
	s.app.Settings().SetTheme(s.look)
	var fonts sync.WaitGroup
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		fonts.Go(func() { fyne.MeasureText(name, 1, style) })
	}

	s.desk = s.newDesk(library)
	s.desk.Window.SetMaster()
	s.desk.Window.SetCloseIntercept(s.quit)
	s.app.Lifecycle().SetOnEnteredForeground(s.followFocus) // Fyne calls it for each change of window too
	s.findUsualScale()
	s.setScale(scaleOf(settings))
	loaded := s.loadShipsAndGraphics(err == nil && !slices.Contains([]tab{encountersTab, peopleTab, housesTab}, tab(settings.Screen)))
	fonts.Wait()

	s.showSized(s.desk.Window, settings.Window, func() {
		defer loaded.Wait()
		if err != nil {
			s.showTrouble(err)
			return
		}
		s.buildHome(tab(settings.Screen))
	})
	if err == nil {
		s.resume(settings)
	}
}

// indexSystemFonts is done once in a process, and Fyne measures no text until it is.
func indexSystemFonts() {
	_, _ = fontscan.SystemFonts(log.New(io.Discard, "", 0), "") // if it fails, Fyne does without them
}

func (s *shell) loadShipsAndGraphics(ships bool) *sync.WaitGroup {
	var jobs []func()
	if ships {
		jobs = append(jobs, s.desk.ShipsAhead())
	}
	loadGraphics := s.config.GraphicsLoader()
	if loadGraphics != nil {
		jobs = append(jobs, loadGraphics)
	}
	var loading sync.WaitGroup
	loading.Go(func() {
		for _, job := range jobs {
			job()
		}
	})
	if loadGraphics == nil {
		s.config.LoadGraphics()
	}
	return &loading
}

// resume reopens the fight that was open, and imports the files that were named.
func (s *shell) resume(settings store.Settings) {
	if id := settings.OpenEncounter; id != "" && len(s.config.Files) == 0 { // its window would cover the import
		if _, err := s.desk.Store.Encounter(id); err == nil { // one that has gone since is no news
			s.openTracker(id)
		}
	}
	importdialog.Files(s.desk, s.config.Files...)
}
