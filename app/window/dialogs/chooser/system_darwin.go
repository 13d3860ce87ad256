//go:build !ios

package chooser

import (
	"errors"
	"net/url"

	"github.com/sqweek/dialog"
)

// System asks in the dialog of macOS. Its library is kept from Linux, where it would need GTK.
func System(question Question) (path string, err error) {
	folder := &url.URL{Scheme: "file", Path: question.Folder} // the library reads it as a URL
	ask := dialog.File().Title(question.Title).SetStartDir(folder.String())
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
