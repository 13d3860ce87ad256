package store

const version1 = `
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
`
