package rules

import (
	"cmp"
	"math"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
)

// Tactic is what an actor does with its turn when it plays itself: the Action, unless it passes or concedes.
type Tactic struct {
	Action           encounter.Action
	Passes, Concedes bool
}

// Attacking is an action at a target, or passing where there is none.
func Attacking(action encounter.Action, target *encounter.Combatant) Tactic {
	tactic := Tactic{Action: action}
	tactic.AimAt(target)
	return tactic
}

// AimAt gives the action its target, or passes where there is none.
func (t *Tactic) AimAt(target *encounter.Combatant) {
	if target == nil {
		t.Passes = true
		return
	}
	t.Action.Target = target.ID
}

// volley is how many shots go at one target in a round, while another as fit has had fewer.
const volley = 3

// Rank orders targets, the lowest first: by class, then those not yet under a volley, then by a measure such as Endurance.
func Rank(class int, target *encounter.Combatant, measure int) int64 {
	return int64(class)<<48 + int64(target.Spent.ShotAt/volley)<<24 + int64(measure)
}

// Unfit is the rank of one who is no target, and Any a limit that lets all others through.
const (
	Unfit int64 = math.MaxInt64
	Any         = Unfit - 1
)

// Pick is the favoured enemy, or else the one of lowest rank, of those whose rank is within the limit. It may be nil.
func (m *Memo) Pick(e *encounter.Encounter, c *encounter.Combatant, aim Aim, limit int64, rank func(*encounter.Combatant) int64) *encounter.Combatant {
	if favoured := e.Combatant(e.OrdersGiven(c).Target); favoured != nil && rank(favoured) <= limit {
		return favoured
	}
	ranks := m.ranks(aim, c.Side, len(e.Combatants))
	var best *encounter.Combatant
	for i, own := range ranks {
		if own > limit {
			continue
		}
		enemy := &e.Combatants[i]
		if own == unranked {
			if own = Unfit; enemy.Side != c.Side {
				own = rank(enemy)
			}
			ranks[i] = own
		}
		if own <= limit {
			best, limit = enemy, own-1
		}
	}
	return best
}

// Hurt reports whether a combatant has lost a ship, has stress on its main track, or took a consequence in this encounter.
func Hurt(e *encounter.Encounter, c *encounter.Combatant) bool {
	for _, slot := range fate.Slots() {
		if taken := e.Consequence(c.ID, slot); taken != nil && !taken.Carried {
			return true
		}
	}
	return c.Lost > 0 || mainTrack(c).Stress() > 0
}

// usualHits is about how many it takes to bring a ship down, and so how often its armour counts.
const usualHits = 3

// Endurance is roughly how many shifts a combatant can still absorb on its main track, shield included.
// For a squadron it is that of the lead ship, since each that falls weakens it.
func Endurance(e *encounter.Encounter, c *encounter.Combatant) int {
	track := mainTrack(c)
	left := 0
	if shield := c.Shield(track.Key); shield != nil {
		left = len(shield.Marked) - shield.Stress()
	}
	for i, marked := range track.Marked {
		if !marked {
			left += track.Worth(i)
		}
	}
	for _, slot := range e.FreeSlots(c) {
		left += c.RuleSet().Absorbs(slot)
	}
	if !e.Plain() {
		left += usualHits * builder.Occasion{Person: c.Person, Risks: track.Key}.Armour(&c.Ship).Total()
	}
	return left
}

// mainTrack is Hull, or a character's own.
func mainTrack(c *encounter.Combatant) *fate.Track { return cmp.Or(c.Track(fate.Hull), &c.Tracks[0]) }
