package store

import "fmt"

// applicationID marks a SQLite file as a library: "DRYD".
const applicationID = 0x44525944

// schema has a script for each version. A released script is never edited: add another.
type schema []string

var migrations = schema{`
CREATE TABLE settings (
	id       INTEGER PRIMARY KEY CHECK (id = 1),
	document BLOB NOT NULL
) STRICT;

-- What the list shows is kept apart from the documents, so that listing reads few pages.
CREATE TABLE ships (
	id        TEXT PRIMARY KEY,
	name      TEXT NOT NULL,
	sort_name TEXT NOT NULL,
	search    TEXT NOT NULL,
	rules     TEXT NOT NULL,
	level     INTEGER NOT NULL,
	tags      TEXT NOT NULL,
	recurring INTEGER NOT NULL,
	damaged   INTEGER NOT NULL,
	updated   INTEGER NOT NULL,
	revision  INTEGER NOT NULL,
	step      INTEGER NOT NULL,
	deleted   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE ship_documents (
	ship     TEXT PRIMARY KEY REFERENCES ships,
	digest   BLOB NOT NULL,
	-- The id that a ship arrived with, where it was kept beside the ship that has that id.
	origin   TEXT NOT NULL DEFAULT '',
	version  INTEGER NOT NULL,
	document BLOB NOT NULL
) STRICT;
CREATE INDEX ship_digests ON ship_documents (digest);

CREATE TABLE ship_edits (
	ship      TEXT NOT NULL REFERENCES ships,
	step      INTEGER NOT NULL,
	merge_key TEXT NOT NULL,
	version   INTEGER NOT NULL,
	edit      BLOB NOT NULL,
	PRIMARY KEY (ship, step)
) STRICT;

CREATE TABLE encounters (
	id          TEXT PRIMARY KEY,
	name        TEXT NOT NULL,
	rules       TEXT NOT NULL,
	round       INTEGER NOT NULL,
	combatants  INTEGER NOT NULL,
	ended       INTEGER NOT NULL,
	updated     INTEGER NOT NULL,
	revision    INTEGER NOT NULL,
	step        INTEGER NOT NULL,
	deleted     INTEGER NOT NULL DEFAULT 0,
	-- What its ending wrote to ships, and left for the next pool; and how much of that a pool has had.
	receipts    BLOB,
	pool_banked INTEGER NOT NULL DEFAULT 0,
	pool_drawn  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE steps (
	encounter TEXT NOT NULL REFERENCES encounters,
	step      INTEGER NOT NULL,
	stamp     INTEGER NOT NULL,
	base      INTEGER CHECK (base < step),
	depth     INTEGER NOT NULL,
	version   INTEGER NOT NULL,
	log       BLOB NOT NULL,
	snapshot  BLOB NOT NULL,
	PRIMARY KEY (encounter, step)
) STRICT;
`, picturesSchema + peopleSchema + housesSchema, secretsSchema}

// secretsSchema changes no table. Its version keeps out release 2, which would show hidden aspects and drop the GM's notes.
const secretsSchema = `SELECT 1;`

// versionOf refuses a file that is not a library, or is one from a later release.
func (m schema) versionOf(l *link) (int, error) {
	id, err := one[int](l, "PRAGMA application_id")
	if err != nil {
		return 0, err
	}
	version, err := one[int](l, "PRAGMA user_version")
	switch {
	case err != nil:
		return 0, err
	case id != applicationID || version < 1:
		return 0, damagedf("the file is not a Drydock library")
	case version > len(m):
		return 0, tooNew("library", version, len(m))
	}
	return version, nil
}

// stillCurrent notices a later release having upgraded the library while it was open here.
func (m schema) stillCurrent(l *link) error {
	version, err := one[int](l, "PRAGMA user_version")
	if err == nil && version > len(m) {
		return tooNew("library", version, len(m))
	}
	return err
}

// upgrade runs the scripts after a version, within the caller's transaction.
func (m schema) upgrade(l *link, from int) error {
	for i := from; i < len(m); i++ {
		if err := l.exec(m[i]); err != nil {
			return fmt.Errorf("the library could not be brought to version %d, and is as it was: %w", i+1, err)
		}
	}
	return l.exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(m)))
}

func tooNew(what string, version, known int) error {
	return fmt.Errorf("the %s has version %d, and this release reads up to %d: %w", what, version, known, ErrTooNew)
}
