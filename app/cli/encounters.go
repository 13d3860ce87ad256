package cli

import (
	"drydock/app/library"
	"drydock/data/encounter"
)

type encountersCommand struct {
	JSON bool `help:"Print JSON."`
}

type listedEncounter struct {
	ID       string          `json:"id"`
	Name     string          `json:"name"`
	State    encounter.Stage `json:"state"`
	Practice bool            `json:"practice,omitempty"`
}

func (c *encountersCommand) Run(env *environment) error {
	return env.withLibrary(func(lib *library.Library) error {
		encounters, err := lib.Encounters.List()
		if err != nil {
			return err
		}
		listed, rows := []listedEncounter{}, [][]string{}
		for _, e := range encounters {
			state := string(e.Stage)
			if e.Practice {
				state += ", practice"
			}
			listed = append(listed, listedEncounter{e.ID, e.Name, e.Stage, e.Practice})
			rows = append(rows, []string{e.ID, state, e.Name})
		}
		if c.JSON {
			return env.sayJSON(listed)
		}
		return env.sayTable(rows)
	})
}
