package desk

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"drydock/app/kit"
	"drydock/data/store"
)

// landing is what an import stored.
type landing struct {
	ships      []store.Imported
	encounters []store.EncounterRecord
}

func (l landing) firstIDs() (shipID, encounterID string) {
	if len(l.ships) > 0 {
		shipID = l.ships[0].Ship.ID
	}
	if len(l.encounters) > 0 {
		encounterID = l.encounters[0].ID
	}
	return shipID, encounterID
}

func (l landing) changedAnything() bool {
	return len(l.encounters) > 0 || slices.ContainsFunc(l.ships, func(s store.Imported) bool { return s.Arrival != store.Identical })
}

func (l landing) takeBack(library *store.Store) error {
	var added []string
	for _, imported := range l.ships {
		if imported.Arrival == store.Added || imported.Arrival == store.KeptBoth {
			added = append(added, imported.Ship.ID)
		}
	}
	err := library.DeleteShips(added...)
	for _, imported := range l.ships {
		if imported.Arrival == store.Replaced { // the revision keeps this from undoing a later edit instead
			_, undoErr := library.UndoShip(imported.Ship.ID, imported.Revision)
			err = errors.Join(err, undoErr)
		}
	}
	for _, record := range l.encounters {
		err = errors.Join(err, library.DeleteEncounter(record.ID))
	}
	return err
}

var arrivalWords = []struct {
	arrival  store.Arrival
	sentence string
}{
	{store.Added, "Added %s."},
	{store.Replaced, "Replaced %s."},
	{store.KeptBoth, "Kept both versions of %s."},
	{store.Identical, "The library already has %s."},
}

// story says what happened, in a sentence for each kind of arrival.
func (l landing) story() string {
	var sentences []string
	for _, record := range l.encounters {
		sentences = append(sentences, "Added the encounter "+kit.Shorten(record.State.Name, longestName)+".")
	}
	for _, words := range arrivalWords {
		var names []string
		for _, imported := range l.ships {
			if imported.Arrival == words.arrival {
				names = append(names, kit.Shorten(imported.Ship.Name, longestName))
			}
		}
		if len(names) > 0 {
			sentences = append(sentences, fmt.Sprintf(words.sentence, shipList(names)))
		}
	}
	return strings.Join(sentences, " ")
}

const (
	longestName = 40
	mostNamed   = 3
)

func shipList(names []string) string {
	switch last := len(names) - 1; {
	case last == 0:
		return names[0]
	case len(names) <= mostNamed:
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return fmt.Sprintf("%d ships", len(names))
}
