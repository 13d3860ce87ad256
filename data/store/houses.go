package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"drydock/data/phrase"
	"drydock/data/ship"
)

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

var errNoHouse = fmt.Errorf("no such house rules: %w", ErrNotFound)

// HouseRecord is a set of house rules as stored. A change to it must name its Revision.
type HouseRecord struct {
	ID string
	// Set is what the rules come to. While they are being edited they may contradict themselves.
	Set *ship.RuleSet
	// Label is the name, with a number where an older set has that name too.
	Label            string
	Revision         int64
	CanUndo, CanRedo bool

	step     int
	mergeKey string
}

// Playable reports whether ships can be built under the rules as they stand.
func (r HouseRecord) Playable() bool { return r.Set != nil && r.Set.House.Check(r.Set.Key) == nil }

// Houses lists the library's house rules by name.
func (s *Store) Houses() ([]HouseRecord, error) {
	houses, err := read(s, liveHouses)
	slices.SortStableFunc(houses, func(a, b HouseRecord) int { return ship.CompareNames(a.Label, b.Label) })
	return houses, err
}

// DeletedHouses lists what RestoreHouse can bring back, the last deleted first.
func (s *Store) DeletedHouses() ([]HouseRecord, error) {
	return read(s, func(l *link) ([]HouseRecord, error) { return listHouses(l, "deleted != 0 ORDER BY deleted DESC") })
}

// House reads one set of house rules.
func (s *Store) House(id string) (HouseRecord, error) {
	return read(s, func(l *link) (HouseRecord, error) { return liveHouse(l, id) })
}

// AddHouse stores house rules, unless the library has the same already. Others of that name stay as they are.
func (s *Store) AddHouse(set *ship.RuleSet) (ImportedHouse, error) {
	return write(s, func(l *link) (added ImportedHouse, err error) {
		err = HouseImport{Sets: []*ship.RuleSet{set}, Arrived: func(house ImportedHouse) { added = house }}.store(l)
		return added, err
	})
}

// DeleteHouse takes house rules off the list, to be kept RetentionDays for RestoreHouse. Ships keep their copies.
func (s *Store) DeleteHouse(id string) error {
	return s.markDeleted("houses", []string{id}, time.Now().UnixNano(), errNoHouse)
}

// RestoreHouse brings deleted house rules back.
func (s *Store) RestoreHouse(id string) error {
	return s.change(func(l *link) error {
		if err := l.exec("UPDATE houses SET deleted = 0 WHERE id = ?", id); err != nil {
			return err
		}
		record, err := liveHouse(l, id)
		if err != nil {
			return err
		}
		return claimVersion(l, record, true)
	})
}

// Namesake reports whether other rules have this set's name, whatever its case and accents.
func (r HouseRecord) Namesake(other *ship.RuleSet) bool {
	return r.Set != nil && other != nil && ship.Fold(r.Set.Title) == ship.Fold(other.Title)
}

// liveHouses are in the order of their arrival, so that a newcomer never changes another's label.
func liveHouses(l *link) ([]HouseRecord, error) { return listHouses(l, "deleted = 0 ORDER BY rowid") }

func liveHouse(l *link, id string) (HouseRecord, error) {
	houses, err := liveHouses(l) // its label depends on the others
	if at := slices.IndexFunc(houses, func(r HouseRecord) bool { return r.ID == id }); at >= 0 {
		return houses[at], err
	}
	return HouseRecord{}, cmp.Or(err, errNoHouse)
}

func listHouses(l *link, which string) ([]HouseRecord, error) {
	ids, err := column[string](l, "SELECT id FROM houses WHERE "+which)
	if err != nil {
		return nil, err
	}
	houses, labels := make([]HouseRecord, len(ids)), houseLabels{}
	for i, id := range ids {
		if houses[i], err = loadHouse(l, id); err != nil {
			return nil, err
		}
		houses[i].Label = labels.take(houses[i].Set)
	}
	return houses, nil
}

// houseLabels are those in use, folded, each with the highest number that has been put after it.
type houseLabels map[string]int

func (taken houseLabels) take(set *ship.RuleSet) string {
	name := houseName(set)
	label, key := name, ship.Fold(name)
	for taken[ship.Fold(label)] > 0 {
		taken[key]++
		label = phrase.Fill("{name} ({number})", phrase.With{"name": name, "number": strconv.Itoa(taken[key])})
	}
	taken[ship.Fold(label)] = 1
	return label
}

func houseName(set *ship.RuleSet) string {
	return cmp.Or(strings.TrimSpace(set.Title), "Unnamed rules")
}

// loadHouse leaves out the label, which depends on all the others.
func loadHouse(l *link, id string) (record HouseRecord, err error) {
	err = l.row(`SELECT id, revision, step, step > 0, EXISTS (SELECT 1 FROM house_steps WHERE house = id AND step > houses.step)
		FROM houses WHERE id = ?`, id).Scan(&record.ID, &record.Revision, &record.step, &record.CanUndo, &record.CanRedo)
	if err == nil {
		record.Set, record.mergeKey, err = loadHouseStep(l, id, record.step)
	}
	return record, err
}

func loadHouseStep(l *link, id string, step int) (set *ship.RuleSet, mergeKey string, err error) {
	var (
		version          int
		digest, document []byte
		rules            ship.HouseRules
	)
	err = l.row("SELECT merge_key, version, digest, document FROM house_steps WHERE house = ? AND step = ?", id, step).
		Scan(&mergeKey, &version, &digest, &document)
	if err != nil {
		return nil, "", orElse(err, damagedf("an edit of some house rules is missing"))
	}
	if err := decodeWhole("set of house rules", version, digest, document, &rules); err != nil {
		return nil, "", err
	}
	return rules.Set(), mergeKey, nil
}

func putHouseStep(l *link, record HouseRecord) error {
	document, err := json.Marshal(record.Set.HouseRules())
	if err != nil {
		return err
	}
	return l.exec("REPLACE INTO house_steps VALUES (?, ?, ?, ?, ?, ?)", record.ID, record.step, record.mergeKey, digestOf(document), documentVersion, document)
}

// moveHouse puts the record's step in force, under a new revision. What it returns has no label.
func moveHouse(l *link, record HouseRecord) (HouseRecord, error) {
	err := l.exec("UPDATE houses SET step = ?, revision = ? WHERE id = ?", record.step, nextRevision(record.Revision), record.ID)
	if err == nil {
		record, err = loadHouse(l, record.ID)
	}
	if err != nil {
		return record, err
	}
	return record, claimVersion(l, record, false)
}

func checkHouses(l *link) error {
	houses, err := listHouses(l, "true")
	for i := 0; err == nil && i < len(houses); i++ {
		var last int
		last, err = one[int](l, "SELECT max(step) FROM house_steps WHERE house = ?", houses[i].ID)
		for step := 0; err == nil && step <= last; step++ {
			_, _, err = loadHouseStep(l, houses[i].ID, step)
		}
	}
	return err
}
