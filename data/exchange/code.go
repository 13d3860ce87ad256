package exchange

import (
	"bytes"
	"fmt"

	"drydock/data/exchange/internal/sharecode"
	"drydock/data/ship"
)

// ShareCode is the whole ship, id included, as one word to paste in a chat. ReadShips reads it.
func ShareCode(s ship.Ship) (string, error) {
	file, err := fileOf(s)
	if err != nil {
		return "", err
	}
	content, err := marshal(file, compact)
	if err != nil {
		return "", err
	}
	code, err := sharecode.Pack(bytes.TrimSpace(content))
	if len(code) >= maxJSONSize {
		return "", errWouldBeTooLarge
	}
	return code, err
}

func readCodes(codes []sharecode.Code) ([]ship.Ship, error) {
	if len(codes) > maxShips {
		return nil, errTooManyShips
	}
	var found unpacker
	for i, code := range codes {
		content, err := code.Open()
		if err == nil {
			err = found.add("the share code", content, readShip)
		}
		if err != nil && len(codes) > 1 {
			err = fmt.Errorf("code %d of %d: %w", i+1, len(codes), err)
		}
		if err != nil {
			return nil, err
		}
	}
	return found.ships, nil
}
