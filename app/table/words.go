package table

import (
	"fmt"
	"slices"
	"strings"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

const separator = " · "

func lower(text string) string { return strings.ToLower(text) }

func sideColour(e *encounter.Encounter, side encounter.Side) kit.Colour {
	if side == "" {
		return kit.Muted
	}
	return kit.SideColour(slices.Index(e.Sides, side))
}

func colourOf(e *encounter.Encounter, who encounter.ID) kit.Colour {
	if c := e.Combatant(who); c != nil {
		return sideColour(e, c.Side)
	}
	return kit.Muted
}

// percent never rounds a possible thing to 0 or an uncertain one to 100.
func percent(share float64) string {
	switch {
	case share > 0 && share < 0.005:
		return "<1%"
	case share >= 0.995 && share < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

type chance struct {
	outcome fate.Outcome
	label   string
	share   float64
}

func chancesOf(odds fate.Odds) []chance {
	of := float64(odds.Of)
	return []chance{
		{fate.Fail, "fail", float64(odds.Fail) / of}, {fate.Tie, "tie", float64(odds.Tie) / of},
		{fate.Success, "succeed", float64(odds.Success) / of}, {fate.Style, "style", float64(odds.Style) / of},
	}
}

func oddsLine(odds fate.Odds) string {
	var parts []string
	for _, c := range chancesOf(odds) {
		parts = append(parts, c.label+" "+percent(c.share))
	}
	return strings.Join(parts, separator)
}

var outcomeWords = map[fate.Outcome]string{
	fate.Fail: "Fails", fate.Tie: "Tie", fate.Success: "Succeeds", fate.Style: "Succeeds with style",
}

// itemised is "+3 (Thrust +4, Ada -1)", or "Thrust +4" for a single term.
func itemised(bonus fate.Bonus) string {
	if len(bonus) <= 1 {
		return bonus.String()
	}
	return fate.Signed(bonus.Total()) + " (" + bonus.String() + ")"
}

// numbers is what a combatant rolls, in one line. Unusable ratings are left out.
func numbers(c *encounter.Combatant) string {
	var parts []string
	if c.OnFoot {
		person := &c.Ship.Crew[0]
		for _, skill := range person.ListedSkills() {
			parts = append(parts, skill.Label()+"\u00a0"+fate.Signed(person.Skills[skill]))
		}
		return strings.Join(parts, separator)
	}
	ownSkills := c.Ship.RuleSet().CrewRollSkills
	for _, value := range builder.InPlay(&c.Ship) {
		if rolls := value.Bonus.Total(); value.Usable() {
			if ownSkills {
				rolls = value.Bought
			}
			parts = append(parts, value.Label+"\u00a0"+fate.Signed(rolls))
		}
	}
	return strings.Join(parts, separator)
}

type badge struct {
	colour kit.Colour
	text   string
}

// conditions are the badges that everybody may see.
func conditions(c *encounter.Combatant) []badge {
	var badges []badge
	if c.Left != "" {
		badges = append(badges, badge{kit.Muted, string(c.Left)})
	}
	for _, track := range c.Tracks {
		if track.Out {
			badges = append(badges, badge{kit.Bad, tracker.OutLabel(c, track.Key)})
		}
	}
	for _, flag := range []struct {
		set  bool
		text string
	}{
		{c.CannotDodge, "cannot dodge"}, {len(c.Braced) > 0, "full defence"},
		{c.CharacterScale && !c.OnFoot, "character scale"}, {c.CharacterScale && c.ShipScaleWeapon, "ship-scale weapon"},
	} {
		if flag.set {
			badges = append(badges, badge{kit.Warn, flag.text})
		}
	}
	return badges
}

// each builds a widget for each item.
func each[T any](items []T, build func(T) object) []object {
	objects := make([]object, len(items))
	for i, item := range items {
		objects[i] = build(item)
	}
	return objects
}

// when is what build makes if the condition holds, and otherwise nothing.
func when(condition bool, build func() object) object {
	if !condition {
		return nil
	}
	return build()
}

func joined(names []string) string { return strings.Join(names, ", ") }
