package store

import (
	"encoding/json"

	"drydock/data/encounter"
)

// Receipts are what an encounter's ending wrote to the library, kept so that it can be undone.
type Receipts struct {
	Ships  []ShipReceipt
	People []encounter.PersonCarry
}

// ShipReceipt is what an ending wrote to one ship, and what it wrote over.
type ShipReceipt struct {
	Written encounter.Carry `json:"written"`
	Before  encounter.Carry `json:"before"`
}

// HasEnded reports whether the state at the stored cursor has an ending.
func (t EncounterTable) HasEnded(id string) (bool, error) {
	return one[bool](t.tx.conn, "SELECT ended FROM encounters WHERE id = ?", id)
}

// Receipts reads what the encounter's ending wrote.
func (t EncounterTable) Receipts(id string) (receipts Receipts, err error) {
	var ships, people []byte
	err = t.tx.conn.row("SELECT receipts, people_receipts FROM encounters WHERE id = ?", id).Scan(&ships, &people)
	if err == nil && ships != nil {
		err = decode("ending", documentVersion, ships, &receipts.Ships)
	}
	if err == nil && people != nil {
		err = decode("ending", documentVersion, people, &receipts.People)
	}
	return receipts, err
}

// PutReceipts records what the encounter's ending wrote, and the fate points that it left for the GM's next pool.
func (t EncounterTable) PutReceipts(id string, receipts Receipts, bankedPoints int) error {
	ships, err := json.Marshal(receipts.Ships)
	if err != nil {
		return err
	}
	people, err := json.Marshal(receipts.People)
	if err != nil {
		return err
	}
	return t.tx.conn.exec("UPDATE encounters SET receipts = ?, people_receipts = ?, pool_banked = ? WHERE id = ?", ships, people, bankedPoints, id)
}

// DrawBankedPoints takes all the fate points that endings have left for the GM's next pool. Each encounter counts
// what was drawn from it, so that undoing and redoing its end cannot pay the same points again.
func (t EncounterTable) DrawBankedPoints() (int, error) {
	c := t.tx.conn
	points, err := one[int](c, "SELECT coalesce(sum(pool_banked - pool_drawn), 0) FROM encounters WHERE pool_banked > pool_drawn")
	if err != nil {
		return 0, err
	}
	stored, err := loadSettings(c)
	if err == nil && stored.Upkeep.BankedPool > 0 {
		points += stored.Upkeep.BankedPool
		stored.Upkeep.BankedPool = 0
		err = putSettings(c, stored)
	}
	if err != nil {
		return 0, err
	}
	return points, c.exec("UPDATE encounters SET pool_drawn = pool_banked WHERE pool_banked > pool_drawn")
}
