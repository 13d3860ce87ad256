package store

import (
	"database/sql"
	"time"

	"drydock/data/ship"
)

// GameNight is what a new game night or scenario does to people and recurring ships.
type GameNight struct {
	Kind   ship.NightKind `json:"beginning"`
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

// NumberedNight is a game night as a campaign counts them, from 1.
type NumberedNight struct {
	Number int
	Kind   ship.NightKind
	At     time.Time
}

// GameNightTable is one campaign's game nights. Of the last one it has all that changed, until that is undone.
type GameNightTable struct {
	tx       *Tx
	campaign CampaignID
}

// Current is the number of the latest game night, and 0 before the first.
func (t GameNightTable) Current() (int, error) {
	return one[int](t.tx.conn, "SELECT coalesce(max(number), 0) FROM game_nights WHERE campaign = "+campaignOrOpen("?"), t.campaign)
}

// List lists the game nights in their order.
func (t GameNightTable) List() (nights []NumberedNight, err error) {
	err = t.tx.conn.each("SELECT number, kind, began FROM game_nights WHERE campaign = "+campaignOrOpen("?")+" ORDER BY number", func(rows *sql.Rows) error {
		var (
			night NumberedNight
			began int64
		)
		err := rows.Scan(&night.Number, &night.Kind, &began)
		night.At = time.Unix(0, began)
		nights = append(nights, night)
		return err
	}, t.campaign)
	return nights, err
}

// Last reads what the last game night changed. Its Kind is "" where there is nothing to undo.
func (t GameNightTable) Last() (night GameNight, err error) {
	packed, err := one[[]byte](t.tx.conn, "SELECT last_night FROM campaigns WHERE last_night IS NOT NULL AND id = "+campaignOrOpen("?"), t.campaign)
	if err != nil {
		return night, orElse(err, nil)
	}
	document, err := standalone.unpack("game night", packed)
	if err == nil {
		err = decode("game night", documentVersion, document, &night)
	}
	return night, err
}

// Add stores a game night under the next number.
func (t GameNightTable) Add(night GameNight) error {
	packed, err := standalone.pack(night)
	if err == nil {
		err = t.number(night)
	}
	if err != nil {
		return err
	}
	return t.tx.conn.exec("UPDATE campaigns SET last_night = ? WHERE id = "+campaignOrOpen("?"), packed, t.campaign)
}

func (t GameNightTable) number(night GameNight) error {
	current, err := t.Current()
	if err != nil {
		return err
	}
	return t.tx.conn.exec("INSERT INTO game_nights VALUES ("+campaignOrOpen("?")+", ?, ?, ?)", t.campaign, current+1, night.Kind, night.At.UnixNano())
}

// RemoveLast forgets the last game night, and frees its number.
func (t GameNightTable) RemoveLast() error {
	current, err := t.Current()
	if err == nil {
		err = t.tx.conn.exec("DELETE FROM game_nights WHERE campaign = "+campaignOrOpen("?")+" AND number = ?", t.campaign, current)
	}
	if err != nil {
		return err
	}
	return t.tx.conn.exec("UPDATE campaigns SET last_night = NULL WHERE id = "+campaignOrOpen("?"), t.campaign)
}

// numberLastGameNight makes the one game night that release 2 remembered the campaign's first.
func numberLastGameNight(c *conn) error {
	nights := (&Tx{conn: c}).GameNights(OpenCampaign)
	if night, _ := nights.Last(); night.Kind != "" { // a damaged one stays damaged
		return nights.number(night)
	}
	return nil
}
