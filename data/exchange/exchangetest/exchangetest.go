// Package exchangetest reads files for tests that know what kind they hold.
package exchangetest

import (
	"io"

	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/ship"
)

// ReadShips reads a file that should hold ships.
func ReadShips(r io.Reader) ([]ship.Ship, error) {
	document, err := exchange.Read(r)
	if err != nil {
		return nil, err
	}
	return document.AsShips()
}

// ReadFight reads a file that should hold a fight.
func ReadFight(r io.Reader) (encounter.Fight, error) {
	document, err := exchange.Read(r)
	if err != nil {
		return encounter.Fight{}, err
	}
	return document.AsFight()
}
