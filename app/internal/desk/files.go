package desk

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"drydock/app/kit"
)

// Save asks where to put a file. It renders first, since the dialog empties the file that is chosen.
func (d *Desk) Save(fileName string, render func(io.Writer) error) {
	var content bytes.Buffer
	if err := render(&content); err != nil {
		d.Notices.Fail(fmt.Errorf("%s was not saved: %w", fileName, err))
		return
	}
	d.saveBytes(fileName, content.Bytes(), "")
}

func (d *Desk) saveBytes(fileName string, content []byte, warning string) {
	d.ChoosePlace(fileName, func(name string, file io.WriteCloser) {
		_, err := file.Write(content)
		if err = errors.Join(err, file.Close()); err != nil {
			d.Notices.Fail(fmt.Errorf("%s was not saved: %w", name, err))
			return
		}
		d.report("Saved "+name+".", warning)
	})
}

// report tells news. With a warning, it stays until it is closed.
func (d *Desk) report(news, warning string) {
	if warning == "" {
		d.Notices.Tell(news)
		return
	}
	d.Notices.Fail(errors.New(warning + " " + news))
}

func (d *Desk) showOpenDialog(use func(name string, file io.ReadCloser)) {
	d.showFileDialog(dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if err != nil {
			d.Notices.Fail(fmt.Errorf("the file could not be opened: %w", err))
		} else if file != nil {
			use(file.URI().Name(), file)
		}
	}, d.Window))
}

func (d *Desk) showSaveDialog(fileName string, use func(name string, file io.WriteCloser)) {
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err != nil {
			d.Notices.Fail(fmt.Errorf("%s was not saved: %w", fileName, err))
		} else if file != nil {
			use(file.URI().Name(), file)
		}
	}, d.Window)
	chooser.SetFileName(fileName)
	d.showFileDialog(chooser)
}

func (d *Desk) showFileDialog(chooser *dialog.FileDialog) {
	room := d.Window.Canvas().Size().SubtractWidthHeight(2*kit.Wide, 2*kit.Wide)
	chooser.SetView(dialog.ListView) // the grid cuts names short
	chooser.Resize(room.Min(fyne.NewSize(kit.Scaled(860), kit.Scaled(620))))
	chooser.Show()
	d.Window.Canvas().Unfocus() // its name field would swallow Escape
}
