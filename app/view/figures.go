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
	Label   string
	Share   float64
}

func chancesOf(odds fate.Odds) []Chance {
	chance := func(outcome fate.Outcome, message string, ways int) Chance {
		share := float64(ways) / float64(odds.Of)
		return Chance{outcome, phrase.Fill(message, phrase.With{"share": phrase.Percent(share)}), share}
	}
	return []Chance{
		chance(fate.Fail, "fail {share}", odds.Fail), chance(fate.Tie, "tie {share}", odds.Tie),
		chance(fate.Success, "succeed {share}", odds.Success), chance(fate.Style, "style {share}", odds.Style),
	}
}

// harmLabel is "" unless weapon or armour make the chance of harm differ from that of success.
func harmLabel(e *encounter.Encounter, roll *encounter.Roll) string {
	odds, chance := roll.Odds(), tracker.Chance(e, roll)
	if chance == float64(odds.Success+odds.Style)/float64(odds.Of) {
		return ""
	}
	return phrase.Fill("harms {share}", phrase.With{"share": phrase.Percent(chance)})
}

var outcomeLabels = map[fate.Outcome]string{
	fate.Fail: "Fails", fate.Tie: "Tie", fate.Success: "Succeeds", fate.Style: "Succeeds with style",
}
