package view

import (
	"slices"

	"drydock/data/encounter"
)

// Seat is who looks at an encounter. The zero Seat is the screen that the whole table sees, which does nothing.
type Seat struct {
	GM bool
	// Characters are the player characters that a player holds.
	Characters []encounter.Actor
}

// The seats that every table has.
var (
	GM     = Seat{GM: true}
	Screen = Seat{}
)

// Player is the seat of whoever holds those characters.
func Player(characters ...encounter.Actor) Seat { return Seat{Characters: characters} }

// in drops whoever is no player character of the encounter, so that a seat cannot be made out of an NPC.
func (s Seat) in(e *encounter.Encounter) Seat {
	s.Characters = slices.DeleteFunc(slices.Clone(s.Characters), func(actor encounter.Actor) bool { return !e.IsPlayer(actor) })
	return s
}

func (s Seat) combatants() []encounter.ID {
	ids := make([]encounter.ID, len(s.Characters))
	for i, character := range s.Characters {
		ids[i] = character.Who
	}
	return ids
}

func (s Seat) aboard(who encounter.ID) bool { return s.GM || slices.Contains(s.combatants(), who) }

// actsFor holds for a seat's own characters, and for what their ship does through anybody who is not another player's.
func (s Seat) actsFor(e *encounter.Encounter, actor encounter.Actor) bool {
	return s.GM || slices.Contains(s.Characters, actor) || (s.aboard(actor.Who) && !e.IsPlayer(actor))
}
