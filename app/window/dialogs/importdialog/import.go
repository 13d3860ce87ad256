// Package importdialog imports into a window: it asks what to import and what to replace, and tells what came.
package importdialog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/files"
	"drydock/app/library"
	"drydock/app/window/desk"
	"drydock/app/window/dialogs/chooser"
	"drydock/app/window/widgets"
	"drydock/data/exchange"
)

// Show asks for a file or a share code.
func Show(d *desk.Desk) {
	var dialog *widgets.Dialog
	choose := widgets.NewButton("Choose a file", func() {
		dialog.Close()
		chooser.Open(d, "Import a file", func(file files.Source) { importFrom(d, file) })
	}).WithDetail("A ship, person, fight, PDF or QR photo").WithIcon(theme.FolderOpenIcon())
	paste := widgets.NewButton("Paste a code", func() {
		dialog.Close()
		Paste(d)
	}).WithDetail("Or a file's text. Copy it first").WithIcon(theme.ContentPasteIcon())
	var hint fyne.CanvasObject
	if !d.Mobile {
		hint = widgets.Small("Files can also be dropped on the window, several at once.")
	}
	dialog = widgets.ShowDialog(d.Window.Canvas(), "Import", 620,
		widgets.Column(widgets.Wide, widgets.Even(widgets.Gap, widgets.Scaled(250), choose, paste),
			widgets.Column(widgets.Tight, widgets.Small("House rules, and characters from Fari or Foundry (Fate Core Official, FateX), come in the same way."), hint)))
}

// chatFence is what a chat puts round a file's text.
var chatFence = regexp.MustCompile("(?s)^\\s*```(?:json)?\\s*(\\{.*\\})\\s*```\\s*$")

// Paste imports the share codes, or the file's text, on the clipboard.
func Paste(d *desk.Desk) {
	text := fyne.CurrentApp().Clipboard().Content()
	if fenced := chatFence.FindStringSubmatch(text); fenced != nil {
		text = fenced[1]
	}
	importFrom(d, files.Stream("the clipboard", io.NopCloser(strings.NewReader(text))))
}

// Files imports the files at those paths: all of them, or none.
func Files(d *desk.Desk, paths ...string) {
	sources := make([]files.Source, len(paths))
	for i, path := range paths {
		sources[i] = d.Disk.Source(path)
	}
	if len(sources) > 0 {
		importFrom(d, sources...)
	}
}

// Dropped imports the files that were dropped on the window. A lone picture with no share code goes to the desk's OnPicture.
func Dropped(d *desk.Desk, uris []fyne.URI) {
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = uri.Path()
	}
	if len(paths) != 1 {
		Files(d, paths...)
		return
	}
	importOrElse(d, func(err error) {
		if _, plain := errors.AsType[exchange.NoCodeError](err); !plain || !d.OnPicture(paths[0]) {
			fail(d, err)
		}
	}, d.Disk.Source(paths[0]))
}

func importFrom(d *desk.Desk, sources ...files.Source) {
	importOrElse(d, func(err error) { fail(d, err) }, sources...)
}

func importOrElse(d *desk.Desk, unread func(error), sources ...files.Source) {
	lib := d.Library
	d.Background(func(_ context.Context, onUI func(func())) {
		batch, err := files.ReadBatch(sources...)
		var clashes []library.Clash
		if err == nil {
			clashes, err = lib.Clashes(batch)
		}
		onUI(func() {
			switch {
			case err != nil:
				unread(err)
			case len(batch.Characters) > 0:
				preview(d, batch)
			default:
				settle(d, batch, clashes)
			}
		})
	})
}

func fail(d *desk.Desk, err error) { d.Notices.Fail(fmt.Errorf("nothing was imported: %w", err)) }

// settle asks about the batch's clashes, if it has any, and stores it.
func settle(d *desk.Desk, batch library.Batch, clashes []library.Clash) {
	if len(clashes) == 0 {
		finish(d, batch, nil)
		return
	}
	ofMany := "{n} ships have changed"
	if slices.ContainsFunc(clashes, func(clash library.Clash) bool { return clash.Kind != library.KindShip }) {
		ofMany = "{n} in the library have changed"
	}
	askAbout(d, clashes, ofMany, func(choose library.Chooser) { finish(d, batch, choose) })
}

func finish(d *desk.Desk, batch library.Batch, choose library.Chooser) {
	result, err := d.Library.Import(batch, choose)
	if err != nil {
		fail(d, err)
		return
	}
	d.OnImported(result.FirstIDs())
	if id := result.OnlyPerson(); id != "" {
		d.ShowPerson(id)
	}
	if id := result.OnlyHouse(); id != "" {
		d.ShowHouse(id)
	}
	if !result.ChangedAnything() {
		d.Notices.Tell(result.Summary())
		return
	}
	d.Notices.Offer(result.Summary(), "Undo", func() {
		err := d.Library.UndoImport(result)
		d.OnImported("", "")
		if err != nil {
			d.Notices.Fail(fmt.Errorf("the import was not wholly undone: %w", err))
		}
	})
}
