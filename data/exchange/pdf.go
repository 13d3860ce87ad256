package exchange

import (
	"errors"
	"fmt"
	"io"

	"drydock/data/exchange/internal/attachment"
	"drydock/data/exchange/internal/typed"
	"drydock/data/ship"
)

const (
	payloadName    = "drydock-ships.json"
	payloadOpening = `{"format":"drydock-ships"`
)

var errNoShips = errors.New("the PDF carries no ships: only a filled-in sheet saved by Drydock does, " +
	"and not once it has been printed to a new PDF or given a password")

// PDFPayload is the file that a PDF attaches so that ReadShips can restore its ships.
func PDFPayload(ships []ship.Ship) (name string, content []byte, err error) {
	if len(ships) > maxShips {
		return "", nil, errTooManyShips
	}
	files := make([]*shipFile, len(ships))
	for i, s := range ships {
		if files[i], err = fileOf(s); err != nil {
			return "", nil, fmt.Errorf("ship %d: %w", i+1, err)
		}
	}
	content, err = marshal(struct {
		typed.Header
		Ships []*shipFile `json:"ships"`
	}{fleetHeader, files}, compact)
	if err != nil {
		return "", nil, fmt.Errorf("one PDF cannot carry all of these ships: %w", err)
	}
	return payloadName, content, nil
}

func readPDF(r io.Reader) ([]ship.Ship, error) {
	pdf, err := io.ReadAll(io.LimitReader(r, maxPDFSize+1))
	if err != nil {
		return nil, err
	}
	if len(pdf) > maxPDFSize {
		return nil, fmt.Errorf("the PDF is too large: the limit is %d MB", maxPDFSize/megabyte)
	}
	var found unpacker
	err = attachment.Each(pdf, payloadOpening, func(payload io.Reader) error {
		return found.add("the PDF's attachment", payload, decodeFleet)
	})
	switch {
	case err != nil:
		return nil, err
	case len(found.ships) == 0:
		return nil, errNoShips
	}
	return found.ships, nil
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
	if err := schema.Decode(text, &body); err != nil {
		return nil, err
	}
	for i := range body.Ships {
		if err := complete(&body.Ships[i]); err != nil {
			return nil, fmt.Errorf("ship %d: %w", i+1, err)
		}
	}
	return body.Ships, nil
}
