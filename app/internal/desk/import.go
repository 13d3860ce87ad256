package desk

import (
	"context"
	"fmt"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/store"
)

// Import asks for a file or a share code.
func (d *Desk) Import() {
	var dialog *kit.Dialog
	choose := kit.NewButton("Choose a file", func() {
		dialog.Close()
		d.ChooseFile(func(name string, file io.ReadCloser) {
			d.importFrom(source{name, func() (io.ReadCloser, error) { return file, nil }})
		})
	}).WithDetail("A ship file, a sheet's PDF or a fight file").WithIcon(theme.FolderOpenIcon())
	paste := kit.NewButton("Paste a code", func() {
		dialog.Close()
		d.Paste()
	}).WithDetail("Copy the message that has it first").WithIcon(theme.ContentPasteIcon())
	var hint fyne.CanvasObject
	if !d.Mobile {
		hint = kit.Small("Files can also be dropped on the window, several at once.")
	}
	dialog = kit.ShowDialog(d.Window.Canvas(), "Import", 620,
		kit.Column(kit.Wide, kit.Even(kit.Gap, kit.Scaled(250), choose, paste), hint))
}

// Paste imports the share codes, or the file's text, on the clipboard.
func (d *Desk) Paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	d.importFrom(source{"the clipboard", func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }})
}

// ImportURIs imports files that were dropped on the window: all of them, or none.
func (d *Desk) ImportURIs(uris []fyne.URI) {
	sources := make([]source, len(uris))
	for i, uri := range uris {
		sources[i] = source{uri.Name(), func() (io.ReadCloser, error) { return storage.Reader(uri) }}
	}
	if len(sources) > 0 {
		d.importFrom(sources...)
	}
}

func (d *Desk) importFrom(sources ...source) {
	library := d.Store
	d.Background(func(_ context.Context, onUI func(func())) {
		var clashes []store.Clash
		load, err := readCargo(library, sources)
		if err == nil {
			clashes, err = library.Clashes(load.ships)
		}
		onUI(func() {
			switch {
			case err != nil:
				d.failImport(err)
			case len(clashes) > 0:
				d.askAbout(clashes, func(replace map[string]bool) { d.land(load, replace) })
			default:
				d.land(load, nil)
			}
		})
	})
}

func (d *Desk) failImport(err error) { d.Notices.Fail(fmt.Errorf("nothing was imported: %w", err)) }

func (d *Desk) land(load cargo, replace map[string]bool) {
	landed, err := load.land(d.Store, replace)
	if err != nil {
		d.failImport(err)
		return
	}
	d.OnImported(landed.firstIDs())
	if !landed.changedAnything() {
		d.Notices.Tell(landed.story())
		return
	}
	d.Notices.Offer(landed.story(), "Undo", func() {
		err := landed.takeBack(d.Store)
		d.OnImported("", "")
		if err != nil {
			d.Notices.Fail(fmt.Errorf("the import was not wholly undone: %w", err))
		}
	})
}
