package desk

import (
	"errors"

	"drydock/data/encounter"
)

var play = func(encounter.Fight) (*encounter.Encounter, []encounter.Entry, error) {
	return nil, nil, errors.ErrUnsupported
}
