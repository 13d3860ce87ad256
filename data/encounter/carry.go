package encounter

import (
	"maps"
	"slices"
	"strings"

	"drydock/data/fate"
	"drydock/data/ship"
)

// namesakeMark is added to a name in FatePoints until it is no other's.
const namesakeMark = "+"

// Carry is the part of a recurring ship that encounters change.
type Carry struct {
	ShipID string      `json:"ship_id"`
	Damage ship.Damage `json:"damage,omitzero"`
	// FatePoints are the player characters', by name. Holders says who each name stood for.
	FatePoints map[string]int         `json:"fate_points,omitempty"`
	Holders    map[string]ship.CrewID `json:"holders,omitempty"`
	Kept       []Kept                 `json:"kept,omitempty"`
	// From is how the ship joined. With it, only what the encounter changed is written,
	// so that what the ship has been through elsewhere in the meantime stays.
	From *Carry `json:"from,omitempty"`
}

// CarryOf takes that part from a ship.
func CarryOf(s ship.Ship) Carry {
	carry := Carry{ShipID: s.ID, Damage: s.Clone().Damage, FatePoints: map[string]int{}, Kept: keptOf(&s)}
	ids := s.CrewIDs()
	for name, place := range playersByName(&s) {
		if carry.Holders == nil {
			carry.Holders = map[string]ship.CrewID{}
		}
		carry.FatePoints[name], carry.Holders[name] = s.Crew[place].FatePoints, ids[place]
	}
	return carry
}

// Same reports whether two carries have the same damage, fate points and spent stunts.
func (c Carry) Same(other Carry) bool {
	for _, slot := range fate.Slots() {
		if !c.Damage.SameIn(other.Damage, slot) {
			return false
		}
	}
	return c.Damage.Wrecked == other.Damage.Wrecked && maps.Equal(c.FatePoints, other.FatePoints) && sameSpent(c.Kept, other.Kept)
}

// Apply writes the carry onto the library's ship, and leaves its design alone.
func (c Carry) Apply(s *ship.Ship) {
	damage, points := c.over(CarryOf(*s), s)
	from := c.keptFrom(keptOf(s))
	changeKept(s, from, c.Kept)
	s.Damage = ship.Ship{Damage: damage}.Clone().Damage
	changeHidden(s, from, c.Kept)
	for place, held := range points {
		s.Crew[place].FatePoints = held
	}
}

// Revert takes back an Apply, given the CarryOf the ship from just before it.
// What has changed again since then is kept.
func (c Carry) Revert(s *ship.Ship, before Carry) {
	damage, written := c.over(before, s)
	if c.From != nil {
		changeKept(s, c.Kept, c.From.Kept)
	} else {
		changeKept(s, c.Kept, before.Kept)
	}
	for _, slot := range fate.Slots() {
		if s.Damage.Consequence(slot) == damage.Consequence(slot) {
			s.Damage.Set(slot, before.Damage.Consequence(slot), before.Damage.IsRecovering(slot))
		}
	}
	if s.Damage.Wrecked == damage.Wrecked {
		s.Damage.Wrecked = before.Damage.Wrecked
	}
	revertHidden(s, c.keptFrom(before.Kept), c.Kept, before.Kept)
	for place, earlier := range before.pointsAboard(s) {
		if points, carried := written[place]; carried {
			member := &s.Crew[place]
			member.FatePoints = min(max(member.FatePoints-points+earlier, min(earlier, 0)), ship.MaxNumber)
		}
	}
}

// over is the carry's changes laid over another, with the points by their holders' places aboard s.
func (c Carry) over(current Carry, s *ship.Ship) (ship.Damage, map[int]int) {
	points := c.pointsAboard(s)
	if c.From == nil {
		return c.Damage, points
	}
	damage := current.Damage
	for _, slot := range fate.Slots() {
		if !c.Damage.SameIn(c.From.Damage, slot) {
			damage.Set(slot, c.Damage.Consequence(slot), c.Damage.IsRecovering(slot))
		}
	}
	if c.Damage.Wrecked != c.From.Damage.Wrecked {
		damage.Wrecked = c.Damage.Wrecked
	}
	now, joined := current.pointsAboard(s), c.From.pointsAboard(s)
	for place, held := range points {
		points[place] = min(max(now[place]+held-joined[place], min(now[place], 0)), ship.MaxNumber)
	}
	return damage, points
}

// pointsAboard finds each holder's place aboard. A name of their own outranks an id alone, since a ship that
// has been through a file is numbered anew. Last come the carries of version 1, which have no ids.
func (c Carry) pointsAboard(s *ship.Ship) map[int]int {
	ids, byName := s.CrewIDs(), playersByName(s)
	sameID := func(name string, place int) bool { return c.Holders[name] == ids[place] }
	sameName := func(name string, place int) bool {
		member := &s.Crew[place]
		return member.Named() && strings.TrimRight(name, namesakeMark) == strings.TrimRight(member.Name, namesakeMark)
	}
	listedAs := func(name string, place int) bool {
		at, listed := byName[name]
		return listed && at == place
	}
	points, unplaced := map[int]int{}, slices.Sorted(maps.Keys(c.FatePoints))
	for _, matches := range []func(string, int) bool{
		func(name string, place int) bool { return sameID(name, place) && sameName(name, place) },
		func(name string, place int) bool { return sameName(name, place) && listedAs(name, place) },
		sameID,
		func(name string, place int) bool { return c.Holders[name] == 0 && listedAs(name, place) },
	} {
		unplaced = slices.DeleteFunc(unplaced, func(name string) bool {
			for place := range s.Crew {
				if _, taken := points[place]; !taken && s.Crew[place].IsPlayer() && matches(name, place) {
					points[place] = c.FatePoints[name]
					return true
				}
			}
			return false
		})
	}
	return points
}

// playersByName has the place of each player character aboard, and tells namesakes apart by their order.
func playersByName(s *ship.Ship) map[string]int {
	places := map[string]int{}
	for place := range s.Crew {
		if member := &s.Crew[place]; member.IsPlayer() {
			name := member.Label()
			for _, taken := places[name]; taken; _, taken = places[name] {
				name += namesakeMark
			}
			places[name] = place
		}
	}
	return places
}
