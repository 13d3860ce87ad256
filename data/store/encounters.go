package store

import (
	"database/sql"
	"fmt"
	"time"

	"github.com/google/uuid"

	"drydock/data/encounter"
	"drydock/data/ship"
)

var errNoEncounter = fmt.Errorf("no such encounter: %w", ErrNotFound)

// EncounterSummary is what the list shows of an encounter.
type EncounterSummary struct {
	ID, Name          string
	Rules             ship.Rules
	Round, Combatants int
	Ended             bool
	Updated           time.Time
}

// EncounterRecord is an encounter at its cursor. A change to it must bring the record as it was last returned.
type EncounterRecord struct {
	ID       string
	State    *encounter.Encounter
	Revision int64
	// Step is the cursor: 0 for the state in which the encounter was added.
	Step             int
	CanUndo, CanRedo bool
}

// Encounters lists the encounters, the last played first.
func (s *Store) Encounters() ([]EncounterSummary, error) {
	return s.listEncounters("deleted = 0 ORDER BY updated DESC, name COLLATE names")
}

// DeletedEncounters lists what RestoreEncounter can bring back, the last deleted first.
func (s *Store) DeletedEncounters() ([]EncounterSummary, error) {
	return s.listEncounters("deleted != 0 ORDER BY deleted DESC, name COLLATE names")
}

func (s *Store) listEncounters(which string) ([]EncounterSummary, error) {
	return read(s, func(l *link) ([]EncounterSummary, error) {
		var list []EncounterSummary
		err := l.each("SELECT id, name, rules, round, combatants, ended, updated FROM encounters WHERE "+which,
			func(rows *sql.Rows) error {
				var e EncounterSummary
				var updated int64
				err := rows.Scan(&e.ID, &e.Name, &e.Rules, &e.Round, &e.Combatants, &e.Ended, &updated)
				e.Updated = time.Unix(0, updated)
				list = append(list, e)
				return err
			})
		return list, err
	})
}

// Encounter reads an encounter as it stands.
func (s *Store) Encounter(id string) (EncounterRecord, error) {
	return read(s, func(l *link) (EncounterRecord, error) {
		record, err := loadCursor(l, id)
		if err == nil {
			record.State, err = history{l, &s.bases, id}.state(record.Step)
		}
		return record, err
	})
}

// AddEncounter stores a state as the beginning of a new encounter. An Ending that it has is not applied.
func (s *Store) AddEncounter(e *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return write(s, func(l *link) (EncounterRecord, error) { return s.addEncounter(l, e, log) })
}

// StartEncounter is AddEncounter for a fight that follows on from the last ones: the points that they
// left for the next pool go to the GMPool of the state returned.
func (s *Store) StartEncounter(e *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	return write(s, func(l *link) (EncounterRecord, error) {
		if err := checkState(e); err != nil { // before points are added to a pool that cannot be
			return EncounterRecord{}, err
		}
		e, log, err := drawBankedPool(l, e, log)
		if err != nil {
			return EncounterRecord{}, err
		}
		return s.addEncounter(l, e, log)
	})
}

// DeleteEncounter takes an encounter off the list. It is kept RetentionDays for RestoreEncounter, and what its end wrote stays.
func (s *Store) DeleteEncounter(id string) error {
	return s.markDeleted("encounters", []string{id}, time.Now().UnixNano(), errNoEncounter)
}

// RestoreEncounter brings a deleted encounter back.
func (s *Store) RestoreEncounter(id string) error {
	return s.markDeleted("encounters", []string{id}, 0, errNoEncounter)
}

func (s *Store) addEncounter(l *link, e *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
	if err := checkState(e); err != nil {
		return EncounterRecord{}, err
	}
	record, err := putCursor(l, EncounterRecord{ID: uuid.NewString(), State: e})
	if err != nil {
		return record, err
	}
	return record, history{l, &s.bases, record.ID}.add(0, e, log)
}

// loadCursor reads all of a record but its State.
func loadCursor(l *link, id string) (EncounterRecord, error) {
	record := EncounterRecord{ID: id}
	err := l.row(`SELECT revision, step, EXISTS (SELECT 1 FROM steps WHERE encounter = id AND step > encounters.step)
		FROM encounters WHERE id = ? AND deleted = 0`, id).Scan(&record.Revision, &record.Step, &record.CanRedo)
	record.CanUndo = record.Step > 0
	return record, orElse(err, errNoEncounter)
}

// putCursor writes a record's place and its entry in the list, under a new revision.
func putCursor(l *link, record EncounterRecord) (EncounterRecord, error) {
	e := record.State
	tags, search := labelColumns(e)
	err := l.exec(`INSERT INTO encounters (id, name, rules, round, combatants, ended, updated, revision, step, tags, search)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
		ON CONFLICT DO UPDATE SET name = ?2, rules = ?3, round = ?4, combatants = ?5, ended = ?6, updated = ?7,
			revision = ?8, step = ?9, tags = ?10, search = ?11`,
		record.ID, e.Name, e.Rules, e.Round, len(e.Combatants), e.Ending != nil, time.Now().UnixNano(),
		nextRevision(record.Revision), record.Step, tags, search)
	if err != nil {
		return record, err
	}
	record, err = loadCursor(l, record.ID)
	record.State = e
	return record, err
}
