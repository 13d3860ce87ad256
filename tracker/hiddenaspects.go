package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// In play an aspect itself says whether it is hidden. A ship or a person lists their HiddenAspects only to bring
// them to an encounter, and to take them away again.

// shipIn is a combatant's ship with the aspects hidden that are hidden now, its crew's and its consequences too.
func shipIn(e *encounter.Encounter, c *encounter.Combatant) ship.Ship {
	s := c.Ship
	s.Crew, s.HiddenAspects = slices.Clone(s.Crew), hiddenNow(e, c, 0)
	for i := range s.Crew {
		s.Crew[i].HiddenAspects = hiddenNow(e, c, i+1)
	}
	return s
}

// hiddenNow lists the hidden aspects of one of the crew, counting from 1, or for 0 of the ship.
func hiddenNow(e *encounter.Encounter, c *encounter.Combatant, crew int) []string {
	written, listed := writtenBy(c, crew)
	var lasting, hidden []string
	for i := range e.Aspects {
		aspect := &e.Aspects[i]
		if aspect.On != c.ID || !outlasts(aspect) || keeperOf(c, aspect) != crew {
			continue
		}
		if listed = ship.MarkHidden(listed, aspect.Name, false); aspect.Hidden {
			hidden = append(hidden, aspect.Name)
		}
		if aspect.Kind == encounter.Permanent {
			lasting = append(lasting, aspect.Name)
		}
	}
	// A ship's own aspect is renamed for one encounter only, so its old words must be hidden too.
	for _, name := range slices.Concat(hidden, encounter.Rewordings(lasting, hidden, written)) {
		listed = ship.MarkHidden(listed, name, true)
	}
	return listed
}

// writtenBy is the aspects that one of the crew, or for 0 the ship, has written down, and those listed as hidden.
func writtenBy(c *encounter.Combatant, crew int) (aspects, hidden []string) {
	if crew == 0 {
		return c.Ship.Aspects, c.Ship.HiddenAspects
	}
	return c.Ship.Crew[crew-1].Aspects, c.Ship.Crew[crew-1].HiddenAspects
}

// keeperOf is the one of the crew who takes an aspect with them, or 0 for the ship.
func keeperOf(c *encounter.Combatant, aspect *encounter.Aspect) int {
	if c.OnFoot && aspect.Kind == encounter.Consequence {
		return 1
	}
	return aspect.Crew
}

func outlasts(aspect *encounter.Aspect) bool {
	return aspect.Kind == encounter.Permanent || aspect.Kind == encounter.Consequence
}

// hideAsListed hides those of a combatant's written aspects that are listed as hidden, and reveals the others.
func (t draft) hideAsListed(c *encounter.Combatant) {
	for i := range t.Aspects {
		if aspect := &t.Aspects[i]; aspect.On == c.ID && aspect.Kind == encounter.Permanent {
			if written, hidden := writtenBy(c, aspect.Crew); slices.Contains(written, aspect.Name) {
				aspect.Hidden = slices.Contains(hidden, aspect.Name)
			}
		}
	}
}

// Revealed lists the aspects that a ship came with as hidden, and that the players have been shown since.
func Revealed(e *encounter.Encounter, c *encounter.Combatant) []string {
	hidden := hiddenNow(e, c, 0)
	return slices.DeleteFunc(slices.Clone(c.Ship.HiddenAspects), func(name string) bool { return slices.Contains(hidden, name) })
}
