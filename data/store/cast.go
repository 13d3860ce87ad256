package store

import (
	"database/sql"
	"time"

	"drydock/data/encounter"
)

// CastTable says which records each unfinished encounter names, and which one of those encounters holds each.
type CastTable struct{ tx *Tx }

// Role is what an encounter is to a record that it names. It is stored.
type Role string

// The roles. One that has Lost a record does not take it again by itself, whatever is undone there.
const (
	Names Role = "names"
	Holds Role = "holds"
	Lost  Role = "lost"
)

// Holder is the encounter that holds a record. Its ID is "" where none does.
type Holder struct{ ID, Name string }

// Of lists the records that an encounter names, and its role for each.
func (t CastTable) Of(encounterID string) (map[encounter.RecordID]Role, error) {
	cast := map[encounter.RecordID]Role{}
	err := t.tx.conn.each("SELECT kind, record, role FROM casts WHERE encounter = ?", func(rows *sql.Rows) error {
		var (
			id   encounter.RecordID
			role Role
		)
		err := rows.Scan(&id.Kind, &id.ID, &role)
		cast[id] = role
		return err
	}, encounterID)
	return cast, err
}

// Naming lists the encounters that name a record, its holder first.
func (t CastTable) Naming(id encounter.RecordID) ([]string, error) {
	return column[string](t.tx.conn, "SELECT encounter FROM casts WHERE kind = ? AND record = ? ORDER BY role != 'holds'", id.Kind, id.ID)
}

// HolderOf finds the encounter that holds a record.
func (t CastTable) HolderOf(id encounter.RecordID) (holder Holder, err error) {
	err = t.tx.conn.row("SELECT id, name FROM casts JOIN encounters ON id = encounter WHERE kind = ? AND record = ? AND role = 'holds'", id.Kind, id.ID).
		Scan(&holder.ID, &holder.Name)
	return holder, orElse(err, nil)
}

// Put says that an encounter names a record. It fails where a second one would hold it.
func (t CastTable) Put(encounterID string, id encounter.RecordID, role Role) error {
	return t.tx.conn.exec("INSERT INTO casts VALUES (?1, ?2, ?3, ?4) ON CONFLICT (encounter, kind, record) DO UPDATE SET role = ?4",
		encounterID, id.Kind, id.ID, role)
}

// Remove says that an encounter no longer names a record.
func (t CastTable) Remove(encounterID string, id encounter.RecordID) error {
	return t.tx.conn.exec("DELETE FROM casts WHERE encounter = ? AND kind = ? AND record = ?", encounterID, id.Kind, id.ID)
}

// Outdate gives a new revision to each encounter that names a record, since they all show it.
func (t CastTable) Outdate(id encounter.RecordID) error {
	// Most records are in no encounter, and asking costs much less than the update.
	if named, err := one[bool](t.tx.conn, "SELECT EXISTS (SELECT 1 FROM casts WHERE kind = ? AND record = ?)", id.Kind, id.ID); err != nil || !named {
		return err
	}
	return t.tx.conn.each(`UPDATE encounters SET revision = max(revision + 1, ?)
		WHERE id IN (SELECT encounter FROM casts WHERE kind = ? AND record = ?) RETURNING id, revision`, func(rows *sql.Rows) error {
		change := Change{Kind: KindEncounter}
		err := rows.Scan(&change.ID, &change.Revision)
		t.tx.note(change)
		return err
	}, time.Now().UnixNano(), id.Kind, id.ID)
}
