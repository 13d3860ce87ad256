package encounter

import (
	"slices"

	"drydock/data/ship"
)

// In play an aspect itself says whether it is hidden. A ship or a person lists their HiddenAspects only to bring
// them to an encounter, and to take them away again.

// ShipInPlay is a combatant's ship with the aspects hidden that are hidden now, its crew's and its consequences too.
// The two share their other lists.
func (e *Encounter) ShipInPlay(c *Combatant) ship.Ship {
	s := c.Ship
	s.Crew, s.HiddenAspects = slices.Clone(s.Crew), e.HiddenNow(c, 0)
	for i := range s.Crew {
		s.Crew[i].HiddenAspects = e.HiddenNow(c, i+1)
	}
	return s
}

// PersonInPlay is ShipInPlay for a combatant who is a person.
func (e *Encounter) PersonInPlay(c *Combatant) ship.Person {
	person := *c.Person
	person.HiddenAspects = e.HiddenNow(c, 1)
	return person
}

// HiddenNow lists the hidden aspects of one of a combatant's people, or for 0 of the ship.
func (e *Encounter) HiddenNow(c *Combatant, number int) []string {
	written, listed := c.WrittenAspects(number)
	var lasting, hidden []string
	for i := range e.Aspects {
		aspect := &e.Aspects[i]
		if aspect.On != c.ID || (aspect.Kind != Permanent && aspect.Kind != Consequence) || c.ownerOf(aspect) != number {
			continue
		}
		if listed = ship.MarkHidden(listed, aspect.Name, false); aspect.Hidden {
			hidden = append(hidden, aspect.Name)
		}
		if aspect.Kind == Permanent {
			lasting = append(lasting, aspect.Name)
		}
	}
	// A ship's own aspect is renamed for one encounter only, so its old words must be hidden too.
	for _, name := range slices.Concat(hidden, ship.Rewordings(lasting, hidden, written)) {
		listed = ship.MarkHidden(listed, name, true)
	}
	return listed
}

// WrittenAspects are those that one of its people, or for 0 the ship, has written down, and those listed as hidden.
func (c *Combatant) WrittenAspects(number int) (aspects, hidden []string) {
	if person := c.PersonAt(number); person != nil {
		return person.Aspects, person.HiddenAspects
	}
	return c.Ship.Aspects, c.Ship.HiddenAspects
}

// ownerOf is the number of the person who takes an aspect with them, or 0 for the ship.
func (c *Combatant) ownerOf(aspect *Aspect) int {
	if c.IsPerson() && aspect.Kind == Consequence {
		return 1
	}
	return aspect.Crew
}
