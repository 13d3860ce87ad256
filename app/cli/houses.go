package cli

import (
	"errors"
	"fmt"
	"slices"

	"drydock/builder/shipyard"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
)

type housesCommand struct {
	JSON bool `help:"Print JSON."`
}

type listedHouse struct {
	ID    string     `json:"id"`
	Name  string     `json:"name"`
	Rules ship.Rules `json:"rules"`
}

func (c *housesCommand) Run(env *environment) error {
	return env.withLibrary(func(library *store.Store) error {
		houses, err := library.Houses()
		if err != nil {
			return err
		}
		listed, rows := []listedHouse{}, [][]string{}
		for _, house := range houses {
			listed = append(listed, listedHouse{house.ID, house.Set.Title, house.Set.Key})
			rows = append(rows, []string{house.ID, string(house.Set.Key), house.Label})
		}
		if c.JSON {
			return env.sayJSON(listed)
		}
		return env.sayTable(rows)
	})
}

var houseArrivalLines = map[store.Arrival]string{
	store.Added:     "House rules {name} ({id}): added",
	store.Identical: "House rules {name} ({id}): already in the library",
	store.Replaced:  "House rules {name} ({id}): replaced; ships keep their own copies",
	store.KeptBoth:  "House rules {name} ({id}): kept apart from others of that name",
}

// sayHouses tells how house rules came, and of those that only the ships have.
func (env *environment) sayHouses(library *store.Store, houses []store.ImportedHouse, ships []ship.Ship) {
	for _, arrived := range houses {
		env.sayf("%s", phrase.Fill(houseArrivalLines[arrived.Arrival], phrase.With{"name": arrived.Set.Title, "id": arrived.ID}))
	}
	lacking, _ := library.LackingHouses(housesOf(ships)) // only a hint, and the import is already stored
	for _, set := range lacking {
		env.sayf("%s", phrase.Fill("House rules {name}: not in the library (--add-rules would add them)", phrase.With{"name": set.Title}))
	}
}

// housesOf lists each different set of house rules that the ships carry.
func housesOf(ships []ship.Ship) (sets []*ship.RuleSet) {
	for i := range ships {
		if set := ships[i].RuleSet(); set.House != nil && !slices.ContainsFunc(sets, set.Same) {
			sets = append(sets, set)
		}
	}
	return sets
}

// houseNamed reads a file that has house rules, or finds them in the library or among the ready-made ones.
func (env *environment) houseNamed(wanted string) (set *ship.RuleSet, err error) {
	if isFile(wanted) {
		return readDocument(env, wanted, exchange.Document.AsHouse)
	}
	if env.hasLibrary() {
		err = env.withLibrary(func(library *store.Store) error {
			found, err := find(library, wanted, houseEntry)
			if errors.Is(err, unknownName(wanted)) {
				return nil
			} else if err != nil {
				return err
			}
			record, err := library.House(found.id)
			set = record.Set
			return err
		})
	}
	if set != nil || err != nil {
		return set, err
	}
	for _, ready := range shipyard.ReadyHouses() {
		if ship.Fold(ready.Title) == ship.Fold(wanted) {
			return ready, nil
		}
	}
	return nil, fmt.Errorf("%q is neither a file nor the name of house rules; drydock houses lists the library's", wanted)
}
