package window

import (
	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/dialogs/rulesdialog"
	"drydock/app/window/editor"
	"drydock/app/window/encounters"
	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// tab is a screen of the main window, by the key under which it is remembered.
type tab string

const (
	shipsTab      tab = "ships"
	encountersTab tab = "encounters"
	peopleTab     tab = "people"
	housesTab     tab = "houses"
)

// buildHome makes the main window's content anew, at the sizes that the theme now has.
func (s *shell) buildHome(first tab) {
	if first != encountersTab && first != peopleTab && (first != housesTab || !s.wantsHousesTab()) {
		first = shipsTab
	}
	s.encounters, s.stage = nil, widgets.Slot() // the other screens notice new sizes by themselves
	s.home = widgets.Responsive(barFitOf, func(fit barFit) fyne.CanvasObject {
		return widgets.Column(0, s.bar(fit), widgets.Rule(), widgets.Grow(s.stage))
	})
	s.fillStage(first)
	s.setMenus(s.env, s.homeMenus())
	if !s.mobile || len(s.trackers) == 0 {
		s.env.Show(s.home)
	}
}

func (s *shell) showTab(to tab) {
	if to == s.tab {
		return
	}
	s.env.Window.Canvas().Unfocus()
	if to == peopleTab || s.tab == peopleTab || s.tab == housesTab { // these screens change ships too
		s.markStale()
	}
	s.fillStage(to)
	widgets.Settle(s.home)
	s.remember(func(settings *library.Settings) { settings.Screen = string(to) })
}

func (s *shell) fillStage(to tab) {
	s.tab = to
	s.markTab()
	s.freshen()
	if to == encountersTab {
		if s.encounters == nil {
			s.encounters = encounters.NewList(s.env, s.openTracker)
		}
		widgets.Fill(s.stage, s.encounters.Content())
		return
	}
	if to == housesTab {
		s.stageHouses()
		return
	}
	if to == peopleTab {
		if s.people == nil {
			s.people = editor.NewPeople(s.env)
		}
		widgets.Fill(s.stage, s.people.Content())
		return
	}
	if s.ships == nil {
		s.ships = editor.New(s.env, s.shipsAhead)
	}
	widgets.Fill(s.stage, s.ships.Content())
}

// shipScreen, peopleScreen and encounterScreen bring their screen to the front.
func (s *shell) shipScreen() *editor.Screen {
	s.showTab(shipsTab)
	return s.ships
}

func (s *shell) peopleScreen() *editor.People {
	s.showTab(peopleTab)
	return s.people
}

func (s *shell) encounterScreen() *encounters.List {
	s.showTab(encountersTab)
	return s.encounters
}

// offerPicture hands a dropped picture to the screen in front, if that has somebody to give it to.
func (s *shell) offerPicture(path string) bool {
	return (s.tab == shipsTab || s.tab == peopleTab) && s.editor().OfferPicture(path)
}

// editorScreen is what the Ships, People and House rules screens all do.
type editorScreen interface {
	Undo()
	Redo()
	Share()
	Print()
	OfferPicture(path string) bool
}

// editor is the People or House rules screen where that is in front, and otherwise brings the Ships screen there.
func (s *shell) editor() editorScreen {
	switch s.tab {
	case peopleTab:
		return s.people
	case housesTab:
		return s.houses
	case shipsTab, encountersTab:
	}
	return s.shipScreen()
}

func (s *shell) markStale() {
	s.stale[shipsTab], s.stale[encountersTab], s.stale[peopleTab] = true, true, true
}

// freshen reloads the screen in front, if the library has changed behind its back.
func (s *shell) freshen() {
	switch {
	case !s.stale[s.tab]:
	case s.tab == shipsTab && s.ships != nil:
		s.ships.Reload()
	case s.tab == encountersTab && s.encounters != nil:
		s.encounters.Reload()
	case s.tab == peopleTab && s.people != nil:
		s.people.Reload()
	}
	s.stale[s.tab] = false
}

// reload brings every window up to date with the library.
func (s *shell) reload() {
	s.markStale()
	s.freshen()
	if s.tab == housesTab {
		s.houses.Reload()
	}
	s.markTab()
	widgets.Settle(s.home)
	s.followList()
	for _, view := range s.trackers {
		view.reload()
	}
}

// showRules opens the rules of the ship in the editor, which are the likeliest to be wanted.
func (s *shell) showRules() {
	var rules ship.Rules
	if record, err := s.env.Library.Ships.Get(s.env.Settings().OpenShip); err == nil {
		rules = record.Value.Rules
	}
	rulesdialog.Show(s.env.Frame, rules)
}
