package app

import (
	"fyne.io/fyne/v2"

	"drydock/app/internal/importdialog"
	"drydock/app/internal/printdialog"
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
	onShips := func(run func()) func() {
		return func() {
			if s.tab == shipsTab {
				run()
			}
		}
	}
	return []menu{
		{"File", []command{
			{"New ship", ctrl(fyne.KeyN), func() { s.shipScreen().NewShip() }},
			{"New encounter", ctrl(fyne.KeyE), func() { s.encounterScreen().NewEncounter() }},
			{},
			{"Import…", ctrl(fyne.KeyO), func() { importdialog.Show(s.desk) }},
			{"Share ship…", ctrl(fyne.KeyL), func() { s.shipScreen().Share() }},
			{"Print…", ctrl(fyne.KeyP), s.print},
			{},
			{"Back up and restore…", nil, s.showBackups},
			{},
			{"Quit", quitKeys, s.quit},
		}},
		{"Edit", []command{
			{"Undo", &fyne.ShortcutUndo{}, onShips(func() { s.ships.Undo() })},
			{"Redo", &fyne.ShortcutRedo{}, onShips(func() { s.ships.Redo() })},
			{},
			{"Find a ship", ctrl(fyne.KeyF), func() { s.shipScreen().FocusSearch() }},
			{"Settings…", ctrl(fyne.KeyComma), s.showSettings},
		}},
		{"View", []command{
			{"Ships", ctrl(fyne.Key1), func() { s.showTab(shipsTab) }},
			{"Encounters", ctrl(fyne.Key2), func() { s.showTab(encountersTab) }},
		}},
		{"Help", []command{
			{"The rules", helpKey, s.showRules},
			{"About Drydock", nil, s.showAbout},
		}},
	}
}

func (s *shell) print() {
	if s.tab == shipsTab {
		s.ships.Print()
		return
	}
	printdialog.Ships(s.desk, nil)
}

// moreCommands are the ones that have no button, for where there is no menu bar.
func (s *shell) moreCommands() []command {
	return []command{
		{"Import…", nil, func() { importdialog.Show(s.desk) }},
		{"Blank sheets and references…", nil, func() { printdialog.Ships(s.desk, nil) }},
		{"Back up and restore…", nil, s.showBackups},
		{"About Drydock", nil, s.showAbout},
	}
}

func (s *shell) trackerMenus(view *trackerView) []menu {
	tracker := view.tracker
	return []menu{
		{"Encounter", []command{
			{"Add ships…", ctrl(fyne.KeyN), tracker.AddShips},
			{"Import…", ctrl(fyne.KeyO), func() { importdialog.Show(view.desk) }},
			{"Print…", ctrl(fyne.KeyP), tracker.Print},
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
			{"Ships", ctrl(fyne.Key1), func() { s.raise(shipsTab) }},
			{"Encounters", ctrl(fyne.Key2), func() { s.raise(encountersTab) }},
			{},
			{"The rules", helpKey, tracker.ShowRules},
		}},
	}
}

func (s *shell) raise(to tab) {
	s.showTab(to)
	s.desk.Window.RequestFocus()
}
