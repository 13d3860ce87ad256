package exchange

import (
	"fmt"
	"io"

	"drydock/data/ship"
)

var (
	errTooManyShips    = fmt.Errorf("there are too many ships; the limit is %d at once", maxShips)
	errUnpacksTooLarge = fmt.Errorf("it unpacks to too much; the limit is %d MB", maxJSONSize/megabyte)
)

// unpacker gathers ships from the packed parts of one file, which share one limit on size.
type unpacker struct {
	ships []ship.Ship
	// size counts all that was unpacked, and pictures the part of it that they take.
	size, pictures int
	seen           map[string]bool
}

// add reads a part, unless it repeats an earlier one, as a code does that is quoted in a reply.
func (u *unpacker) add(part io.Reader, read func(text []byte) ([]ship.Ship, error)) error {
	text, err := io.ReadAll(io.LimitReader(part, int64(maxPayloadSize-u.size+1)))
	if err != nil {
		return fmt.Errorf("the packed ship is damaged: %w", err)
	}
	u.size, u.pictures = u.size+len(text), u.pictures+pictureBytes(text)
	if u.size-u.pictures > maxJSONSize || u.size > maxPayloadSize {
		return errUnpacksTooLarge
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
		return fmt.Errorf("in the packed ship: %w", err)
	}
	if u.ships = append(u.ships, ships...); len(u.ships) > maxShips {
		return errTooManyShips
	}
	return nil
}
