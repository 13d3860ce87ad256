package importing

import (
	"errors"

	"drydock/data/phrase"
	"drydock/data/store"
)

// OnlyHouse is the first set of house rules that came, where no ship or encounter did. Otherwise it is "".
func (r Result) OnlyHouse() (id string) {
	if len(r.houses) == 0 || len(r.ships)+len(r.encounters) > 0 {
		return ""
	}
	return r.houses[0].ID
}

func isNewHouse(house store.ImportedHouse) bool { return house.Arrival != store.Identical }

func (r Result) undoHouses(library *store.Store) (err error) {
	for _, house := range r.houses {
		if isNewHouse(house) {
			err = errors.Join(err, library.DeleteHouse(house.ID))
		}
	}
	return err
}

var houseSentences = map[store.Arrival]string{
	store.Added:     "Added the house rules {name}.",
	store.KeptBoth:  "Added {name}, apart from the other house rules of that name.",
	store.Identical: "The library already has the house rules {name}.",
}

func (r Result) houseSummary() (sentences []string) {
	if len(r.houses) > mostNamed {
		return []string{phrase.Numbered("{n} sets of house rules came.", len(r.houses))}
	}
	for _, house := range r.houses {
		sentences = append(sentences, phrase.Fill(houseSentences[house.Arrival], phrase.With{"name": shortened(house.Label)}))
	}
	return sentences
}
