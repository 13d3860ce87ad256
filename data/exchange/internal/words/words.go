// Package words puts the parts of a ship into plain text.
package words

import (
	"strings"

	"drydock/data/fate"
	"drydock/data/internal/wording"
	"drydock/data/ship"
)

// Stunt is what the rules give for a stunt, then its own text.
func Stunt(stunt ship.Stunt) string { return strings.TrimSpace(stunt.Effect() + " " + stunt.Text) }

// Crew describes a crew entry: "Ada (Pilot): Pilot +3, player character, 3 fate points".
func Crew(s *ship.Ship, member *ship.Crew) string {
	who := s.StationLabel(member.Station())
	switch {
	case member.Post == "":
		who = member.Label()
	case member.Named():
		who = member.Name + " (" + who + ")"
	}
	var facts []string
	if member.Vacant {
		facts = append(facts, "vacant")
	}
	for _, skill := range member.ListedSkills() {
		facts = append(facts, skill.Label()+" "+fate.Signed(member.Skills[skill]))
	}
	if member.IsPlayer() {
		facts = append(facts, "player character")
	}
	if member.FatePoints != 0 {
		facts = append(facts, wording.FatePoints(member.FatePoints))
	}
	if len(facts) == 0 {
		return who
	}
	return who + ": " + strings.Join(facts, ", ")
}
