package view

import (
	"slices"

	"drydock/data/encounter"
)

// Seat is who looks at an encounter. The zero Seat is the screen that the whole table sees, which does nothing.
type Seat struct {
	GM bool
	// Characters are the player characters that a player holds, each by their Identity, so that the seat follows them.
	Characters []encounter.Actor
	// crews are the combatants whose crew they are, which leaves out a ship that they have boarded.
	crews []encounter.ID
}

// The seats that every table has.
var (
	GM     = Seat{GM: true}
	Screen = Seat{}
)

// Player is the seat of whoever holds those characters.
func Player(characters ...encounter.Actor) Seat { return Seat{Characters: characters} }

// in has the characters where they now are. It drops whoever is no player character, so that a seat cannot be made out of an NPC.
func (s Seat) in(e *encounter.Encounter) Seat {
	found := Seat{GM: s.GM}
	for _, character := range s.Characters {
		if character = e.Locate(character); !e.IsPlayer(character) {
			continue
		}
		if found.Characters = append(found.Characters, character); !e.IsBoarder(character) {
			found.crews = append(found.crews, character.Who)
		}
	}
	return found
}

func (s Seat) combatants() []encounter.ID { return s.crews }

func (s Seat) aboard(who encounter.ID) bool { return s.GM || slices.Contains(s.combatants(), who) }

// actsFor holds for a seat's own characters, and for what their ship does through any of its crew who is not another player's.
func (s Seat) actsFor(e *encounter.Encounter, actor encounter.Actor) bool {
	return s.GM || slices.ContainsFunc(s.Characters, func(character encounter.Actor) bool {
		character = e.Locate(character)
		return character == actor || (character.Who == actor.Who && !e.IsPlayer(actor) && !e.IsBoarder(actor) && !e.IsBoarder(character))
	})
}
