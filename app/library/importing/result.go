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
	people     []store.ImportedPerson
	houses     []store.ImportedHouse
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

// OnlyPerson is the first person who came, where no ship or encounter did. Otherwise it is "".
func (r Result) OnlyPerson() (id string) {
	if len(r.people) == 0 || len(r.ships)+len(r.encounters) > 0 {
		return ""
	}
	return r.people[0].Person.ID
}

// ChangedAnything is false where the library had it all already.
func (r Result) ChangedAnything() bool {
	return len(r.encounters) > 0 || slices.ContainsFunc(r.houses, isNewHouse) ||
		slices.ContainsFunc(r.ships, func(s store.Imported) bool { return s.Arrival != store.Identical }) ||
		slices.ContainsFunc(r.people, func(p store.ImportedPerson) bool { return p.Arrival != store.Identical && p.Arrival != store.KeptKnown })
}

// Undo takes the import back, but for a replaced ship or person that has been edited since.
func (r Result) Undo(library *store.Store) error {
	var added []string
	for _, imported := range r.ships {
		if imported.Arrival == store.Added || imported.Arrival == store.KeptBoth {
			added = append(added, imported.Ship.ID)
		}
	}
	err := errors.Join(library.DeleteShips(added...), r.undoHouses(library))
	for _, imported := range r.ships {
		if imported.Arrival == store.Replaced { // the revision keeps this from undoing a later edit instead
			_, undoErr := library.UndoShip(imported.Ship.ID, imported.Revision)
			err = errors.Join(err, undoErr)
		}
	}
	for _, imported := range r.people {
		if imported.Arrival == store.Added || imported.Arrival == store.KeptBoth {
			err = errors.Join(err, library.DeletePerson(imported.Person.ID))
		}
		if imported.Arrival == store.Replaced {
			_, undoErr := library.UndoPerson(imported.Person.ID, imported.Revision)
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

// arrivalSentences say how ships and people came: by their names, or where they are many, by their number.
var arrivalSentences = []struct {
	arrival              store.Arrival
	named, ships, people string
}{
	{store.Added, "Added {names}.", "Added {n} ships.", "Added {n} people."},
	{store.Replaced, "Replaced {names}.", "Replaced {n} ships.", "Replaced {n} people."},
	{store.KeptBoth, "Kept both versions of {names}.", "Kept both versions of {n} ships.", "Kept both versions of {n} people."},
	{store.KeptKnown, "Kept the library's {names}.", "Kept the library's {n} ships.", "Kept the library's {n} people."},
	{store.Identical, "The library already has {names}.", "The library already has {n} ships.", "The library already has {n} people."},
}

// Summary says what happened, in a sentence for each encounter and each kind of arrival, and what was left out.
func (r Result) Summary() string {
	sentences := r.houseSummary()
	for _, record := range r.encounters {
		sentences = append(sentences, phrase.Fill("Added the encounter {name}.", phrase.With{"name": shortened(record.State.Name)}))
	}
	for _, kind := range arrivalSentences {
		var ships, people []string
		for _, imported := range r.ships {
			if imported.Arrival == kind.arrival {
				ships = append(ships, shortened(imported.Ship.Name))
			}
		}
		for _, imported := range r.people {
			if imported.Arrival == kind.arrival {
				people = append(people, shortened(imported.Person.Name))
			}
		}
		sentences = slices.Concat(sentences, told(ships, kind.named, kind.ships), told(people, kind.named, kind.people))
	}
	return strings.Join(append(sentences, r.warnings...), " ")
}

func told(names []string, named, counted string) []string {
	switch {
	case len(names) == 0:
		return nil
	case len(names) > mostNamed:
		return []string{phrase.Numbered(counted, len(names))}
	}
	return []string{phrase.Fill(named, phrase.With{"names": phrase.List(names)})}
}

func shortened(name string) string {
	if letters := []rune(name); len(letters) > longestName {
		return string(letters[:longestName-1]) + "…"
	}
	return name
}
