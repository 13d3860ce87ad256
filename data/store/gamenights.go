package store

import (
	"time"

	"drydock/data/ship"
)

// GameNight is what a new game night or scenario does to people and recurring ships.
type GameNight struct {
	Kind   ship.Beginning `json:"beginning"`
	At     time.Time      `json:"at"`
	People []PersonChange `json:"people,omitempty"`
	Ships  []ShipChange   `json:"ships,omitempty"`
}

// PersonChange is a person before and after.
type PersonChange struct {
	From ship.Person `json:"from"`
	To   ship.Person `json:"to"`
}

// ShipChange is a ship before and after.
type ShipChange struct {
	From ship.Ship `json:"from"`
	To   ship.Ship `json:"to"`
}

// GameNightTable has the last game night, until it is undone.
type GameNightTable struct{ tx *Tx }

// Last reads the last game night. Its Kind is "" where there is none.
func (t GameNightTable) Last() (night GameNight, err error) {
	packed, err := one[[]byte](t.tx.conn, "SELECT document FROM last_game_night")
	if err != nil {
		return night, orElse(err, nil)
	}
	document, err := standalone.unpack("game night", packed)
	if err == nil {
		err = decode("game night", documentVersion, document, &night)
	}
	return night, err
}

// Put replaces the last game night.
func (t GameNightTable) Put(night GameNight) error {
	packed, err := standalone.pack(night)
	if err != nil {
		return err
	}
	return t.tx.conn.exec("REPLACE INTO last_game_night VALUES (1, ?)", packed)
}

// Clear forgets the last game night.
func (t GameNightTable) Clear() error { return t.tx.conn.exec("DELETE FROM last_game_night") }
