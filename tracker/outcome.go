package tracker

import (
	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// Outcome tells in a line or two how an encounter ended, and who was in it. It is nil until the end.
func Outcome(e *encounter.Encounter) []encounter.Entry {
	if e.Ending == nil {
		return nil
	}
	t := editOf(e.Clone())
	t.nameCopies(nobody) // for a state from version 1
	var names []rules.Text
	for i := range t.Combatants {
		if c := &t.Combatants[i]; !c.Reserve {
			names = append(names, nameAndExit(t, c))
		}
	}
	var lines []encounter.Entry
	if summary := e.Ending.Summary; len(summary) > 0 {
		lines = append(lines, summary[0])
	}
	if len(names) > 0 {
		lines = append(lines, rules.Say("In the fight: {names}.", with{"names": rules.Join(", ", names...)}).Entry())
	}
	return lines
}

func nameAndExit(t edit, c *encounter.Combatant) rules.Text {
	var exit rules.Text
	if c.Left != "" {
		exit = rules.Open(c.Left.Label())
	}
	for _, track := range c.Tracks {
		if track.Out {
			exit = outLabel(c, track.Key)
		}
	}
	if exit.Whole == "" {
		return t.who(c.ID)
	}
	return rules.Say("{who} ({exit})", with{"who": t.who(c.ID), "exit": exit}).Or(t.who(c.ID))
}
