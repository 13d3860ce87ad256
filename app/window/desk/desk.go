// Package desk is what every screen needs from its window: the library, the settings, the notices strip
// and background work.
package desk

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/files"
	"drydock/app/library"
	"drydock/app/web"
	"drydock/app/window/widgets"
)

// Desk belongs to one window. Like a widget, it is for the UI thread only.
type Desk struct {
	Window  fyne.Window
	Library *library.Library
	Notices *widgets.Notices
	Random  *rand.Rand
	// ShipsAhead, unless nil, was read in the background, and is what the next call of Ships gives.
	ShipsAhead []library.ShipSummary
	// Table is the one that all of a library's windows share. Where it is nil, nobody can be invited.
	Table *web.Table

	// Inline makes Background finish its work before it returns, so that a test need not wait.
	Inline bool
	// Mobile is set where there is one window, and no viewer to hand a file to.
	Mobile bool
	// OnSettings hears of each change made through UpdateSettings.
	OnSettings func(library.Settings)
	// OnImported hears what an import brought. Either id may be "".
	OnImported func(shipID, encounterID string)
	// ShowPerson opens one of the library's people on the People screen.
	ShowPerson func(id string)
	// ShowHouse opens the house rules of that id, or lists them all for "".
	ShowHouse func(id string)
	// OnPicture is offered a dropped picture that has no share code in it, and reports whether anything takes it.
	OnPicture func(path string) bool

	// Disk is the way to every file outside the library.
	Disk files.Disk
	// SystemDialog asks for a path in the system's file dialog, off the UI thread, and gives "" if the user cancels.
	// Where it is nil or fails, Drydock's own dialog asks.
	SystemDialog func(FileQuestion) (path string, err error)
	// AskingForFile is set while that dialog is open, so that a window never has two.
	AskingForFile bool
	// OpenFile hands a file or a folder, by its whole path, to the system's program for it.
	OpenFile func(path string) error

	stage, root *fyne.Container
	settings    library.Settings
}

// FileQuestion is what a system's file dialog is opened with.
type FileQuestion struct {
	Title, Folder string
	// SaveAs is the name to suggest, or "" to ask for a file that exists.
	SaveAs string
	// Parent is the window's number under X11 or Windows, or 0.
	Parent uintptr
}

// New makes the desk of a window. Nothing is in the window until Show.
func New(window fyne.Window, lib *library.Library) *Desk {
	d := &Desk{
		Window:     window,
		Library:    lib,
		Random:     rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		OnSettings: func(library.Settings) {},
		OnImported: func(_, _ string) {},
		ShowPerson: func(string) {},
		ShowHouse:  func(string) {},
		OnPicture:  func(string) bool { return false },
		OpenFile:   openFile,
		stage:      widgets.Slot(),
		settings:   library.Settings{TextScale: 1},
	}
	if lib != nil {
		d.Disk.LibraryDir = lib.Dir()
	}
	d.Notices, d.root = widgets.NewNotices(d.stage)
	window.SetPadded(false)
	widgets.WatchEscape(window.Canvas())
	return d
}

// Show sets the window's content, over the notices strip.
func (d *Desk) Show(content fyne.CanvasObject) {
	d.Window.Canvas().Unfocus()
	if d.Window.Content() != fyne.CanvasObject(d.root) {
		d.Window.SetContent(d.root) // while it is empty: Fyne lays new content out at its least size first
	}
	widgets.Fill(d.stage, content)
	widgets.Settle(d.root)
}

// Settings are as stored now. Where they cannot be read, that is shown, and they are the last that could.
func (d *Desk) Settings() library.Settings {
	settings, err := d.Library.Settings.Get()
	if err != nil {
		d.Notices.Fail(fmt.Errorf("the settings could not be read: %w", err))
		return d.settings
	}
	d.settings = settings
	return settings
}

// UpdateSettings stores a change, or shows why it could not. Change must not use the store.
func (d *Desk) UpdateSettings(change func(*library.Settings)) {
	settings, err := d.Library.Settings.Update(change)
	if err != nil {
		d.Notices.Fail(err)
		return
	}
	d.settings = settings
	d.OnSettings(settings)
}

// Background runs work off the UI thread. What work passes to onUI runs on it, unless cancel came first.
func (d *Desk) Background(work func(ctx context.Context, onUI func(func()))) (cancel func()) {
	ctx, cancel := context.WithCancel(context.Background())
	if d.Inline {
		work(ctx, func(update func()) { update() })
		return cancel
	}
	go work(ctx, func(update func()) {
		fyne.Do(func() {
			if ctx.Err() == nil {
				update()
			}
		})
	})
	return cancel
}

// Report tells news. With a warning that is not "", it stays until it is closed.
func (d *Desk) Report(news string, warnings ...string) {
	if warning := strings.TrimSpace(strings.Join(warnings, " ")); warning != "" {
		d.Notices.Fail(errors.New(warning + " " + news))
		return
	}
	d.Notices.Tell(news)
}

// Confirm asks before something that cannot be undone. The button goes ahead, once the question has closed.
func (d *Desk) Confirm(question, consequence string, button *widgets.Button) {
	var dialog *widgets.Dialog
	surface, proceed := d.Window.Canvas(), button.OnTap
	focused := surface.Focused()
	button.OnTap = func() {
		dialog.Close()
		proceed()
	}
	cancel := widgets.NewButton("Cancel", func() { dialog.Close() })
	dialog = widgets.ShowDialog(surface, question, 480, widgets.Body(consequence), cancel, button.As(widgets.Primary).In(widgets.Bad))
	dialog.OnClosed = func() { surface.Focus(focused) }
	d.Focus(cancel)
}

// Focus lets Return press a dialog's button, where there is likely to be a keyboard.
func (d *Desk) Focus(button *widgets.Button) {
	if widgets.Target() < widgets.TouchTarget {
		d.Window.Canvas().Focus(button)
	}
}
