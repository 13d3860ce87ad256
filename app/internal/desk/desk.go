// Package desk is what every screen needs from its window: the library, the notices strip, background work,
// and the dialogs for printing, sharing, importing and reading the rules.
package desk

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/url"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/data/store"
)

// Desk belongs to one window. Like a widget, it is for the UI thread only.
type Desk struct {
	Window  fyne.Window
	Store   *store.Store
	Notices *kit.Notices
	Random  *rand.Rand

	// Inline makes Background finish its work before it returns, so that a test need not wait.
	Inline bool
	// Mobile is set where there is one window, and files outside the library are only streams.
	Mobile bool
	// OnSettings hears of each change made through UpdateSettings.
	OnSettings func(store.Settings)
	// OnImported hears what an import brought. Either id may be "".
	OnImported func(shipID, encounterID string)

	// ChooseFile asks for a file to read, and calls use unless the user cancels.
	ChooseFile func(use func(name string, file io.ReadCloser))
	// ChoosePlace asks where to write a file, and calls use unless the user cancels.
	ChoosePlace func(fileName string, use func(name string, file io.WriteCloser))
	// OpenURL hands a file or a folder to the system's program for it.
	OpenURL func(*url.URL) error

	stage, root *fyne.Container
	settings    store.Settings
}

// New makes the desk of a window. Nothing is in the window until Show.
func New(window fyne.Window, library *store.Store) *Desk {
	d := &Desk{
		Window:     window,
		Store:      library,
		Random:     rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())),
		OnSettings: func(store.Settings) {},
		OnImported: func(_, _ string) {},
		OpenURL:    fyne.CurrentApp().OpenURL,
		stage:      kit.Slot(),
		settings:   store.Settings{TextScale: 1},
	}
	d.ChooseFile, d.ChoosePlace = d.showOpenDialog, d.showSaveDialog
	d.Notices, d.root = kit.NewNotices(d.stage)
	window.SetPadded(false)
	kit.WatchEscape(window.Canvas())
	return d
}

// Show sets the window's content, over the notices strip.
func (d *Desk) Show(content fyne.CanvasObject) {
	d.Window.Canvas().Unfocus()
	if d.Window.Content() != fyne.CanvasObject(d.root) {
		d.Window.SetContent(d.root) // while it is empty: Fyne lays new content out at its least size first
	}
	kit.Fill(d.stage, content)
	kit.Settle(d.root)
}

// Settings are as stored now. Where they cannot be read, that is shown, and they are the last that could.
func (d *Desk) Settings() store.Settings {
	settings, err := d.Store.Settings()
	if err != nil {
		d.Notices.Fail(fmt.Errorf("the settings could not be read: %w", err))
		return d.settings
	}
	d.settings = settings
	return settings
}

// UpdateSettings stores a change, or shows why it could not. Change must not use the store.
func (d *Desk) UpdateSettings(change func(*store.Settings)) {
	settings, err := d.Store.UpdateSettings(change)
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
