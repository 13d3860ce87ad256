package chooser

import (
	"errors"
	"fmt"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"drydock/app/internal/desk"
	"drydock/app/internal/files"
)

// hasPicker holds where Fyne's file dialog is the system's picker, which gives streams and cannot reach the library.
// Anywhere else that dialog opens every file that it lists, and empties the one that is chosen.
const hasPicker = runtime.GOOS == "android" || runtime.GOOS == "ios"

// pickToOpen, like pickToSave, is answered on a thread of the system's.
func pickToOpen(d *desk.Desk, use func(files.Source)) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		fyne.Do(func() {
			if err != nil {
				d.Notices.Fail(fmt.Errorf("the file could not be opened: %w", err))
			} else if file != nil {
				use(files.Stream(file.URI().Name(), file))
			}
		})
	}, d.Window)
}

func pickToSave(d *desk.Desk, fileName string, content []byte, tell func(fileName string, err error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if err == nil && file == nil {
			return
		}
		if err == nil {
			fileName = file.URI().Name()
			_, err = file.Write(content)
			err = errors.Join(err, file.Close())
		}
		fyne.Do(func() { tell(fileName, err) })
	}, d.Window)
	picker.SetFileName(fileName)
	picker.Show()
}
