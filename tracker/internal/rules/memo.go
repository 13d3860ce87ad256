package rules

import (
	"math"
	"slices"

	"drydock/data/encounter"
)

// Memo keeps answers from one step of a forecast to the next, so that a step costs no more in a large fight than in a small one.
// It counts on what holds there: the same combatants with the same designs and orders. A nil Memo keeps nothing.
type Memo struct {
	rankings []ranking
	parties  map[encounter.Actor][]knownParty
	// Turn is how far down the order a phase has come.
	Turn struct {
		Round, Place int
		Phase        encounter.Phase
	}
}

// Aim is all that a ranking of targets depends on, beside the target itself.
type Aim struct {
	Kind      encounter.ActionKind
	Stance    encounter.Stance
	ShipScale bool
	// Indoors is the attacker's zone where that is indoors, since they can fire within it.
	Indoors encounter.ID
}

// ranking has the rank of each combatant, in the encounter's order, as a target for one side.
type ranking struct {
	aim   Aim
	side  encounter.Side
	ranks []int64
}

type knownParty struct {
	trait encounter.Trait
	party encounter.Party
}

// Party is what an actor brings to a roll of a trait by design alone, which work is asked for once.
func (m *Memo) Party(actor encounter.Actor, trait encounter.Trait, work func() encounter.Party) encounter.Party {
	if m == nil {
		return work()
	}
	known := m.parties[actor]
	for i := range known {
		if known[i].trait == trait {
			return known[i].party
		}
	}
	party := work()
	party.Bonus = slices.Clip(party.Bonus) // so that a term added on one roll is on no other
	if m.parties == nil {
		m.parties = map[encounter.Actor][]knownParty{}
	}
	m.parties[actor] = append(known, knownParty{trait, party})
	return party
}

const unranked = math.MinInt64

// ForgetAll is for a new round or fight.
func (m *Memo) ForgetAll() {
	m.Turn.Round = 0
	for i := range m.rankings {
		forget(m.rankings[i].ranks)
	}
}

// Forget is for the combatant at a place in the list, to whom something has happened.
func (m *Memo) Forget(place int) {
	for i := range m.rankings {
		m.rankings[i].ranks[place] = unranked
	}
}

func forget(ranks []int64) []int64 {
	for i := range ranks {
		ranks[i] = unranked
	}
	return ranks
}

func (m *Memo) ranks(aim Aim, side encounter.Side, count int) []int64 {
	if m == nil {
		return forget(make([]int64, count))
	}
	for i := range m.rankings {
		if known := &m.rankings[i]; known.aim == aim && known.side == side {
			return known.ranks
		}
	}
	ranks := forget(make([]int64, count))
	m.rankings = append(m.rankings, ranking{aim, side, ranks})
	return ranks
}
