package exchange

import (
	"fmt"
	"io"

	"drydock/data/ship"
)

var errTooManyShips = fmt.Errorf("there are too many ships; the limit is %d at once", maxShips)

// unpacker gathers ships from the packed parts of one file, which share one limit on size.
type unpacker struct {
	ships []ship.Ship
	size  int
	seen  map[string]bool
}

// add reads a part, unless it repeats an earlier one, as a code does that is quoted in a reply.
func (u *unpacker) add(what string, part io.Reader, read func(text []byte) ([]ship.Ship, error)) error {
	text, err := io.ReadAll(io.LimitReader(part, int64(maxJSONSize-u.size+1)))
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", what, err)
	}
	if u.size += len(text); u.size > maxJSONSize {
		return fmt.Errorf("%s unpacks to too much; the limit is %d MB", what, maxJSONSize/megabyte)
	}
	if u.seen[string(text)] {
		return nil
	}
	if u.seen == nil {
		u.seen = map[string]bool{}
	}
	u.seen[string(text)] = true
	ships, err := read(text)
	if err != nil {
		return fmt.Errorf("in %s: %w", what, err)
	}
	if u.ships = append(u.ships, ships...); len(u.ships) > maxShips {
		return errTooManyShips
	}
	return nil
}
