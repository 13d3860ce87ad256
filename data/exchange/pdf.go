package exchange

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"drydock/data/exchange/internal/pdfscan"
	"drydock/data/exchange/internal/sharecode"
	"drydock/data/exchange/internal/typed"
	"drydock/data/phrase"
	"drydock/data/ship"
)

const (
	payloadName    = "drydock-ships.json"
	payloadOpening = `{"format":"drydock-ships"`
)

var errNoShips = errors.New("the PDF carries no ships: only a filled-in sheet saved by Drydock does, " +
	"and it can lose them when it is printed to a new PDF, merged or given a password")

// PDFPayload is the file that a PDF attaches so that ReadShips can restore its ships.
func PDFPayload(ships []ship.Ship) (name string, content []byte, err error) {
	if len(ships) > maxShips {
		return "", nil, errTooManyShips
	}
	files := make([]*shipFile, len(ships))
	pictures := album{}
	for i, s := range ships {
		if files[i], err = fileOf(s); err != nil {
			return "", nil, fmt.Errorf("ship %d: %w", i+1, err)
		}
		pictures.write(files[i].Pictures()...)
	}
	content, err = encode(struct {
		typed.Header
		Ships []*shipFile `json:"ships"`
	}{headerFor(fleet{ships}), files}, compact)
	switch {
	case len(content)-pictureBytes(content) > maxJSONSize:
		err = errWouldBeTooLarge
	case len(content) > maxPayloadSize:
		err = errTooManyPictures
	}
	if err != nil {
		return "", nil, fmt.Errorf("one PDF cannot carry all of these ships: %w", err)
	}
	return payloadName, content, nil
}

// PDFPageMark is what a page's content starts with, so that the page keeps its ships when PDFs are merged.
// It takes their share codes, and leaves out any text that is not one.
func PDFPageMark(codes []string) string {
	return pdfscan.Mark(slices.DeleteFunc(slices.Clone(codes), func(code string) bool { return !sharecode.IsPlain(code) }))
}

func readPDF(r io.Reader) (Document, error) {
	pdf, err := io.ReadAll(io.LimitReader(r, maxPDFSize+1))
	if err != nil {
		return Document{}, err
	}
	if len(pdf) > maxPDFSize {
		return Document{}, fmt.Errorf("the PDF is too large: the limit is %d MB", maxPDFSize/megabyte)
	}
	var attached unpacker
	var attachments [][]ship.Ship
	pages, err := pdfscan.Scan(pdf, payloadOpening, func(payload io.Reader) error {
		before := len(attached.ships)
		err := attached.add(payload, decodeFleet)
		attachments = append(attachments, attached.ships[before:])
		return err
	})
	if err != nil {
		return Document{}, err
	}
	onPages, err := readCodes(sharecode.Find(strings.Join(pages.Marks, " "), maxShips+1))
	if err != nil && len(attached.ships) == 0 {
		return Document{}, err
	}
	document := Document{Ships: slices.Concat(attached.ships, notAmong(onPages.Ships, setOf(attached.ships))), Warnings: onPages.Warnings}
	switch {
	case len(document.Ships) == 0:
		return Document{}, errNoShips
	case len(document.Ships) > maxShips:
		return Document{}, errTooManyShips
	case len(pages.Marks)+pages.Unmarked == 0: // another program has drawn the pages anew
		if pages.Count > 1 {
			document.Warnings = append(document.Warnings, phrase.Counted(len(document.Ships),
				"Another program has rewritten this PDF, so some pages may carry no ship; {n} ship was read. If it was merged from other PDFs, import those.",
				"Another program has rewritten this PDF, so some pages may carry no ship; {n} ships were read. If it was merged from other PDFs, import those."))
		}
	case err != nil || hasBarePages(pages, attachments, onPages.Ships):
		document.Warnings = append(document.Warnings, phrase.Counted(len(document.Ships),
			"Some pages of this PDF carry no ship, and {n} ship was read. If it was merged from other PDFs, import those.",
			"Some pages of this PDF carry no ship, and {n} ships were read. If it was merged from other PDFs, import those."))
	}
	return document, nil
}

// hasBarePages reports whether there are pages for which neither a mark nor an attachment accounts.
func hasBarePages(pages pdfscan.Pages, attachments [][]ship.Ship, onPages []ship.Ship) bool {
	marked := setOf(onPages)
	forUnmarked := 0
	for _, attachment := range attachments {
		if len(notAmong(attachment, marked)) > 0 {
			forUnmarked++
		}
	}
	return pages.Count > len(pages.Marks)+pages.Unmarked || max(pages.UnmarkedFirsts, min(pages.Unmarked, 1)) > forUnmarked
}

// setOf leaves pictures out, as the codes on the pages do.
func setOf(ships []ship.Ship) map[string]bool {
	set := map[string]bool{}
	for _, s := range ships {
		set[asJSON(s.WithoutPictures())] = true
	}
	return set
}

func notAmong(ships []ship.Ship, set map[string]bool) []ship.Ship {
	return slices.DeleteFunc(slices.Clone(ships), func(s ship.Ship) bool { return set[asJSON(s.WithoutPictures())] })
}

// readFleet reads the attachment after somebody has saved it out of its PDF.
func readFleet(text []byte) ([]ship.Ship, error) {
	ships, err := decodeFleet(text)
	if err == nil && len(ships) == 0 {
		return nil, errNoShips
	}
	return ships, err
}

func decodeFleet(text []byte) ([]ship.Ship, error) {
	var body fleet
	if err := schemaFor(text).Decode(text, &body); err != nil {
		return nil, err
	}
	for i := range body.Ships {
		if err := complete(&body.Ships[i]); err != nil {
			return nil, fmt.Errorf("ship %d: %w", i+1, err)
		}
	}
	return body.Ships, fillPictures(picturesOfShips(body.Ships))
}
