package cli

import (
	"cmp"
	"errors"
	"slices"

	"drydock/app/library/importing"
	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

type importCommand struct {
	Files    []string         `arg:"" name:"file" help:"Files of ships, people, house rules or fights, sheet PDFs, share codes, QR pictures, or characters from Fari or Foundry."`
	Replace  bool             `help:"Let a known ship, person or set of house rules that has changed take the old one's place."`
	AddRules bool             `help:"Also add the house rules that the ships carry."`
	As       importing.Taking `placeholder:"KIND" help:"What characters from Fari or Foundry become: one of ${takings}."`
}

var arrivalLines = map[store.Arrival]string{
	store.Added:     "{name} ({id}): added",
	store.Identical: "{name} ({id}): already in the library",
	store.Replaced:  "{name} ({id}): replaced",
	store.KeptBoth:  "{name} ({id}): changed, so kept beside the old one (--replace would take its place)",
	store.KeptKnown: "{name} ({id}): changed, but left as the library has them (--replace would take their place)",
}

func (c *importCommand) Run(env *environment) error {
	all, fights, err := c.read(env)
	if err != nil {
		return errors.Join(err, errors.New("nothing was imported"))
	}
	if c.AddRules {
		all.Houses = append(all.Houses, housesOf(all.Ships)...)
	}
	var houses []store.ImportedHouse
	company := store.Company{Houses: store.HouseImport{
		Sets: all.Houses, Replace: c.Replace, Arrived: func(house store.ImportedHouse) { houses = append(houses, house) },
	}}
	if c.Replace {
		company.Choose = func(store.PersonClash) store.Arrival { return store.Replaced }
	}
	return env.withLibrary(func(library *store.Store) error {
		batch, err := importing.Gather(library, all.Ships, all.People, fights)
		if err != nil {
			return err
		}
		var encounters []store.EncounterRecord
		all.Ships, company.People = batch.Taken()
		ships, people, err := library.ImportWith(company, all.Ships, func(ship.Ship) bool { return c.Replace },
			func(ships []store.Imported, add store.EncounterAdder) (err error) {
				encounters, err = batch.StoreFights(ships, add)
				return err
			})
		if err != nil {
			return err
		}
		for _, arrived := range ships {
			outcome := phrase.Fill(arrivalLines[arrived.Arrival], phrase.With{"name": arrived.Ship.Name, "id": arrived.Ship.ID})
			if !builder.Assess(arrived.Ship).Legal() {
				outcome = phrase.Fill("{outcome}; it is illegal", phrase.With{"outcome": outcome})
			}
			env.sayf("%s", outcome)
		}
		for _, arrived := range people {
			env.sayf("%s", phrase.Fill(arrivalLines[arrived.Arrival], phrase.With{"name": arrived.Person.Name, "id": arrived.Person.ID}))
		}
		for _, record := range encounters {
			env.sayf("%s", phrase.Fill(arrivalLines[store.Added], phrase.With{"name": record.State.Name, "id": record.ID}))
		}
		env.sayHouses(library, houses, all.Ships)
		for _, advice := range batch.Advice() {
			env.warn(advice)
		}
		return nil
	})
}

// read names every file that cannot be read, so that a batch is mended in one go.
func (c *importCommand) read(env *environment) (all exchange.Document, fights []encounter.Fight, err error) {
	for _, path := range c.Files {
		document, failure := readDocument(env, path, func(document exchange.Document) (exchange.Document, error) {
			if document.Fight != nil {
				fights = append(fights, *document.Fight)
				_, _, err := tracker.Play(*document.Fight)
				return exchange.Document{}, err
			}
			if all.Houses = append(all.Houses, document.Houses...); len(document.Houses) > 0 {
				return document, nil
			}
			return env.shipsAndPeople(path, c.As)(document)
		})
		all.Ships, all.People, err = append(all.Ships, document.Ships...), append(all.People, document.People...), errors.Join(err, failure)
	}
	return all, fights, err
}

func (env *environment) readShipsAndPeople(path string, taking importing.Taking) (exchange.Document, error) {
	return readDocument(env, path, env.shipsAndPeople(path, taking))
}

// shipsAndPeople takes characters from Fari or Foundry in their usual way where taking is "", and tells what had no place.
func (env *environment) shipsAndPeople(path string, taking importing.Taking) func(exchange.Document) (exchange.Document, error) {
	return func(document exchange.Document) (exchange.Document, error) {
		if len(document.Ships)+len(document.People) == 0 {
			_, err := document.AsShips()
			return exchange.Document{}, err
		}
		if len(document.Characters) > 0 {
			document.Ships, document.People = nil, nil
		}
		for _, character := range document.Characters {
			sheet := importing.SheetOf(character)
			sheet.Taking = cmp.Or(taking, sheet.Taking)
			document.Ships, document.People = sheet.AddTo(document.Ships, document.People)
			for _, remark := range slices.Concat(sheet.Remarks(), sheet.SkillRemarks()) {
				env.warn(path + ": " + character.Person.Name + ": " + remark)
			}
		}
		return document, nil
	}
}
