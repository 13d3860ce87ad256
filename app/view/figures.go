package view

import (
	"strings"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
)

// Separator parts the facts on one line.
const Separator = " · "

// Numbers is what a combatant rolls, in one line. Unusable ratings are left out.
func Numbers(c *encounter.Combatant) string {
	var parts []string
	add := func(label string, value int) { parts = append(parts, rated(label, value)) }
	if c.IsPerson() {
		skills, _ := builder.OnFoot(*c.Person)
		for _, skill := range skills {
			add(skill.Label, skill.Bonus.Total())
		}
		return strings.Join(parts, Separator)
	}
	for _, value := range builder.InPlay(&c.Ship) {
		switch {
		case !value.Usable():
		case c.RuleSet().CrewRollSkills:
			add(value.Label, value.Bought)
		default:
			add(value.Label, value.Bonus.Total())
		}
	}
	return strings.Join(parts, Separator)
}

func skillsOf(set *ship.RuleSet, member *ship.Person) string {
	var parts []string
	for _, skill := range member.AllSkills() {
		parts = append(parts, rated(set.SkillLabel(skill), member.Rank(skill)))
	}
	return strings.Join(parts, Separator)
}

func rated(label string, value int) string { return label + "\u00a0" + fate.Signed(value) }

// Itemised is "+3 (Thrust +4, Ada -1)", or "Thrust +4" for a single term.
func Itemised(bonus fate.Bonus) string {
	if len(bonus) <= 1 {
		return bonus.String()
	}
	return phrase.Fill("{total} ({terms})", phrase.With{"total": fate.Signed(bonus.Total()), "terms": bonus.String()})
}

// Chance is how likely one outcome is.
type Chance struct {
	Outcome fate.Outcome
	Share   float64
}

func chancesOf(odds fate.Odds) []Chance {
	share := func(ways int) float64 { return float64(ways) / float64(odds.Of) }
	return []Chance{{fate.Fail, share(odds.Fail)}, {fate.Tie, share(odds.Tie)}, {fate.Success, share(odds.Success)}, {fate.Style, share(odds.Style)}}
}

// chanceLabel is the one figure that a roll is judged by: "succeeds 62%", or "harms 38%" where weapon or armour make a difference.
func chanceLabel(e *encounter.Encounter, roll *encounter.Roll) string {
	odds, chance := roll.Odds(), tracker.Chance(e, roll)
	message := "harms {share}"
	if chance == float64(odds.Success+odds.Style)/float64(odds.Of) {
		message = "succeeds {share}"
	}
	return phrase.Fill(message, phrase.With{"share": phrase.Percent(chance)})
}

var outcomeLabels = map[fate.Outcome]string{
	fate.Fail: "Fails", fate.Tie: "Tie", fate.Success: "Succeeds", fate.Style: "Succeeds with style",
}
