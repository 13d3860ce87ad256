package window

import (
	"fmt"
	"maps"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/fight"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
)

const longestTitle = 60

// trackerView is an open encounter: in a window of its own, or on the mobile driver at the main env.
type trackerView struct {
	id      string
	env     *screens.Env
	tracker *fight.Tracker
	// closing is set from the system's request to close the window until that is acted on.
	closing bool
}

func (v *trackerView) reload() {
	v.tracker.Reload()
	v.retitle()
}

func (v *trackerView) retitle() {
	title := phrase.Fill("{encounter} - Drydock", phrase.With{"encounter": widgets.Shorten(v.tracker.Name(), longestTitle)})
	if title != v.env.Window.Title() {
		v.env.Window.SetTitle(title)
	}
}

func (s *shell) openTracker(id string) {
	if view := s.trackers[id]; view != nil {
		view.env.Window.RequestFocus()
		return
	}
	view := &trackerView{id: id, env: s.env}
	host := fight.Host{Table: s.table, Open: s.trackerOf, Changed: func() {
		s.markStale()
		if view.tracker != nil {
			view.retitle()
		}
	}}
	if s.mobile {
		s.closeTrackers()
		s.env.Notices.Clear() // an Undo there would be taken for the fight's
		host.Back = func() { s.closeTracker(view) }
	} else {
		view.env = s.newEnv(s.env.Library)
		host.NewWindow = func(title string) fyne.Window { return s.newPlayerWindow(title, view.env.Window) }
	}
	tracker, err := fight.NewTracker(view.env, id, host)
	if err != nil { // Fyne cannot close a window that it has not shown, so that one just stays unseen
		s.env.Notices.Fail(fmt.Errorf("the encounter could not be opened: %w", err))
		return
	}
	view.tracker, s.trackers[id], s.lastTracker = tracker, view, view
	s.remember(func(settings *library.Settings) { settings.OpenEncounter = id })
	s.showTracker(view)
}

// trackerOf opens an encounter, and is nil where that failed.
func (s *shell) trackerOf(id string) *fight.Tracker {
	s.openTracker(id)
	if view := s.trackers[id]; view != nil {
		return view.tracker
	}
	return nil
}

func (s *shell) showTracker(view *trackerView) {
	view.retitle()
	if s.mobile {
		s.env.Show(view.tracker.Content())
		return
	}
	view.env.Window.SetCloseIntercept(func() { s.closeUnlessQuitting(view) })
	s.showSized(view.env.Window, s.sizes.tracker, func() {
		s.setMenus(view.env, s.trackerMenus(view))
		view.env.Show(view.tracker.Content())
	})
}

// closeUnlessQuitting waits for the events that came with the request. A Mac quits by asking each window in turn
// to close, the main one last, and that must not count as leaving the fight.
func (s *shell) closeUnlessQuitting(view *trackerView) {
	view.closing = true
	s.afterEvents(func() {
		if view.closing && s.trackers[view.id] == view {
			view.closing = false
			s.askToClose(view)
		}
	})
}

// askToClose first asks about text that is not saved.
func (s *shell) askToClose(view *trackerView) {
	surface := view.env.Window.Canvas()
	widgets.Leave(surface, widgets.UnsavedIn(surface), "Close anyway", func() { s.closeTracker(view) })
}

// closeTracker is the user leaving a fight. Quitting does not come here, so the fight is open again at the next start.
func (s *shell) closeTracker(view *trackerView) {
	view.env.Window.Canvas().Unfocus()
	s.rememberSizes()
	delete(s.trackers, view.id)
	view.tracker.Close()
	var stillOpen string
	s.lastTracker = nil
	for id, other := range s.trackers {
		stillOpen, s.lastTracker = id, other
	}
	s.remember(func(settings *library.Settings) { settings.OpenEncounter = stillOpen })
	s.freshen()
	if s.mobile {
		s.env.Window.SetTitle(name)
		s.env.Show(s.home)
		return
	}
	maps.DeleteFunc(s.trackerWindowOf, func(_, tracker fyne.Window) bool { return tracker == view.env.Window })
	view.env.Window.Close()
}

func (s *shell) closeTrackers() {
	for _, view := range s.trackers {
		s.closeTracker(view)
	}
}

// followList closes the trackers of encounters that have been deleted, and reloads those that were renamed.
func (s *shell) followList() {
	if len(s.trackers) == 0 {
		return
	}
	listed, err := s.env.Library.Encounters.List()
	if err != nil { // no reason to close a fight; its next step will say what is wrong
		return
	}
	for id, view := range s.trackers {
		switch at := slices.IndexFunc(listed, func(e library.EncounterSummary) bool { return e.ID == id }); {
		case at < 0:
			s.closeTracker(view)
		case listed[at].Name != view.tracker.Name():
			view.reload()
		}
	}
}

// desks lists the env of each window, the main one first.
func (s *shell) desks() []*screens.Env {
	desks := []*screens.Env{s.env}
	for _, view := range s.trackers {
		if view.env != s.env {
			desks = append(desks, view.env)
		}
	}
	return desks
}
