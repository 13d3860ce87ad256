// Package exchange reads and writes what leaves the library: ship files, fight files, share codes,
// the ships inside a PDF, logs, and other programs' formats. docs/files.md describes them.
package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"drydock/data/encounter"
	"drydock/data/exchange/internal/attachment"
	"drydock/data/exchange/internal/sharecode"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Document is what a file held: at least one ship, or a fight.
type Document struct {
	Ships []ship.Ship
	Fight *encounter.Fight
}

// ReadShips reads a ship file, a text with share codes in it, or one of our PDFs.
// There is at least one ship, and each is normalised and valid.
func ReadShips(r io.Reader) ([]ship.Ship, error) {
	document, err := Read(r)
	if document.Fight != nil {
		return nil, errors.New("this is a fight file, not a ship")
	}
	return document.Ships, err
}

// ReadFight reads a fight file. Whether the names in it belong to anybody is for the tracker to say.
func ReadFight(r io.Reader) (encounter.Fight, error) {
	document, err := Read(r)
	switch {
	case err != nil:
		return encounter.Fight{}, err
	case document.Fight == nil:
		return encounter.Fight{}, errors.New("this holds a ship, not a fight: a fight file lists combatants")
	}
	return *document.Fight, nil
}

var (
	jsonOpening = regexp.MustCompile(`^\x{FEFF}?\s*\{\s*"`)
	errTooLarge = fmt.Errorf("the file is too large: the limit is %d MB, or %d MB for a PDF",
		maxJSONSize/megabyte, maxPDFSize/megabyte)
)

// Read reads any file that ReadShips or ReadFight would, telling them apart by content.
func Read(r io.Reader) (Document, error) {
	file, err := io.ReadAll(io.LimitReader(r, maxJSONSize+1))
	if err != nil {
		return Document{}, err
	}
	if attachment.IsPDF(file) && !jsonOpening.Match(file) {
		ships, err := readPDF(io.MultiReader(bytes.NewReader(file), r))
		return Document{Ships: ships}, err
	}
	if len(file) > maxJSONSize {
		return Document{}, errTooLarge
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return Document{}, err
	}
	return readText(text)
}

func readText(text []byte) (Document, error) {
	if jsonOpening.Match(text) {
		return readJSON(text)
	}
	switch codes := sharecode.Find(string(text), maxShips+1); {
	case len(codes) > 0:
		ships, err := readCodes(codes)
		return Document{Ships: ships}, err
	case len(bytes.TrimSpace(text)) == 0:
		return Document{}, errors.New("it is empty")
	case bytes.ContainsRune(text, 0):
		return Document{}, errors.New("this is neither a PDF nor text that can be read; save a typed file as UTF-8")
	case bytes.ContainsAny(text, "{}") || json.Valid(text):
		return readJSON(text)
	}
	return Document{}, errors.New("there is no ship here: it is not a ship file, a fight file, a sheet PDF or a share code")
}

func readJSON(text []byte) (Document, error) {
	var glance struct {
		Format            string
		Combatants, Steps json.RawMessage
	}
	_ = json.Unmarshal(text, &glance) // whatever is wrong, the full reading names it and its line
	switch {
	case fightHeader.Names(glance.Format), glance.Format == "" && (glance.Combatants != nil || glance.Steps != nil):
		fight, err := readFight(text)
		return Document{Fight: fight}, err
	case fleetHeader.Names(glance.Format):
		ships, err := readFleet(text)
		return Document{Ships: ships}, err
	}
	ships, err := readShip(text)
	return Document{Ships: ships}, err
}

func readShip(text []byte) ([]ship.Ship, error) {
	ships := make([]ship.Ship, 1)
	if err := schema.Decode(text, &ships[0]); err != nil {
		return nil, err
	}
	if err := complete(&ships[0]); err != nil {
		return nil, err
	}
	return ships, nil
}

// complete gives a ship that was just read what its file left out, and checks it.
func complete(s *ship.Ship) error {
	if s.Slots == nil {
		s.Slots = fate.Severities()
	}
	*s = s.Normalised()
	return s.Validate()
}
