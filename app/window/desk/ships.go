package desk

import "drydock/app/library"

// Ships lists the library's ships.
func (d *Desk) Ships() ([]library.ShipSummary, error) {
	if ships := d.ShipsAhead; ships != nil {
		d.ShipsAhead = nil
		return ships, nil
	}
	return d.Library.Ships.List()
}
