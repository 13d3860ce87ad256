package store

import (
	"database/sql"

	"drydock/data/encounter"
)

const eveningTables = `
-- Where each encounter stands in the GM's own order.
ALTER TABLE encounters ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
UPDATE encounters SET place = ranked.place
	FROM (SELECT id, row_number() OVER (ORDER BY updated, id) AS place FROM encounters) AS ranked WHERE ranked.id = encounters.id;
CREATE INDEX encounters_in_order ON encounters (place);
CREATE INDEX unfinished_encounters_in_order ON encounters (place) WHERE NOT ended AND deleted = 0;

-- The encounter to which the players went on from an ending.
CREATE TABLE sequels (
	ended  TEXT PRIMARY KEY REFERENCES encounters ON DELETE CASCADE,
	sequel TEXT NOT NULL REFERENCES encounters ON DELETE CASCADE,
	step   INTEGER NOT NULL,
	points INTEGER NOT NULL
) STRICT;
CREATE INDEX sequels_by_sequel ON sequels (sequel);

-- The ships and people that were added to the library from an ending.
CREATE TABLE kept (
	encounter TEXT NOT NULL REFERENCES encounters ON DELETE CASCADE,
	combatant INTEGER NOT NULL,
	crew      INTEGER NOT NULL,
	kind      TEXT NOT NULL,
	record    TEXT NOT NULL,
	revision  INTEGER NOT NULL,
	PRIMARY KEY (encounter, combatant, crew)
) STRICT;
`

// Sequel is the going on from one encounter's ending to another encounter.
type Sequel struct {
	EndedID, ID string
	// Step is the sequel's step that brought the players in. It is 0 where the sequel was made for them.
	Step int
	// Points are those that the step drew for the GM's pool.
	Points int
}

// Kept is a ship or a person that became one of the library's after an encounter had ended.
type Kept struct {
	// Actor is where they were in that encounter. Revision is the one with which they were added.
	Actor    encounter.Actor
	Record   encounter.RecordID
	Revision int64
}

// SequelTable is what came of each ending.
type SequelTable struct{ tx *Tx }

// Sequels is the table of what came of each ending.
func (tx *Tx) Sequels() SequelTable { return SequelTable{tx} }

// After finds where an ending went on to. The ID is "" where there is no such encounter, or it is deleted.
func (t SequelTable) After(endedID string) (Sequel, error) { return t.find("sequels.ended", endedID) }

// Into finds the latest going on to an encounter.
func (t SequelTable) Into(id string) (Sequel, error) { return t.find("sequel", id) }

func (t SequelTable) find(column, id string) (s Sequel, err error) {
	err = t.tx.conn.row(`SELECT sequels.ended, sequel, sequels.step, points FROM sequels JOIN encounters ON id = sequel
		WHERE deleted = 0 AND `+column+` = ? ORDER BY sequels.step DESC`, id).Scan(&s.EndedID, &s.ID, &s.Step, &s.Points)
	if err != nil {
		return Sequel{}, orElse(err, nil)
	}
	return s, nil
}

// Put replaces an ending's sequel.
func (t SequelTable) Put(s Sequel) error {
	return t.tx.conn.exec("REPLACE INTO sequels VALUES (?, ?, ?, ?)", s.EndedID, s.ID, s.Step, s.Points)
}

// DropAfter forgets each going on that an encounter's later steps made. The points that those drew are owed again.
func (t SequelTable) DropAfter(id string, step int) error {
	for {
		s, err := t.Into(id)
		if err != nil || s.ID == "" || s.Step <= step {
			return err
		}
		if err := t.drop(s); err != nil {
			return err
		}
	}
}

func (t SequelTable) drop(s Sequel) error {
	c := t.tx.conn
	own, err := one[int](c, "SELECT min(pool_drawn, ?) FROM encounters WHERE id = ?", s.Points, s.EndedID)
	if err == nil {
		err = c.exec("UPDATE encounters SET pool_drawn = pool_drawn - ? WHERE id = ?", own, s.EndedID)
	}
	if err == nil && s.Points > own {
		err = changeUpkeep(c, func(u *upkeep) { u.BankedPool += s.Points - own })
	}
	if err != nil {
		return err
	}
	return c.exec("DELETE FROM sequels WHERE ended = ?", s.EndedID)
}

// KeptFrom lists what was added to the library from an ending.
func (t SequelTable) KeptFrom(endedID string) (all []Kept, err error) {
	err = t.tx.conn.each("SELECT combatant, crew, kind, record, revision FROM kept WHERE encounter = ? ORDER BY combatant, crew", func(rows *sql.Rows) error {
		var k Kept
		err := rows.Scan(&k.Actor.Who, &k.Actor.Crew, &k.Record.Kind, &k.Record.ID, &k.Revision)
		all = append(all, k)
		return err
	}, endedID)
	return all, err
}

// Keep notes a ship or a person that was added from an ending.
func (t SequelTable) Keep(endedID string, k Kept) error {
	return t.tx.conn.exec("REPLACE INTO kept VALUES (?, ?, ?, ?, ?, ?)", endedID, k.Actor.Who, k.Actor.Crew, k.Record.Kind, k.Record.ID, k.Revision)
}

// Forget drops that note.
func (t SequelTable) Forget(endedID string, actor encounter.Actor) error {
	return t.tx.conn.exec("DELETE FROM kept WHERE encounter = ? AND combatant = ? AND crew = ?", endedID, actor.Who, actor.Crew)
}

// Discard removes a deleted entry for good, as if it had never been added.
func (t entryTable) Discard(id string) error {
	const longAgo = 1
	if err := t.setDeleted([]string{id}, longAgo); err != nil {
		return err
	}
	return purge(t.tx.conn, longAgo)
}
