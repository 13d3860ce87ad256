package encounter

import (
	"encoding/json"

	"drydock/data/internal/plainjson"
	"drydock/data/ship"
)

// Character is a person on foot, as a fight file has them. As aboard, the key of their id is "person".
type Character struct {
	ship.Person
	// ShipScale gives them a weapon that can harm ships.
	ShipScale bool `json:"ship_scale,omitempty"`
}

type characterJSON struct {
	ship.Person
	PersonID  string `json:"person,omitempty"`
	ShipScale bool   `json:"ship_scale,omitempty"`
}

// MarshalJSON writes the person's id under the key "person".
func (c Character) MarshalJSON() ([]byte, error) {
	written := characterJSON{c.Person, c.ID, c.ShipScale}
	written.ID = ""
	return plainjson.Marshal(&written)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (c *Character) UnmarshalJSON(text []byte) error {
	var written characterJSON
	err := json.Unmarshal(text, &written)
	*c = Character{written.Person, written.ShipScale}
	c.ID = written.PersonID
	return err
}
