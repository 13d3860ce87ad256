// Package printing writes record sheets, cards and rules references as PDFs.
package printing

import (
	"context"
	"errors"
	"io"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// Ships prints ships.
func Ships(_ context.Context, _ io.Writer, _ []ship.Ship, _ Settings) (Report, error) {
	return Report{}, errors.ErrUnsupported
}

// Blank prints a sheet to fill in by hand.
func Blank(_ io.Writer, _ ship.Rules, _ Settings) (Report, error) {
	return Report{}, errors.ErrUnsupported
}

// Reference prints the rules on one page.
func Reference(_ io.Writer, _ ship.Rules, _ Settings) (Report, error) {
	return Report{}, errors.ErrUnsupported
}

// Encounter prints a fight as it stands.
func Encounter(_ context.Context, _ io.Writer, _ *encounter.Encounter, _ Settings) (Report, error) {
	return Report{}, errors.ErrUnsupported
}
