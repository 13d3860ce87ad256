package store

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"drydock/data/fate"
	"drydock/data/ship"
)

// fingerprint is one for all sets that are the Same, and "" without house rules.
// It is stored, so it names its parts itself and must go on giving what it gives.
func fingerprint(set *ship.RuleSet) string {
	if set == nil || set.House == nil {
		return ""
	}
	sum := sha256.New()
	part := func(values ...any) { _, _ = fmt.Fprintf(sum, "%q\n", values) } // a hash takes every write
	part(set.Key, set.Title, fmt.Sprint(set.BasePoints, set.PointsPerLevel, set.StuntCost, set.FreeStunts,
		set.MinRating, set.MaxRating, set.MinLevel, set.MaxLevel, set.MinAspects, set.MaxAspects,
		set.Absorbs(fate.Mild), set.Absorbs(fate.Moderate), set.Absorbs(fate.Severe)))
	for _, key := range set.KnownRatings() {
		part("rating", key, set.Label(key), fmt.Sprint(set.IsOff(key)))
	}
	for _, track := range set.TrackSpecs {
		part("track", track.Key, track.Label, fmt.Sprint(track.Length), track.Counts, track.Before)
	}
	for _, key := range set.Skills {
		part("skill", key, set.SkillLabel(key))
	}
	for _, key := range set.Posts {
		part("post", key, set.PostLabel(key))
	}
	return hex.EncodeToString(sum.Sum(nil)[:16])
}

// claimVersion makes ships with the record's rules its own. An edit that only passes through
// another house's rules, as when a copy is renamed, must not seize that one's ships.
func claimVersion(l *link, record HouseRecord, seize bool) error {
	return l.exec(`INSERT INTO house_versions VALUES (?1, ?2) ON CONFLICT DO UPDATE SET house = ?2
		WHERE ?3 OR house IN (SELECT id FROM houses WHERE deleted != 0)`, fingerprint(record.Set), record.ID, seize)
}

// HouseOf finds the library's house that has, or once had, a ship's rules. Without one it gives ErrNotFound.
func (s *Store) HouseOf(set *ship.RuleSet) (HouseRecord, error) {
	return read(s, func(l *link) (HouseRecord, error) {
		houses, err := liveHouses(l)
		if err != nil {
			return HouseRecord{}, err
		}
		for _, record := range houses {
			if record.Set.Same(set) {
				return record, nil
			}
		}
		id, err := one[string](l, "SELECT house FROM house_versions WHERE fingerprint = ?", fingerprint(set))
		if err != nil {
			return HouseRecord{}, orElse(err, errNoHouse)
		}
		return liveHouse(l, id)
	})
}

// ShipsUnder reads the ships that have any version of a house's rules, by name.
func (s *Store) ShipsUnder(houseID string) ([]ShipRecord, error) {
	return read(s, func(l *link) ([]ShipRecord, error) {
		ids, err := column[string](l, `SELECT id FROM ships WHERE house != '' AND deleted = 0
			AND house IN (SELECT fingerprint FROM house_versions WHERE house_versions.house = ?) ORDER BY name COLLATE names`, houseID)
		records := make([]ShipRecord, len(ids))
		for i := 0; err == nil && i < len(ids); i++ {
			records[i], err = loadShip(l, ids[i])
		}
		return records, err
	})
}

// SupersedeHouse deletes a house, and hands its ships to another as ones with an earlier version of it.
func (s *Store) SupersedeHouse(oldID, newID string) error {
	return s.change(func(l *link) error {
		_, oldErr := liveHouse(l, oldID)
		if _, err := liveHouse(l, newID); cmp.Or(oldErr, err) != nil {
			return cmp.Or(oldErr, err)
		}
		return l.exec("UPDATE house_versions SET house = ? WHERE house = ?; UPDATE houses SET deleted = ? WHERE id = ?",
			newID, oldID, time.Now().UnixNano(), oldID)
	})
}

// SaveShips is SaveShip for all of the records or none, each as an undo step of its own ship.
func (s *Store) SaveShips(edited []ShipRecord) ([]ShipRecord, error) {
	return write(s, func(l *link) ([]ShipRecord, error) {
		saved := make([]ShipRecord, len(edited))
		for i, next := range edited {
			valid, err := storable(next.Ship)
			if err == nil {
				saved[i], err = saveShip(l, valid[0], next.Revision, "")
			}
			if err != nil {
				return nil, err
			}
		}
		return saved, nil
	})
}
