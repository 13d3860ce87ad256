package cli

import (
	"cmp"
	"errors"
	"slices"

	"drydock/app/library"
	"drydock/builder"
	"drydock/data/exchange"
	"drydock/data/phrase"
)

type importCommand struct {
	Files    []string         `arg:"" name:"file" help:"Files of ships, people, house rules or fights, sheet PDFs, share codes, QR pictures, or characters from Fari or Foundry."`
	Replace  bool             `help:"Let a known ship, person or set of house rules that has changed take the old one's place."`
	AddRules bool             `help:"Also add the house rules that the ships carry."`
	As       library.ImportAs `placeholder:"KIND" help:"What characters from Fari or Foundry become: one of ${takings}."`
}

var outcomeLines = map[library.Outcome]string{
	library.Added:        "{name} ({id}): added",
	library.Identical:    "{name} ({id}): already in the library",
	library.Replaced:     "{name} ({id}): replaced",
	library.KeptBoth:     "{name} ({id}): changed, so kept beside the old one (--replace would take its place)",
	library.KeptExisting: "{name} ({id}): changed, but left as the library has them (--replace would take their place)",
}

func (c *importCommand) Run(env *environment) error {
	batch, err := c.read(env)
	if err != nil {
		return errors.Join(err, errors.New("nothing was imported"))
	}
	if c.AddRules {
		batch.AddHousesOfShips()
	}
	var choose library.Chooser
	if c.Replace {
		choose = library.ReplaceAll
	}
	return env.withLibrary(func(lib *library.Library) error {
		result, err := lib.Import(batch, choose)
		if err != nil {
			return err
		}
		for _, imported := range result.Ships {
			line := outcomeLine(imported.Outcome, imported.Name, imported.ID)
			if !builder.Assess(imported.Value).Legal() {
				line = phrase.Fill("{outcome}; it is illegal", phrase.With{"outcome": line})
			}
			env.sayf("%s", line)
		}
		for _, imported := range result.People {
			env.sayf("%s", outcomeLine(imported.Outcome, imported.Name, imported.ID))
		}
		for _, record := range result.Encounters {
			env.sayf("%s", outcomeLine(library.Added, record.State.Name, record.ID))
		}
		env.sayHouses(lib, result)
		for _, advice := range batch.Advice() {
			env.warn(advice)
		}
		return nil
	})
}

func outcomeLine(outcome library.Outcome, name, id string) string {
	return phrase.Fill(outcomeLines[outcome], phrase.With{"name": name, "id": id})
}

// read names every file that cannot be read, so that a batch is mended in one go.
func (c *importCommand) read(env *environment) (batch library.Batch, err error) {
	for _, path := range c.Files {
		_, failure := readDocument(env, path, func(document exchange.Document) (_ exchange.Document, err error) {
			if document.Fight == nil && len(document.Houses) == 0 {
				if document, err = env.shipsAndPeople(path, c.As)(document); err != nil {
					return document, err
				}
				document.Characters = nil // they are among its ships and people by now
			}
			return document, batch.Add(path, document)
		})
		err = errors.Join(err, failure)
	}
	return batch, err
}

func (env *environment) readShipsAndPeople(path string, as library.ImportAs) (exchange.Document, error) {
	return readDocument(env, path, env.shipsAndPeople(path, as))
}

// shipsAndPeople takes characters from Fari or Foundry in their usual way where as is "", and tells what had no place.
func (env *environment) shipsAndPeople(path string, as library.ImportAs) func(exchange.Document) (exchange.Document, error) {
	return func(document exchange.Document) (exchange.Document, error) {
		if len(document.Ships)+len(document.People) == 0 {
			_, err := document.AsShips()
			return exchange.Document{}, err
		}
		if len(document.Characters) > 0 {
			document.Ships, document.People = nil, nil
		}
		for _, character := range document.Characters {
			foreign := library.ForeignCharacterOf(character)
			foreign.As = cmp.Or(as, foreign.As)
			document.Ships, document.People = foreign.AddTo(document.Ships, document.People)
			for _, remark := range slices.Concat(foreign.Remarks(), foreign.SkillRemarks()) {
				env.warn(path + ": " + character.Person.Name + ": " + remark)
			}
		}
		return document, nil
	}
}
