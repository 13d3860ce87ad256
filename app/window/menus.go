package window

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/dialogs/campaigndialog"
	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/dialogs/printdialog"
	"drydock/app/window/screens"
	"drydock/data/ship"
)

// command is an item of a menu. The zero command is a separator.
type command struct {
	label string
	keys  fyne.Shortcut
	run   func()
}

type menu struct {
	title    string
	commands []command
}

var quitKeys = ctrl(fyne.KeyQ)

func (s *shell) homeMenus() []menu {
	inEditor := func(run func(editorScreen)) func() {
		return func() {
			if s.tab != encountersTab {
				run(s.editor())
			}
		}
	}
	return []menu{
		{"File", []command{
			{"New ship", ctrl(fyne.KeyN), func() { s.shipScreen().NewShip() }},
			{"New encounter", ctrl(fyne.KeyE), func() { s.encounterScreen().NewEncounter() }},
			{"New person", nil, func() { s.peopleScreen().NewPerson() }},
			{},
			beginning(s.env, ship.GameNight), beginning(s.env, ship.Scenario),
			{},
			{"Import…", ctrl(fyne.KeyO), func() { importdialog.Show(s.env) }},
			{"Share…", ctrl(fyne.KeyL), func() { s.editor().Share() }},
			{"Print…", ctrl(fyne.KeyP), s.print},
			{},
			{"Back up and restore…", nil, s.showBackups},
			{},
			{"Quit", quitKeys, s.quit},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, inEditor(editorScreen.Undo)},
			{"Redo", &fyne.ShortcutRedo{}, inEditor(editorScreen.Redo)},
			{},
			{"Find", ctrl(fyne.KeyF), s.find},
			{"Settings…", ctrl(fyne.KeyComma), s.showSettings},
		}},
		{"View", []command{
			{"Ships", ctrl(fyne.Key1), func() { s.showTab(shipsTab) }},
			{"Encounters", ctrl(fyne.Key2), func() { s.showTab(encountersTab) }},
			{"People", ctrl(fyne.Key3), func() { s.showTab(peopleTab) }},
			{"House rules", ctrl(fyne.Key4), func() { s.showTab(housesTab) }},
		}},
		{"Help", []command{
			{"The rules", helpKey, s.showRules},
			{"About Drydock", nil, s.showAbout},
		}},
	}
}

func beginning(env *screens.Env, of ship.Beginning) command {
	return command{campaigndialog.Title(of) + "…", nil, func() { campaigndialog.Show(env, of) }}
}

// find searches the screen in front, or the ships where that has nothing to search.
func (s *shell) find() {
	switch {
	case s.tab == peopleTab:
		s.people.FocusSearch()
	case s.tab != encountersTab || !s.encounters.FocusSearch():
		s.shipScreen().FocusSearch()
	}
}

func (s *shell) print() {
	if s.tab != encountersTab {
		s.editor().Print()
		return
	}
	printdialog.Ships(s.env, nil)
}

// moreCommands are the ones that have no button, for where there is no menu bar.
func (s *shell) moreCommands() []command {
	return []command{
		{"Import…", nil, func() { importdialog.Show(s.env) }},
		beginning(s.env, ship.GameNight), beginning(s.env, ship.Scenario),
		{"Blank sheets and references…", nil, func() { printdialog.Ships(s.env, nil) }},
		{"Back up and restore…", nil, s.showBackups},
		{"About Drydock", nil, s.showAbout},
	}
}

func (s *shell) trackerMenus(view *trackerView) []menu {
	tracker := view.tracker
	return []menu{
		{"Encounter", []command{
			{"Add ships…", ctrl(fyne.KeyN), tracker.AddShips},
			{"Import…", ctrl(fyne.KeyO), func() { importdialog.Show(view.env) }},
			{"Print…", ctrl(fyne.KeyP), tracker.Print},
			{},
			beginning(view.env, ship.GameNight), beginning(view.env, ship.Scenario),
			{},
			{"Close window", ctrl(fyne.KeyW), func() { s.askToClose(view) }},
			{"Quit", quitKeys, s.quit},
		}},
		{"Play", []command{
			{"Roll", ctrl(fyne.KeyR), tracker.Roll},
			{"Next", ctrl(fyne.KeyReturn), tracker.Next},
			{"Play the opposition", ctrl(fyne.KeyG), tracker.PlayOpposition},
			{},
			{"Undo", &fyne.ShortcutUndo{}, tracker.Undo},
			{"Redo", &fyne.ShortcutRedo{}, tracker.Redo},
		}},
		{"View", []command{
			{"Player view", ctrl(fyne.KeyT), tracker.ShowPlayerView},
			{"Invite the players…", ctrl(fyne.KeyI), tracker.Invite},
			{"Ships", ctrl(fyne.Key1), func() { s.raise(shipsTab) }},
			{"Encounters", ctrl(fyne.Key2), func() { s.raise(encountersTab) }},
			{"People", ctrl(fyne.Key3), func() { s.raise(peopleTab) }},
			{},
			{"The rules", helpKey, tracker.ShowRules},
		}},
	}
}

func (s *shell) raise(to tab) {
	s.showTab(to)
	s.env.Window.RequestFocus()
}
