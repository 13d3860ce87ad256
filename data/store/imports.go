package store

import (
	"database/sql"

	"drydock/data/encounter"
	"drydock/data/ship"
)

const importsSchema = `
-- The ids and hashes of the fight files that each encounter came from.
CREATE TABLE fight_files (
	key       TEXT NOT NULL,
	encounter TEXT NOT NULL REFERENCES encounters,
	UNIQUE (key, encounter)
) STRICT;
CREATE INDEX fight_files_by_encounter ON fight_files (encounter);

-- The aspects that play has given to somebody or taken away, which an update leaves as they are.
CREATE TABLE played_aspects (
	kind   TEXT NOT NULL,
	record TEXT NOT NULL,
	member INTEGER NOT NULL,
	aspect TEXT NOT NULL,
	PRIMARY KEY (kind, record, member, aspect)
) STRICT, WITHOUT ROWID;
`

// ImportTable has what it takes to judge a file that comes back.
type ImportTable struct{ tx *Tx }

// Imports is the table of what imports remember.
func (tx *Tx) Imports() ImportTable { return ImportTable{tx} }

// LinkFight notes that an encounter came from the fight file with that key.
func (t ImportTable) LinkFight(key, encounterID string) error {
	return t.tx.conn.exec("INSERT OR IGNORE INTO fight_files VALUES (?, ?)", key, encounterID)
}

// EncountersFrom lists the encounters that came from the fight file with that key, the newest first, without the deleted.
func (t ImportTable) EncountersFrom(key string) ([]string, error) {
	return column[string](t.tx.conn, `SELECT encounter FROM fight_files JOIN encounters ON id = encounter
		WHERE key = ? AND deleted = 0 ORDER BY fight_files.rowid DESC`, key)
}

// HasEncounter reports whether an encounter has that id, even a deleted one.
func (t ImportTable) HasEncounter(id string) (bool, error) {
	return one[bool](t.tx.conn, "SELECT EXISTS (SELECT 1 FROM encounters WHERE id = ?)", id)
}

// NotePlayedAspects remembers the aspects that changes give or take away.
func (t ImportTable) NotePlayedAspects(changes []encounter.Change) error {
	for _, change := range changes {
		for _, aspect := range ship.AspectsPlayed(change.From, change.To) {
			of := change.Subject
			if err := t.tx.conn.exec("REPLACE INTO played_aspects VALUES (?, ?, ?, ?)", of.Kind, of.ID, of.Member, aspect); err != nil {
				return err
			}
		}
	}
	return nil
}

// PlayedAspects reads those of one record.
func (t ImportTable) PlayedAspects(id encounter.RecordID) (ship.PlayedAspects, error) {
	played := ship.PlayedAspects{}
	err := t.tx.conn.each("SELECT member, aspect FROM played_aspects WHERE kind = ? AND record = ?", func(rows *sql.Rows) error {
		var (
			member ship.CrewID
			aspect string
		)
		err := rows.Scan(&member, &aspect)
		played[member] = append(played[member], aspect)
		return err
	}, id.Kind, id.ID)
	return played, err
}

// Forget removes a deleted entry for good, as if it had never come.
func (t ImportTable) Forget(kind Kind, id string) error {
	const longAgo = 1
	if err := t.tx.conn.exec("UPDATE "+string(kind)+" SET deleted = ? WHERE id = ? AND deleted != 0", longAgo, id); err != nil {
		return err
	}
	return purge(t.tx.conn, longAgo)
}
