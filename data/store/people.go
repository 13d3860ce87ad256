package store

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"drydock/data/ship"
)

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

var errNoPerson = fmt.Errorf("no such person: %w", ErrNotFound)

// PersonRecord is a person as stored. A change to it must name its Revision.
type PersonRecord struct {
	Person           ship.Person
	Revision         int64
	CanUndo, CanRedo bool

	step    int
	deleted bool
}

// Person reads one person.
func (s *Store) Person(id string) (PersonRecord, error) {
	return read(s, func(l *link) (PersonRecord, error) { return livePerson(l, id) })
}

// AddPerson stores a person under a new id.
func (s *Store) AddPerson(p ship.Person) (PersonRecord, error) {
	p.ID = uuid.NewString()
	return write(s, func(l *link) (PersonRecord, error) { return putPerson(l, PersonRecord{Person: p}) })
}

// DeletePerson takes a person off the list, to be kept RetentionDays for RestorePerson. Ships keep their copies.
func (s *Store) DeletePerson(id string) error {
	return s.markDeleted("people", []string{id}, time.Now().UnixNano(), errNoPerson)
}

// RestorePerson brings a deleted person back, to their ships too.
func (s *Store) RestorePerson(id string) error {
	return s.change(func(l *link) error {
		if _, err := one[string](l, "UPDATE people SET deleted = 0 WHERE id = ? RETURNING id", id); err != nil {
			return orElse(err, errNoPerson)
		}
		return reseat(l, id)
	})
}

// personContent is a person without their id, and the digest that both finds their like and proves them whole.
func personContent(p ship.Person) (document, digest []byte) {
	p.ID = ""
	document, _ = json.Marshal(p.Normalised()) // a person holds nothing that JSON cannot
	return document, digestOf(document)
}

// loadPerson reads a person, even a deleted one.
func loadPerson(l *link, id string) (PersonRecord, error) {
	var (
		record           PersonRecord
		version          int
		digest, document []byte
	)
	err := l.row(`SELECT revision, step, deleted != 0, EXISTS (SELECT 1 FROM person_edits WHERE person = id AND step > people.step),
		version, digest, document FROM people WHERE id = ?`, id).
		Scan(&record.Revision, &record.step, &record.deleted, &record.CanRedo, &version, &digest, &document)
	if err != nil {
		return record, orElse(err, errNoPerson)
	}
	err = decodeWhole("person", version, digest, document, &record.Person)
	if err == nil {
		err = fillPictures(l, record.Person.Pictures())
	}
	record.Person.ID, record.CanUndo = id, record.step > 0
	return record, err
}

func livePerson(l *link, id string) (PersonRecord, error) {
	record, err := loadPerson(l, id)
	if err == nil && record.deleted {
		err = errNoPerson
	}
	return record, err
}

// putPerson writes a record under a new revision, and onto every ship that has a copy. It leaves history to the caller.
func putPerson(l *link, record PersonRecord) (PersonRecord, error) {
	p := record.Person.Normalised()
	if err := p.Validate(); err != nil {
		return record, err
	}
	summary, err := json.Marshal(summarise(p))
	if err != nil {
		return record, err
	}
	document, digest := personContent(p)
	err = l.exec(`INSERT INTO people (id, name, summary, revision, step, digest, version, document) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
		ON CONFLICT DO UPDATE SET name = ?2, summary = ?3, revision = ?4, step = ?5, digest = ?6, version = ?7, document = ?8`,
		p.ID, p.Name, string(summary), nextRevision(record.Revision), record.step, digest, documentVersion, document)
	if err == nil {
		err = pictureOwner{"people", p.ID}.keep(l, record.step, p.Pictures())
	}
	if err == nil {
		err = reseat(l, p.ID)
	}
	if err != nil {
		return record, err
	}
	return loadPerson(l, p.ID)
}

func checkPeople(l *link) error {
	if _, err := listPeople(l, "true"); err != nil {
		return err
	}
	if _, err := lastBegun(l); err != nil {
		return err
	}
	ids, err := column[string](l, "SELECT id FROM people")
	for i := 0; err == nil && i < len(ids); i++ {
		var last int
		if _, err = loadPerson(l, ids[i]); err == nil {
			last, err = one[int](l, "SELECT coalesce(max(step), 0) FROM person_edits WHERE person = ?", ids[i])
		}
		for step := 1; err == nil && step <= last; step++ {
			_, _, err = loadPersonEdit(l, ids[i], step)
		}
	}
	return err
}
