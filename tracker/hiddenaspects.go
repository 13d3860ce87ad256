package tracker

import (
	"slices"

	"drydock/data/encounter"
)

func outlasts(aspect *encounter.Aspect) bool {
	return aspect.Kind == encounter.Permanent || aspect.Kind == encounter.Consequence
}

// hideAsListed hides those of a combatant's written aspects that are listed as hidden, and reveals the others.
func (t edit) hideAsListed(c *encounter.Combatant) {
	for i := range t.Aspects {
		if aspect := &t.Aspects[i]; aspect.On == c.ID && aspect.Kind == encounter.Permanent {
			if written, hidden := c.WrittenAspects(aspect.Crew); slices.Contains(written, aspect.Name) {
				aspect.Hidden = slices.Contains(hidden, aspect.Name)
			}
		}
	}
}

// Revealed lists the aspects that a ship came with as hidden, and that the players have been shown since.
func Revealed(e *encounter.Encounter, c *encounter.Combatant) []string {
	hidden := e.HiddenNow(c, 0)
	return slices.DeleteFunc(slices.Clone(c.Ship.HiddenAspects), func(name string) bool { return slices.Contains(hidden, name) })
}
