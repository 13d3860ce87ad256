package encounter

import "drydock/data/ship"

// Request is what a player has asked the GM for: an Action, or to GoTo a ship or zone. With neither, it was to concede.
type Request struct {
	By      Actor        `json:"by"`
	Action  Action       `json:"action,omitzero"`
	GoTo    ID           `json:"go_to,omitempty"`
	Station ship.Station `json:"station,omitzero"`
	// RefusedIn is the round in which the GM said no, or 0. It is kept so that the player can be told.
	RefusedIn int `json:"refused_in,omitempty"`
}
