package shipyard

import (
	_ "embed"
	"encoding/json"

	"drydock/data/ship"
)

//go:embed fleet.json
var fleet []byte

// StarterFleet is the ships that a new library is offered: legal, of both rule sets, and without ids.
func StarterFleet() []ship.Ship {
	var ships []ship.Ship
	if err := json.Unmarshal(fleet, &ships); err != nil {
		panic(err) // it is part of the program, and its test reads it
	}
	for i := range ships {
		ships[i] = ships[i].Normalised()
	}
	return ships
}
