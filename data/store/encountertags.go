package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// EncounterLabels are what an encounter is found by.
type EncounterLabels struct {
	Tags []string
	// Search is the ship.Fold of its name, its tags and its ships' names, a line each.
	Search string
}

// EncounterLabels has those of each of the Encounters, by id.
func (s *Store) EncounterLabels() (map[string]EncounterLabels, error) {
	return read(s, func(l *link) (map[string]EncounterLabels, error) {
		all := map[string]EncounterLabels{}
		return all, l.each("SELECT id, name, tags, search FROM encounters WHERE deleted = 0", func(rows *sql.Rows) error {
			var id, name, tags string
			var labels EncounterLabels
			if err := rows.Scan(&id, &name, &tags, &labels.Search); err != nil {
				return err
			}
			if err := json.Unmarshal([]byte(tags), &labels.Tags); err != nil {
				return unreadable("tag", err)
			}
			labels.Search = cmp.Or(labels.Search, ship.Fold(name)) // release 1 stored none
			all[id] = labels
			return nil
		})
	})
}

// labelColumns are an encounter's labels as they are stored.
func labelColumns(e *encounter.Encounter) (tags, search string) {
	words := append([]string{e.Name}, e.Tags...)
	for i := range e.Combatants {
		words = append(words, e.Combatants[i].Ship.Name)
	}
	list, _ := json.Marshal(e.Tags) // text is always JSON
	return string(list), ship.Fold(strings.Join(slices.Compact(words), "\n"))
}
