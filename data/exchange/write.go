package exchange

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"drydock/data/exchange/internal/typed"
	"drydock/data/ship"
)

// Format is a way to write a ship.
type Format string

// The formats. Drydock reads them all back; the last two are for programs that play online.
const (
	JSON    Format = "json"
	Code    Format = "code"
	Fari    Format = "fari"
	Foundry Format = "foundry"
)

var formats = map[Format]struct{ label, extension string }{
	JSON:    {"Ship file", ".ship.json"},
	Code:    {"Share code", ".ship.txt"},
	Fari:    {"Fari", ".fari.json"},
	Foundry: {"Foundry (Fate Core Official)", ".foundry.json"},
}

// Formats lists every format, the usual one first.
func Formats() []Format { return []Format{JSON, Code, Fari, Foundry} }

// Extension is how a file's name ends, with its leading dot.
func (f Format) Extension() string { return formats[f].extension }

// Label is the format's name as shown.
func (f Format) Label() string { return formats[f].label }

// WriteShip writes a ship, or nothing at all where it is not valid. A ship that has no id is given none.
func WriteShip(w io.Writer, s ship.Ship, format Format) error {
	return writeWhole(w, func() ([]byte, error) { return render(s, format) })
}

// writeWhole writes nothing unless all of the content can be made.
func writeWhole(w io.Writer, content func() ([]byte, error)) error {
	if w == nil {
		return errNoStream
	}
	whole, err := content()
	if err == nil {
		_, err = w.Write(whole)
	}
	return err
}

func unknownFormat(format Format) error {
	return fmt.Errorf("unknown format %q; it is one of %v", format, Formats())
}

func render(s ship.Ship, format Format) ([]byte, error) {
	file, err := fileOf(s)
	if err != nil {
		return nil, err
	}
	switch format {
	case JSON:
		return marshalShip(file)
	case Code:
		code, err := ShareCode(s)
		return []byte(code + "\n"), err
	case Fari, Foundry:
		return shipForOnline(s, format)
	}
	return nil, unknownFormat(format)
}

type shipFile struct {
	typed.Header
	ship.Ship
}

func fileOf(s ship.Ship) (*shipFile, error) {
	s = s.Normalised().WithoutCrewIDs()
	return &shipFile{headerFor(s), s}, s.Validate()
}

const (
	compact  = ""
	indented = "  "
)

var errWouldBeTooLarge = fmt.Errorf("it would be too large to read back; the limit is %d MB", maxJSONSize/megabyte)

func marshal(document any, indent string) ([]byte, error) {
	content, err := encode(document, indent)
	if len(content) > maxJSONSize {
		return nil, errWouldBeTooLarge
	}
	return content, err
}

func encode(document any, indent string) ([]byte, error) {
	var content bytes.Buffer
	encoder := json.NewEncoder(&content)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	if err := encoder.Encode(document); err != nil {
		return nil, err
	}
	return content.Bytes(), nil
}
