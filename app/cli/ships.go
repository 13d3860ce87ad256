package cli

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"drydock/builder"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
)

type importCommand struct {
	Ships   []string `arg:"" name:"ship" help:"Ship files, sheet PDFs, texts with share codes or pictures of QR codes."`
	Replace bool     `help:"Let a known ship that has changed take the old one's place."`
}

var arrivalLines = map[store.Arrival]string{
	store.Added:     "{ship} ({id}): added",
	store.Identical: "{ship} ({id}): already in the library",
	store.Replaced:  "{ship} ({id}): replaced",
	store.KeptBoth:  "{ship} ({id}): changed, so kept beside the old one (--replace would take its place)",
}

func (c *importCommand) Run(env *environment) error {
	ships, err := env.readShips(c.Ships...)
	if err != nil {
		return errors.Join(err, errors.New("nothing was imported"))
	}
	return env.withLibrary(func(library *store.Store) error {
		arrivals, err := library.Import(ships, func(ship.Ship) bool { return c.Replace })
		if err != nil {
			return err
		}
		for _, arrived := range arrivals {
			outcome := phrase.Fill(arrivalLines[arrived.Arrival], phrase.With{"ship": arrived.Ship.Name, "id": arrived.Ship.ID})
			if !builder.Assess(arrived.Ship).Legal() {
				outcome = phrase.Fill("{outcome}; it is illegal", phrase.With{"outcome": outcome})
			}
			env.sayf("%s", outcome)
		}
		return nil
	})
}

type listCommand struct {
	JSON bool `help:"Print JSON."`
}

type listedShip struct {
	ID    string     `json:"id"`
	Name  string     `json:"name"`
	Rules ship.Rules `json:"rules"`
	Tags  []string   `json:"tags"`
}

func (c *listCommand) Run(env *environment) error {
	return env.withLibrary(func(library *store.Store) error {
		ships, err := library.Ships()
		if err != nil {
			return err
		}
		listed, rows := []listedShip{}, [][]string{}
		for _, s := range ships {
			level := "no level"
			if s.Level != 0 {
				level = phrase.Fill("level {level}", phrase.With{"level": strconv.Itoa(s.Level)})
			}
			listed = append(listed, listedShip{s.ID, s.Name, s.Rules, append([]string{}, s.Tags...)})
			rows = append(rows, []string{s.ID, string(s.Rules), level, s.Name})
		}
		if c.JSON {
			return env.sayJSON(listed)
		}
		return env.sayTable(rows)
	})
}

type exportCommand struct {
	Ship string          `arg:"" name:"name-or-id" help:"A ship in the library."`
	As   exchange.Format `default:"json" help:"One of ${formats}."`
	Out  string          `short:"o" placeholder:"OUT" help:"Write to a file, not to standard output."`
}

func (c *exportCommand) Run(env *environment) error {
	return env.withLibrary(func(library *store.Store) error {
		ships, err := library.Ships()
		if err != nil {
			return err
		}
		id, err := findShip(ships, c.Ship)
		if err != nil {
			return err
		}
		record, err := library.Ship(id)
		if err != nil {
			return err
		}
		write := func(w io.Writer) error { return writeShipAs(w, record.Ship, c.As) }
		if c.Out == "" {
			return write(&env.out)
		}
		return env.writeFile(c.Out, write)
	})
}

// findShip tries the id, then the exact name, then the name whatever its case and accents.
func findShip(ships []store.ShipSummary, wanted string) (id string, err error) {
	folded := ship.Fold(wanted)
	for _, matches := range []func(store.ShipSummary) bool{
		func(s store.ShipSummary) bool { return s.ID == wanted },
		func(s store.ShipSummary) bool { return s.Name == wanted },
		func(s store.ShipSummary) bool { return s.SortName == folded },
	} {
		var found []string
		for _, s := range ships {
			if matches(s) {
				id = s.ID
				found = append(found, fmt.Sprintf("  %s  %s, changed %s", s.ID, oneLine(s.Name), s.Updated.Format("2 Jan 2006 15:04")))
			}
		}
		if len(found) > 1 {
			return "", fmt.Errorf("%d ships are called %q; export one by its id:\n%s", len(found), wanted, strings.Join(found, "\n"))
		}
		if len(found) == 1 {
			return id, nil
		}
	}
	return "", fmt.Errorf("the library has no ship with the name or id %q; drydock list shows them all", wanted)
}
