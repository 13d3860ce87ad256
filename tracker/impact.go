package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker/internal/rules"
)

// impact is a hit as it falls on its victim: first on the ships that a squadron loses,
// then on any shield of the one that is left in the lead, and the rest on one track.
type impact struct {
	lost, shielded, rest int
	shield, track        fate.Track
	lethal               bool
}

func impactOf(e *encounter.Encounter, hit rules.Hit) impact {
	victim := e.Body(hit.Victim)
	fall := impact{rest: hit.Size, track: *victim.Track(hit.Track), lethal: hit.Lethal}
	if shield := victim.Shield(hit.Track); shield != nil && !hit.Lethal {
		fall.shield = *shield
	}
	fall.raiseShield(len(fall.shield.Marked) - fall.shield.Stress())
	for fall.lost < victim.Ships()-1 && fall.rest > fall.room() {
		fall.rest -= fall.room() + 1
		fall.lost++
		fall.track.Marked = make([]bool, len(fall.track.Marked))
		fall.raiseShield(len(fall.shield.Marked))
	}
	return fall
}

func (i *impact) raiseShield(room int) {
	i.shielded = min(i.rest, room)
	i.rest -= i.shielded
}

// room is the largest hit that the track can still take.
func (i impact) room() int {
	room := 0
	for box, marked := range i.track.Marked {
		switch {
		case marked || i.lethal:
		case i.track.Mode == fate.Boxes:
			room = i.track.Worth(box)
		default:
			room++
		}
	}
	return room
}

// fatal reports whether nothing can absorb the rest.
func (i impact) fatal() bool { return i.lethal && i.rest > 0 }

// ways lists how the rest can be absorbed, the suggested one first. A squadron has no choice.
func (i impact) ways(e *encounter.Encounter, victim *encounter.Combatant) []fate.Absorption {
	if i.fatal() {
		return nil
	}
	ways := victim.RuleSet().Consequences.Ways(i.rest, i.track, e.FreeSlots(victim))
	if victim.Ships() > 1 {
		return slices.Clip(ways[:min(len(ways), 1)])
	}
	return ways
}
