package desk

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

const sheetsFolder = "sheets"

// openSheet keeps a PDF beside the library, and opens it in the system's viewer.
func (d *Desk) openSheet(fileName string, pdf []byte, warning string) {
	path, err := keep(filepath.Join(d.Store.Dir(), sheetsFolder), fileName, pdf)
	if err != nil {
		d.Notices.Fail(fmt.Errorf("the sheet was not saved, so try Save as: %w", err))
		return
	}
	if err := d.OpenPath(path); err != nil {
		warning = strings.TrimSpace(warning + " No PDF viewer could be started (" + err.Error() + ").")
	}
	d.report("The sheet is saved as "+path+".", warning)
}

// OpenPath hands a file or folder, by its absolute path, to the system's program for it.
func (d *Desk) OpenPath(path string) error {
	return d.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")})
}

// keep writes a file under its name, or under a numbered one where a different file has that name.
func keep(folder, fileName string, content []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	extension := filepath.Ext(fileName)
	path := filepath.Join(folder, fileName)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; ; number++ {
		if err := writeNew(path, content); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		if there, err := os.ReadFile(path); err == nil && bytes.Equal(there, content) {
			return path, nil
		}
		path = fmt.Sprintf("%s (%d)%s", stem, number, extension)
	}
}

func writeNew(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
