//go:build windows || (darwin && !ios)

package chooser

import (
	"errors"
	"net/url"
	"runtime"

	"github.com/sqweek/dialog"

	"drydock/app/internal/desk"
)

// System asks in the dialog of Windows or macOS. Its library is kept from other systems, where it would need GTK.
func System(question desk.FileQuestion) (path string, err error) {
	runtime.LockOSThread() // Windows keeps the reason for a failure by thread
	defer runtime.UnlockOSThread()
	folder := question.Folder
	if runtime.GOOS == "darwin" { // the library reads it as a URL there
		folder = (&url.URL{Scheme: "file", Path: folder}).String()
	}
	ask := dialog.File().Title(question.Title).SetStartDir(folder)
	if question.SaveAs == "" {
		path, err = ask.Load()
	} else {
		path, err = ask.SetStartFile(question.SaveAs).Save()
	}
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return path, err
}
