package store

import (
	"database/sql"
	"encoding/json"

	"drydock/data/encounter"
)

const lastingSchema = `
-- A campaign's lasting aspects and counters. A removed one keeps its row, since Undo can bring it back.
CREATE TABLE lasting (
	id       INTEGER PRIMARY KEY,
	campaign INTEGER NOT NULL REFERENCES campaigns,
	removed  INTEGER NOT NULL,
	document BLOB NOT NULL
) STRICT;
CREATE INDEX lasting_by_campaign ON lasting (campaign, removed);

-- What an encounter's step did to them, for its Undo and Redo.
CREATE TABLE lasting_changes (
	encounter TEXT NOT NULL REFERENCES encounters,
	step      INTEGER NOT NULL,
	changes   BLOB NOT NULL,
	PRIMARY KEY (encounter, step)
) STRICT;
`

// LastingChange is a lasting aspect or counter before and after a step. From is zero for a new one, and To for one that is removed.
type LastingChange struct {
	From encounter.Lasting `json:"from,omitzero"`
	To   encounter.Lasting `json:"to,omitzero"`
}

// LastingTable is the campaigns' lasting aspects and counters.
type LastingTable struct{ tx *Tx }

// Lasting is the table of lasting aspects and counters.
func (tx *Tx) Lasting() LastingTable { return LastingTable{tx} }

// Of lists those that a campaign has, the oldest first.
func (t LastingTable) Of(campaign CampaignID) ([]encounter.Lasting, error) {
	return t.list(campaign, false)
}

// RemovedFrom lists those that it once had.
func (t LastingTable) RemovedFrom(campaign CampaignID) ([]encounter.Lasting, error) {
	return t.list(campaign, true)
}

func (t LastingTable) list(campaign CampaignID, removed bool) (all []encounter.Lasting, err error) {
	err = t.tx.conn.each("SELECT id, document FROM lasting WHERE campaign = ? AND removed = ? ORDER BY id", func(rows *sql.Rows) error {
		var (
			id       encounter.LastingID
			document []byte
			thing    encounter.Lasting
		)
		if err := rows.Scan(&id, &document); err != nil {
			return err
		}
		err := decode("lasting aspect or counter", documentVersion, document, &thing)
		thing.ID = id
		all = append(all, thing)
		return err
	}, campaign, removed)
	return all, err
}

// Put writes one, or brings it back, and returns its id. One that has no ID is new.
func (t LastingTable) Put(campaign CampaignID, thing encounter.Lasting) (encounter.LastingID, error) {
	document, err := json.Marshal(thing)
	if err != nil {
		return 0, err
	}
	return one[encounter.LastingID](t.tx.conn, "REPLACE INTO lasting VALUES (nullif(?, 0), ?, 0, ?) RETURNING id", thing.ID, campaign, document)
}

// Remove takes one from its campaign.
func (t LastingTable) Remove(id encounter.LastingID) error {
	return t.tx.conn.exec("UPDATE lasting SET removed = 1 WHERE id = ?", id)
}

// AddChanges keeps what a step did.
func (t LastingTable) AddChanges(encounterID string, step int, changes []LastingChange) error {
	document, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	return t.tx.conn.exec("REPLACE INTO lasting_changes VALUES (?, ?, ?)", encounterID, step, document)
}

// Changes reads what the steps from first to last did, in order.
func (t LastingTable) Changes(encounterID string, first, last int) (all []LastingChange, err error) {
	err = t.tx.conn.each("SELECT changes FROM lasting_changes WHERE encounter = ? AND step BETWEEN ? AND ? ORDER BY step", func(rows *sql.Rows) error {
		var (
			document []byte
			changes  []LastingChange
		)
		if err := rows.Scan(&document); err != nil {
			return err
		}
		err := decode("step", documentVersion, document, &changes)
		all = append(all, changes...)
		return err
	}, encounterID, first, last)
	return all, err
}

// DropChangesAfter forgets what the later steps did.
func (t LastingTable) DropChangesAfter(encounterID string, step int) error {
	return t.tx.conn.exec("DELETE FROM lasting_changes WHERE encounter = ? AND step > ?", encounterID, step)
}
