package printdialog

import (
	"fmt"
	"path/filepath"

	"drydock/data/exchange"
	"drydock/data/phrase"
)

const (
	sheetsFolder = "sheets"
	extension    = ".pdf"
)

func (p *printDialog) save(name string, pdf []byte, warning string) {
	p.Files.SaveBytes(name, extension, pdf, warning)
}

// openSheet keeps a PDF beside the library, and opens it in the system's viewer.
func (p *printDialog) openSheet(name string, pdf []byte, warning string) {
	path, err := p.Files.Disk.Keep(filepath.Join(p.Library.Dir(), sheetsFolder), exchange.FileName(name, extension), pdf)
	if err != nil {
		p.Notices.Fail(fmt.Errorf("the sheet was not saved, so try Save as: %w", err))
		return
	}
	warnings := []string{warning}
	if err := p.Files.OpenFile(path); err != nil {
		warnings = append(warnings, phrase.Fill("No PDF viewer could be started ({reason}).", phrase.With{"reason": err.Error()}))
	}
	p.Report(phrase.Fill("The sheet is saved as {path}.", phrase.With{"path": path}), warnings...)
}
