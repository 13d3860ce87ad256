package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// openTurn is where play stands, but with nobody counted as done for a lock-out that they did not see coming.
func openTurn(e *encounter.Encounter) Turn {
	unlocked := *e
	unlocked.Combatants = slices.Clone(e.Combatants)
	for i := range unlocked.Combatants {
		spent := &unlocked.Combatants[i].Spent
		spent.EWTarget = spent.EWTarget && !spent.EWUnseen
	}
	turn := TurnOf(&unlocked)
	turn.Up = setOf(e).Up(e)
	return turn
}

// knownTurn is the turn among those whom the players see. It sets the known encounter's round and phase to match.
func knownTurn(e, known *encounter.Encounter) Turn {
	among := editOf(e.Clone())
	among.Quiet = true
	among.Combatants = slices.DeleteFunc(among.Combatants, func(c encounter.Combatant) bool { return rules.Unseen(&c) })
	var turn Turn
	switch held := e.SeenTurn; {
	case !unseenIsUp(e):
		turn = openTurn(among.Encounter)
		turn.Up = setOf(e).Up(e)
	case held != nil && (held.Up.Who == 0 || knownActor(among.Encounter, held.Up)):
		among.Round, among.Phase, among.HandedTo = held.Round, held.Phase, held.Up
		turn = TurnOf(among.Encounter)
		turn.Up = held.Up
		for i := range turn.Order {
			turn.Order[i].Done = slices.Contains(held.Done, turn.Order[i].Actor)
		}
	default: // they have seen no turn yet, so they see the one that it would be
		if ahead := editOf(among.Clone()); ahead.Started && len(ahead.Combatants) > 0 {
			ahead.Quiet = true
			if ahead.Set.StepOn(ahead.Edit); ahead.Round == e.Round { // never a round that has not begun
				among = ahead
			}
		}
		turn = openTurn(among.Encounter)
	}
	turn.Up = knownActorOf(known, turn.Up)
	known.Round, known.Phase = among.Round, among.Phase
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
