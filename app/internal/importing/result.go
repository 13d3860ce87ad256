package importing

import (
	"errors"
	"slices"
	"strings"

	"drydock/data/phrase"
	"drydock/data/store"
)

// Result is what an import stored.
type Result struct {
	ships      []store.Imported
	encounters []store.EncounterRecord
	warnings   []string
}

// FirstIDs are the first ship and the first encounter that came. Either may be "".
func (r Result) FirstIDs() (shipID, encounterID string) {
	if len(r.ships) > 0 {
		shipID = r.ships[0].Ship.ID
	}
	if len(r.encounters) > 0 {
		encounterID = r.encounters[0].ID
	}
	return shipID, encounterID
}

// ChangedAnything is false where the library had it all already.
func (r Result) ChangedAnything() bool {
	return len(r.encounters) > 0 || slices.ContainsFunc(r.ships, func(s store.Imported) bool { return s.Arrival != store.Identical })
}

// Undo takes the import back, but for a replaced ship that has been edited since.
func (r Result) Undo(library *store.Store) error {
	var added []string
	for _, imported := range r.ships {
		if imported.Arrival == store.Added || imported.Arrival == store.KeptBoth {
			added = append(added, imported.Ship.ID)
		}
	}
	err := library.DeleteShips(added...)
	for _, imported := range r.ships {
		if imported.Arrival == store.Replaced { // the revision keeps this from undoing a later edit instead
			_, undoErr := library.UndoShip(imported.Ship.ID, imported.Revision)
			err = errors.Join(err, undoErr)
		}
	}
	for _, record := range r.encounters {
		err = errors.Join(err, library.DeleteEncounter(record.ID))
	}
	return err
}

const (
	longestName = 40
	mostNamed   = 3
)

// arrivalSentences say how ships came: by their names, or where they are many, by their number.
var arrivalSentences = []struct {
	arrival          store.Arrival
	named, one, many string
}{
	{store.Added, "Added {ships}.", "Added {n} ship.", "Added {n} ships."},
	{store.Replaced, "Replaced {ships}.", "Replaced {n} ship.", "Replaced {n} ships."},
	{store.KeptBoth, "Kept both versions of {ships}.", "Kept both versions of {n} ship.", "Kept both versions of {n} ships."},
	{store.Identical, "The library already has {ships}.", "The library already has {n} ship.", "The library already has {n} ships."},
}

// Summary says what happened, in a sentence for each encounter and each kind of arrival, and what was left out.
func (r Result) Summary() string {
	var sentences []string
	for _, record := range r.encounters {
		sentences = append(sentences, phrase.Fill("Added the encounter {name}.", phrase.With{"name": shortened(record.State.Name)}))
	}
	for _, kind := range arrivalSentences {
		var names []string
		for _, imported := range r.ships {
			if imported.Arrival == kind.arrival {
				names = append(names, shortened(imported.Ship.Name))
			}
		}
		if len(names) > mostNamed {
			sentences = append(sentences, phrase.Counted(len(names), kind.one, kind.many))
		} else if len(names) > 0 {
			sentences = append(sentences, phrase.Fill(kind.named, phrase.With{"ships": phrase.List(names)}))
		}
	}
	return strings.Join(append(sentences, r.warnings...), " ")
}

func shortened(name string) string {
	if letters := []rune(name); len(letters) > longestName {
		return string(letters[:longestName-1]) + "…"
	}
	return name
}
