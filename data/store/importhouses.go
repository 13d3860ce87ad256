package store

import (
	"cmp"
	"errors"
	"slices"

	"github.com/google/uuid"

	"drydock/data/ship"
)

// ImportedHouse is a set of house rules as it now is in the library, and how it came there.
type ImportedHouse struct {
	HouseRecord
	Arrival Arrival
}

// HouseImport is the house rules of an import.
type HouseImport struct {
	Sets []*ship.RuleSet
	// Replace lets a set take the place of the only other of its name, as an edit that can be undone.
	Replace bool
	// Arrived, unless nil, hears what became of each. It must not use the store.
	Arrived func(ImportedHouse)
}

func (h HouseImport) store(l *link) error {
	if len(h.Sets) == 0 {
		return nil
	}
	index, err := indexHouses(l)
	if err != nil {
		return err
	}
	for _, set := range h.Sets {
		arrived, err := importHouse(l, index, set, h.Replace)
		if err != nil {
			return err
		}
		if h.Arrived != nil {
			h.Arrived(arrived)
		}
	}
	return nil
}

// LackingHouses are those of the sets for which HouseOf would find nothing.
func (s *Store) LackingHouses(sets []*ship.RuleSet) ([]*ship.RuleSet, error) {
	if len(sets) == 0 {
		return nil, nil
	}
	return read(s, func(l *link) (lacking []*ship.RuleSet, err error) {
		index, err := indexHouses(l)
		for i := 0; err == nil && i < len(sets); i++ {
			var onceHad bool
			onceHad, err = one[bool](l, `SELECT EXISTS (SELECT 1 FROM house_versions JOIN houses ON id = house
				WHERE fingerprint = ? AND deleted = 0)`, fingerprint(sets[i]))
			if !onceHad && index.find(sets[i]) == nil {
				lacking = append(lacking, sets[i])
			}
		}
		return lacking, err
	})
}

// houseIndex is the library's houses, read once for a whole import.
type houseIndex struct {
	byFingerprint, byName map[string][]*HouseRecord
	labels                houseLabels
}

func indexHouses(l *link) (houseIndex, error) {
	index := houseIndex{map[string][]*HouseRecord{}, map[string][]*HouseRecord{}, houseLabels{}}
	houses, err := liveHouses(l)
	for i := range houses {
		index.add(&houses[i])
	}
	return index, err
}

// add also gives the record its label.
func (x houseIndex) add(record *HouseRecord) {
	record.Label = x.labels.take(record.Set)
	name := ship.Fold(record.Set.Title)
	x.byName[name] = append(x.byName[name], record)
	x.addVersion(record)
}

func (x houseIndex) addVersion(record *HouseRecord) {
	key := fingerprint(record.Set)
	x.byFingerprint[key] = append(x.byFingerprint[key], record)
}

// find is the house that has just those rules, or nil.
func (x houseIndex) find(set *ship.RuleSet) *HouseRecord {
	likely := x.byFingerprint[fingerprint(set)]
	if at := slices.IndexFunc(likely, func(r *HouseRecord) bool { return r.Set.Same(set) }); at >= 0 {
		return likely[at]
	}
	return nil
}

// importHouse replaces a namesake only where there is no doubt which is meant.
func importHouse(l *link, index houseIndex, set *ship.RuleSet, replace bool) (ImportedHouse, error) {
	if set == nil || set.House == nil {
		return ImportedHouse{}, errors.New("there are no house rules to store")
	}
	if known := index.find(set); known != nil {
		return ImportedHouse{*known, Identical}, nil
	}
	namesakes := index.byName[ship.Fold(set.Title)]
	if replace && len(namesakes) == 1 && namesakes[0].Set.Key == set.Key {
		return replaceHouse(l, index, namesakes[0], set)
	}
	added := HouseRecord{ID: uuid.NewString(), Set: set}
	if err := l.exec("INSERT INTO houses (id, revision, step) VALUES (?, 0, 0)", added.ID); err != nil {
		return ImportedHouse{}, err
	}
	if err := cmp.Or(putHouseStep(l, added), claimVersion(l, added, true)); err != nil {
		return ImportedHouse{}, err
	}
	added, err := moveHouse(l, added)
	if err != nil {
		return ImportedHouse{}, err
	}
	if index.add(&added); len(namesakes) > 0 {
		return ImportedHouse{added, KeptBoth}, nil
	}
	return ImportedHouse{added, Added}, nil
}

func replaceHouse(l *link, index houseIndex, known *HouseRecord, set *ship.RuleSet) (ImportedHouse, error) {
	edited, err := saveHouseEdit(l, *known, set, "")
	if err != nil {
		return ImportedHouse{}, err
	}
	if edited.Label = known.Label; known.Label == houseName(known.Set) {
		edited.Label = houseName(set) // it may be spelt in another case
	}
	*known = edited
	index.addVersion(known)
	return ImportedHouse{edited, Replaced}, nil
}
