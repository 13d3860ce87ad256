// Package foreign says what a file is that Drydock does not read, so that its refusal gives the true cause.
package foreign

import (
	"bytes"
	"errors"
	"regexp"
)

// head is how much of a file is looked at.
const head = 4096

// kinds are tried in order: how the file starts, and what it holds anywhere.
var kinds = []struct {
	start   string
	holds   string
	refusal string
}{
	{`{\rtf`, "", "this is an RTF document from a word processor; save it as plain text, or copy its text and paste that"},
	{zip, "word/", "this is a Word document (docx); save it as plain text, or copy its text and paste that"},
	{zip, "opendocument.text", "this is an OpenDocument text (odt) from a word processor; save it as plain text, or copy its text and paste that"},
	{zip, "xl/workbook", spreadsheet},
	{zip, "opendocument.spreadsheet", spreadsheet},
	{zip, "Index/Document.iwa", "this is a document from Pages, Numbers or Keynote; export it as plain text"},
	{zip, "", "this is a zip archive; unpack it, and import the files in it"},
	{"\x1f\x8b", "", "this is a gzip archive; unpack it first"},
	{"\xd0\xcf\x11\xe0", "", "this is a Word (doc) or other Office document; save it as plain text"},
	{"SQLite format 3\x00", "", "this is a database, not a ship or a fight; if it is a Drydock library or backup, restore it"},
}

const (
	zip         = "PK\x03\x04"
	spreadsheet = "this is a spreadsheet, which Drydock does not read"
)

var (
	phonePhoto = regexp.MustCompile(`(?s)^\x00.{3}ftyp(hei|hev|mif1|avi)`)
	markup     = regexp.MustCompile(`(?i)^\s*<(!doctype|html|\?xml|svg)`)
)

// File names a kind of file by its first bytes. It is nil for any other.
func File(file []byte) error {
	for _, kind := range kinds {
		if bytes.HasPrefix(file, []byte(kind.start)) && bytes.Contains(file, []byte(kind.holds)) {
			return errors.New(kind.refusal)
		}
	}
	switch start := file[:min(len(file), head)]; {
	case phonePhoto.Match(start):
		return errors.New("this is a HEIC or AVIF picture, which Drydock does not read; save it as JPEG or PNG")
	case markup.Match(start) && bytes.Contains(start, []byte("<svg")) && !bytes.Contains(bytes.ToLower(start), []byte("<html")):
		return errors.New("this is an SVG drawing, which Drydock does not read; export it as PNG from a drawing program")
	case markup.Match(start):
		return errors.New("this is a web page or an XML document, with no share code in it; save a typed ship as plain text")
	}
	return nil
}
