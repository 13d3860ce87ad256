package edit

import (
	"slices"

	"drydock/data/ship"
)

// SetCraft gives a shuttle stunt a copy of a design, or with nil makes it the usual small craft.
// The copy is unharmed, carries no craft of its own design, and has none of the library's people aboard.
func SetCraft(stunt *ship.Stunt, design *ship.Ship) {
	if stunt.Craft = nil; design == nil {
		return
	}
	craft := design.Clone()
	craft.ID, craft.Recurring, craft.Damage = "", false, ship.Damage{}
	craft.Crew = slices.DeleteFunc(craft.Crew, func(member ship.Crew) bool { return member.Player || member.ID != "" })
	for i := range craft.Stunts {
		craft.Stunts[i].Craft = nil
	}
	stunt.Craft = &craft
}
