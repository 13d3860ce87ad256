// Package online shapes a ship as a character for the programs in which groups play online.
package online

import (
	"fmt"
	"html"
	"strings"

	"drydock/data/ship"
)

// skill is a rating or a weapon, as bought.
type skill struct {
	name, use string
	rank      int
}

func skillsOf(s *ship.Ship) []skill {
	var skills []skill
	taken := names{}
	for _, spec := range s.Rules.Set().Ratings {
		skills = append(skills, skill{taken.unique(spec.Label), spec.Use, s.Ratings[spec.Key]})
	}
	for i, weapon := range s.Weapons {
		skills = append(skills, skill{taken.unique(s.WeaponName(i + 1)), "A weapon", weapon.Rating})
	}
	return skills
}

// names are those in use. Both programs keep only one of two entries with one name.
type names map[string]bool

func (n names) unique(name string) string {
	name = strings.Join(strings.Fields(name), " ")
	numbered := name
	for number := 2; n[ship.Fold(numbered)]; number++ {
		numbered = fmt.Sprintf("%s %d", name, number)
	}
	n[ship.Fold(numbered)] = true
	return numbered
}

// about is what has no place of its own in either program.
func about(s *ship.Ship) string {
	lines := []string{s.Rules.Set().Title}
	if s.Level != nil {
		lines[0] += fmt.Sprintf(", level %d", *s.Level)
	}
	if s.Damage.Wrecked {
		lines = append(lines, "Wrecked")
	}
	if len(s.Tags) > 0 {
		lines = append(lines, "Tags: "+strings.Join(s.Tags, ", "))
	}
	return strings.TrimSpace(strings.Join(append(lines, s.Notes), "\n"))
}

func aspectSlot(index int) string { return fmt.Sprintf("Aspect %d", index+1) }

var lineBreaks = strings.NewReplacer("\r\n", "<br>", "\n", "<br>", "\r", "<br>")

func asHTML(text string) string { return lineBreaks.Replace(html.EscapeString(text)) }
