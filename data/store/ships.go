package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"drydock/data/ship"
)

var errNoShip = fmt.Errorf("no such ship: %w", ErrNotFound)

// ShipRecord is a ship as stored. A change to it must name its Revision.
type ShipRecord struct {
	Ship             ship.Ship
	Revision         int64
	CanUndo, CanRedo bool

	step    int
	updated int64
	deleted bool
}

// Ship reads one ship.
func (s *Store) Ship(id string) (ShipRecord, error) {
	return read(s, func(l *link) (ShipRecord, error) { return liveShip(l, id) })
}

// AddShips stores all of the ships or none, each under a new id.
func (s *Store) AddShips(ships ...ship.Ship) ([]ShipRecord, error) {
	ships, err := storable(ships...)
	if err != nil {
		return nil, err
	}
	return write(s, func(l *link) ([]ShipRecord, error) {
		records := make([]ShipRecord, len(ships))
		for i, added := range ships {
			added.ID = uuid.NewString()
			if records[i], err = putShip(l, ShipRecord{Ship: added}); err != nil {
				return nil, err
			}
		}
		return records, nil
	})
}

// DeleteShips takes ships off the list. They are kept RetentionDays, history and all, for RestoreShips.
func (s *Store) DeleteShips(ids ...string) error {
	return s.markDeleted("ships", ids, time.Now().UnixNano(), errNoShip)
}

// RestoreShips brings deleted ships back.
func (s *Store) RestoreShips(ids ...string) error { return s.markDeleted("ships", ids, 0, errNoShip) }

func (s *Store) markDeleted(table string, ids []string, when int64, missing error) error {
	return s.change(func(l *link) error {
		for _, id := range ids {
			if _, err := one[string](l, "UPDATE "+table+" SET deleted = ? WHERE id = ? RETURNING id", when, id); err != nil {
				return orElse(err, missing)
			}
		}
		return nil
	})
}

// content is a ship without its id, and the digest that both finds its like and proves it whole.
func content(s ship.Ship) (document, digest []byte) {
	s.ID = ""
	document, _ = json.Marshal(s) // a ship holds nothing that JSON cannot
	return document, digestOf(document)
}

func sameContent(a, b ship.Ship) bool {
	_, first := content(a)
	_, second := content(b)
	return bytes.Equal(first, second)
}

// loadShip reads a ship, even a deleted one.
func loadShip(l *link, id string) (ShipRecord, error) {
	var (
		record           ShipRecord
		version          int
		digest, document []byte
	)
	err := l.row(`SELECT revision, step, updated, deleted != 0,
			EXISTS (SELECT 1 FROM ship_edits WHERE ship = id AND step > ships.step), version, digest, document
		FROM ships JOIN ship_documents ON ship = id WHERE id = ?`, id).
		Scan(&record.Revision, &record.step, &record.updated, &record.deleted, &record.CanRedo, &version, &digest, &document)
	if err != nil {
		return record, orElse(err, errNoShip)
	}
	err = decodeWhole("ship", version, digest, document, &record.Ship)
	record.Ship.ID, record.CanUndo = id, record.step > 0
	if err == nil {
		err = fillPictures(l, record.Ship.Pictures())
	}
	return record, err
}

func liveShip(l *link, id string) (ShipRecord, error) {
	record, err := loadShip(l, id)
	if err == nil && record.deleted {
		err = errNoShip
	}
	return record, err
}

// putShip writes a record under a new revision, and leaves its history to the caller.
func putShip(l *link, record ShipRecord) (ShipRecord, error) {
	var err error
	if record.Ship, err = withPeople(l, record.Ship); err != nil {
		return record, err
	}
	record.Revision, record.updated = nextRevision(record.Revision), time.Now().UnixNano()
	if err := putSummary(l, record); err != nil {
		return record, err
	}
	if err := (pictureOwner{"ships", record.Ship.ID}).keep(l, record.step, record.Ship.Pictures()); err != nil {
		return record, err
	}
	if err := fillPictures(l, record.Ship.Pictures()); err != nil { // what undo brings back has only its key
		return record, err
	}
	document, digest := content(record.Ship)
	err = l.exec(`INSERT INTO ship_documents (ship, digest, version, document) VALUES (?1, ?2, ?3, ?4)
		ON CONFLICT DO UPDATE SET digest = ?2, version = ?3, document = ?4`,
		record.Ship.ID, digest, documentVersion, document)
	if err == nil {
		err = putBerths(l, record.Ship)
	}
	if err != nil {
		return record, err
	}
	return loadShip(l, record.Ship.ID)
}
