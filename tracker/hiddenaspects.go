package tracker

import (
	"slices"

	"drydock/data/encounter"
)

func outlasts(aspect *encounter.Aspect) bool {
	return aspect.Lasts || aspect.Kind == encounter.Permanent || aspect.Kind == encounter.Consequence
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
