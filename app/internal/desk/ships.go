package desk

import (
	"sync"

	"drydock/data/store"
)

// ShipsAhead returns the reading that the next call of Ships will want, for another goroutine to begin.
func (d *Desk) ShipsAhead() (read func()) {
	once := sync.OnceValues(d.Store.Ships)
	d.shipsAhead = once
	return func() { _, _ = once() } // Ships gets the result
}

// Ships lists the library's ships.
func (d *Desk) Ships() ([]store.ShipSummary, error) {
	read := d.Store.Ships
	if d.shipsAhead != nil {
		read, d.shipsAhead = d.shipsAhead, nil
	}
	return read()
}
