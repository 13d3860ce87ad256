package desk

import "drydock/data/store"

// Ships lists the library's ships.
func (d *Desk) Ships() ([]store.ShipSummary, error) {
	if ships := d.ShipsAhead; ships != nil {
		d.ShipsAhead = nil
		return ships, nil
	}
	return d.Store.Ships()
}
