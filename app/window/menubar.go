package window

import (
	"fyne.io/fyne/v2"

	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/screens"
)

// setMenus gives a window its shortcuts and its menu bar. Touch mode gives the bar's room to the screen.
func (s *shell) setMenus(env *screens.Env, menus []menu) {
	if env.Mobile {
		return
	}
	bar, surface := fyne.NewMainMenu(), env.Window.Canvas()
	for _, m := range menus {
		items := menuItems(env, m.commands)
		bar.Items = append(bar.Items, fyne.NewMenu(m.title, items...))
		for _, item := range items {
			if item.Shortcut != nil {
				bind(surface, item.Shortcut, item.Action)
			}
		}
	}
	paste := command{keys: &fyne.ShortcutPaste{}, run: func() { importdialog.Paste(env) }}
	bind(surface, paste.keys, guarded(env, paste))
	switch {
	case !s.look.Touch || s.sharesMenuBar(): // a shared bar takes no room, and Fyne cannot take it away
		env.Window.SetMainMenu(bar)
		s.followFocus()
	case env.Window.MainMenu() != nil:
		env.Window.SetMainMenu(nil)
		env.Window.SetContent(env.Window.Content()) // or Fyne leaves a gap where the bar was
	}
}

func menuItems(env *screens.Env, commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		switch {
		case c.run == nil:
			items[i] = fyne.NewMenuItemSeparator()
		case c.keys == quitKeys: // works behind a dialog too
			items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.keys, Action: c.run, IsQuit: true}
		default:
			items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.keys, Action: guarded(env, c)}
		}
	}
	return items
}

func (s *shell) sharesMenuBar() bool { return s.config.OwnsMenuBar != nil }

// followFocus gives a Mac's one menu bar to the window in front. Fyne leaves it with the last window that set one.
func (s *shell) followFocus() {
	if !s.sharesMenuBar() {
		return
	}
	for _, window := range s.app.Driver().AllWindows() {
		if !s.config.OwnsMenuBar(window) {
			continue
		}
		if tracker := s.trackerWindowOf[window]; tracker != nil {
			window = tracker
		}
		if bar := window.MainMenu(); bar != nil {
			window.SetMainMenu(bar)
		}
	}
}
