package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// knownTurn is the turn among those whom the players see, with nobody counted as done for a lock-out that they did not see coming.
func knownTurn(e, known *encounter.Encounter) Turn {
	among := *e
	among.Combatants = slices.DeleteFunc(slices.Clone(e.Combatants), func(c encounter.Combatant) bool { return rules.Unseen(&c) })
	for i := range among.Combatants {
		spent := &among.Combatants[i].Spent
		spent.EWTarget = spent.EWTarget && !spent.EWUnseen
	}
	turn := TurnOf(&among)
	turn.Up = knownActorOf(known, setOf(e).Up(e))
	if len(turn.Successors) > 0 {
		known.HandedTo = turn.Up
	}
	for i, actor := range turn.Successors {
		turn.Successors[i] = knownActorOf(known, actor)
	}
	turn.Successors, turn.Order = slices.Compact(turn.Successors), mergeSeats(known, turn.Order)
	return turn
}

// knownActorOf is the whole ship where the players do not know its crew, and nobody where they do not know the ship.
func knownActorOf(known *encounter.Encounter, actor encounter.Actor) encounter.Actor {
	switch {
	case known.Combatant(actor.Who) == nil:
		return encounter.Actor{}
	case known.Person(actor) == nil || known.Vacant(actor):
		return encounter.Actor{Who: actor.Who}
	}
	return actor
}

func mergeSeats(known *encounter.Encounter, order []Seat) []Seat {
	var merged []Seat
	for _, seat := range order {
		seat.Actor = knownActorOf(known, seat.Actor)
		if last := len(merged) - 1; last >= 0 && merged[last].Actor == seat.Actor {
			merged[last].Done = merged[last].Done && seat.Done
		} else {
			merged = append(merged, seat)
		}
	}
	return merged
}
