package app

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"drydock/app/internal/desk"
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

const quitLabel = "Quit"

// ctrl is Command on a Mac.
func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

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
			{quitLabel, ctrl(fyne.KeyQ), s.quit},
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
			{"The rules", ctrl(fyne.KeySlash), s.showRules},
			{"About " + name, nil, s.showAbout},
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
		{"About " + name, nil, s.showAbout},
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
			{"Close window", ctrl(fyne.KeyW), func() { s.closeTracker(view) }},
			{quitLabel, ctrl(fyne.KeyQ), s.quit},
		}},
		{"Play", []command{
			{"Roll", ctrl(fyne.KeyR), tracker.Roll},
			{"Next", ctrl(fyne.KeyReturn), tracker.Next},
			{},
			{"Undo", &fyne.ShortcutUndo{}, tracker.Undo},
			{"Redo", &fyne.ShortcutRedo{}, tracker.Redo},
		}},
		{"View", []command{
			{"Player view", ctrl(fyne.KeyT), tracker.ShowPlayerView},
			{"Ships", ctrl(fyne.Key1), func() { s.raise(shipsTab) }},
			{"Encounters", ctrl(fyne.Key2), func() { s.raise(encountersTab) }},
			{},
			{"The rules", ctrl(fyne.KeySlash), tracker.ShowRules},
		}},
	}
}

func (s *shell) raise(to tab) {
	s.showTab(to)
	s.desk.Window.RequestFocus()
}

// setMenus gives a window its menu bar, whose shortcuts work even from within a field.
// Touch mode gives the bar's room to the screen, and keeps the shortcuts for outside fields.
func (s *shell) setMenus(d *desk.Desk, menus []menu) {
	if d.Mobile {
		return
	}
	bar, surface := fyne.NewMainMenu(), d.Window.Canvas()
	for _, m := range menus {
		items := menuItems(d, m.commands)
		bar.Items = append(bar.Items, fyne.NewMenu(m.title, items...))
		for _, item := range items {
			if item.Shortcut != nil {
				surface.AddShortcut(item.Shortcut, func(fyne.Shortcut) { item.Action() })
			}
			if _, redoes := item.Shortcut.(*fyne.ShortcutRedo); redoes {
				shifted := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
				surface.AddShortcut(shifted, func(fyne.Shortcut) { item.Action() })
			}
		}
	}
	paste := guarded(d, command{keys: &fyne.ShortcutPaste{}, run: func() { importdialog.Paste(d) }})
	surface.AddShortcut(&fyne.ShortcutPaste{}, func(fyne.Shortcut) { paste() })
	switch {
	case !s.look.Touch:
		d.Window.SetMainMenu(bar)
	case d.Window.MainMenu() != nil:
		d.Window.SetMainMenu(nil)
		d.Window.SetContent(d.Window.Content()) // or Fyne leaves a gap where the bar was
	}
}

func menuItems(d *desk.Desk, commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		switch {
		case c.run == nil:
			items[i] = fyne.NewMenuItemSeparator()
		case c.label == quitLabel:
			items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.keys, Action: c.run, IsQuit: true}
		default:
			items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.keys, Action: guarded(d, c)}
		}
	}
	return items
}

// guarded keeps a shortcut from acting behind a dialog. The dialog's field gets it, so that Undo there takes back typing.
func guarded(d *desk.Desk, c command) func() {
	return func() {
		surface := d.Window.Canvas()
		if surface.Overlays().Top() == nil {
			c.run()
		} else if field, ok := surface.Focused().(fyne.Shortcutable); ok && c.keys != nil {
			field.TypedShortcut(c.keys)
		}
	}
}
