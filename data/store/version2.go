package store

const picturesSchema = `
CREATE TABLE pictures (
	key     TEXT PRIMARY KEY,
	content BLOB NOT NULL
) STRICT;

-- A picture stays while any step in the history of a ship, a person or an encounter has it.
CREATE TABLE picture_uses (
	kind       TEXT NOT NULL,
	owner      TEXT NOT NULL,
	picture    TEXT NOT NULL REFERENCES pictures,
	first_step INTEGER NOT NULL,
	PRIMARY KEY (kind, owner, picture)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_users ON picture_uses (picture);
`

const peopleSchema = `
CREATE TABLE people (
	id        TEXT PRIMARY KEY,
	name      TEXT NOT NULL,
	summary   TEXT NOT NULL,
	revision  INTEGER NOT NULL,
	step      INTEGER NOT NULL,
	deleted   INTEGER NOT NULL DEFAULT 0,
	digest    BLOB NOT NULL,
	version   INTEGER NOT NULL,
	document  BLOB NOT NULL
) STRICT;
CREATE INDEX person_digests ON people (digest);

CREATE TABLE person_edits (
	person    TEXT NOT NULL REFERENCES people,
	step      INTEGER NOT NULL,
	merge_key TEXT NOT NULL,
	edit      BLOB NOT NULL,
	PRIMARY KEY (person, step)
) STRICT;

-- Whose copies each ship's document has. The person may be gone.
CREATE TABLE berths (
	ship   TEXT NOT NULL REFERENCES ships,
	person TEXT NOT NULL,
	PRIMARY KEY (ship, person)
) STRICT;
CREATE INDEX berths_by_person ON berths (person);

-- The last new game night or scenario, until it is undone.
CREATE TABLE beginnings (
	id       INTEGER PRIMARY KEY CHECK (id = 1),
	document BLOB NOT NULL
) STRICT;

ALTER TABLE encounters ADD COLUMN people_receipts BLOB;
ALTER TABLE encounters ADD COLUMN tags TEXT NOT NULL DEFAULT 'null';
ALTER TABLE encounters ADD COLUMN search TEXT NOT NULL DEFAULT '';
`

const housesSchema = `
CREATE TABLE houses (
	id       TEXT PRIMARY KEY,
	revision INTEGER NOT NULL,
	step     INTEGER NOT NULL,
	deleted  INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The rules as they stood after each edit. A house's step says which are in force.
CREATE TABLE house_steps (
	house     TEXT NOT NULL REFERENCES houses,
	step      INTEGER NOT NULL,
	merge_key TEXT NOT NULL,
	digest    BLOB NOT NULL,
	version   INTEGER NOT NULL,
	document  BLOB NOT NULL,
	PRIMARY KEY (house, step)
) STRICT;

-- A ship's copy of its rules has no id. It belongs to the house that has had rules with its fingerprint.
CREATE TABLE house_versions (
	fingerprint TEXT PRIMARY KEY,
	house       TEXT NOT NULL REFERENCES houses
) STRICT;

ALTER TABLE ships ADD COLUMN house TEXT NOT NULL DEFAULT '';
CREATE INDEX ships_by_house ON ships (house) WHERE house != '';
`
