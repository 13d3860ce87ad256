//go:build !android || !cgo

package chooser

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"drydock/app/files"
)

// newFileIn finds a name that no file in a folder has.
func newFileIn(folder fyne.URI, fileName string) (file fyne.URI, name string, err error) {
	for number := 1; ; number++ {
		name = files.Numbered(fileName, number)
		if file, err = storage.Child(folder, name); err != nil {
			return nil, name, err
		}
		if taken, err := storage.Exists(file); err != nil || !taken {
			return file, name, err
		}
	}
}
