package designer

import (
	"fmt"
	"strings"

	"drydock/data/ship"
	"drydock/data/store"
)

// counted writes "1 ship" or "2 ships".
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// describe is the line under a ship's name in a list. The default rule set goes without saying.
func describe(entry *store.ShipSummary) string {
	var facts []string
	if entry.Level != 0 {
		facts = append(facts, fmt.Sprint("Level ", entry.Level))
	}
	if set := entry.Rules.Set(); set != ship.RuleSets()[0] {
		facts = append(facts, set.Title)
	}
	if entry.Recurring {
		facts = append(facts, "Recurring")
	}
	if len(entry.Tags) > 0 {
		facts = append(facts, strings.Join(entry.Tags, ", "))
	}
	return strings.Join(facts, " · ")
}
