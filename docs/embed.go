// Package docs is the manual. The pages of rules are built into the program, to be at hand at the table.
package docs

import (
	"embed"

	"drydock/data/ship"
)

//go:embed *.md
var manual embed.FS

func page(name string) string {
	text, _ := manual.ReadFile(name) // a test holds that each page is there
	return string(text)
}

// RulePage is a page of rules, in Markdown with no tables.
type RulePage struct {
	Title string
	// Rules is "" for the page that holds under every rule set.
	Rules    ship.Rules
	Markdown string
}

// RulePages lists the page of each rule set, and then Fate Core's.
func RulePages() []RulePage {
	return []RulePage{
		{ship.Phased.Set().Title, ship.Phased, page("space-combat.md")},
		{ship.Opera.Set().Title, ship.Opera, page("space-opera.md")},
		{"Fate Core", "", page("fate-core.md")},
	}
}
