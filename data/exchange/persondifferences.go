package exchange

import (
	"slices"
	"strconv"

	"drydock/data/exchange/internal/describe"
	"drydock/data/ship"
)

// PersonDifferences is Differences for a person.
func PersonDifferences(known, incoming ship.Person) []Difference {
	c := comparison{found: Differences(known.StandIn(), incoming.StandIn())}
	a, b := known.RankedSkills(), incoming.RankedSkills()
	gone, added := skillsNotIn(a, b), skillsNotIn(b, a)
	for i := range max(len(gone), len(added)) {
		c.show("Skill", entryAt(gone, i), entryAt(added, i))
	}
	c.addText("Player character", yesOrNo(known.Player), yesOrNo(incoming.Player))
	c.addText("Played by", known.PlayedBy, incoming.PlayedBy)
	c.addText("Refresh", strconv.Itoa(known.RefreshInPlay()), strconv.Itoa(incoming.RefreshInPlay()))
	c.addText("Fate points", strconv.Itoa(known.FatePoints), strconv.Itoa(incoming.FatePoints))
	if len(c.found) == 0 && !known.Same(incoming) {
		c.show("Details that no sheet shows", "as they were", "changed")
	}
	return c.found
}

func skillsNotIn(skills, others []ship.RankedSkill) (rated []string) {
	for _, skill := range skills {
		if !slices.Contains(others, skill) {
			rated = append(rated, describe.Rated(skill.Label, skill.Rank))
		}
	}
	return rated
}
