package encounter

import (
	"maps"

	"drydock/data/fate"
	"drydock/data/ship"
)

// Ending is what an encounter leaves behind.
type Ending struct {
	Summary []Entry `json:"summary"`
	// Carries go to the library's recurring ships.
	Carries []Carry `json:"carries,omitempty"`
	// NextPool is added to the GM's pool in the next encounter.
	NextPool int `json:"next_pool,omitempty"`
}

// Carry is the part of a recurring ship that encounters change.
type Carry struct {
	ShipID string      `json:"ship_id"`
	Damage ship.Damage `json:"damage,omitzero"`
	// FatePoints are the player characters', by name.
	FatePoints map[string]int `json:"fate_points,omitempty"`
	// From is how the ship joined. With it, only what the encounter changed is written,
	// so that what the ship has been through elsewhere in the meantime stays.
	From *Carry `json:"from,omitempty"`
}

// Same reports whether two carries have the same damage and fate points.
func (c Carry) Same(other Carry) bool {
	for _, slot := range fate.Severities() {
		if !c.Damage.SameIn(other.Damage, slot) {
			return false
		}
	}
	return c.Damage.Wrecked == other.Damage.Wrecked && maps.Equal(c.FatePoints, other.FatePoints)
}

// over is the carry's changes laid over the ship as it stands.
func (c Carry) over(current Carry) Carry {
	if c.From == nil {
		return c
	}
	merged := Carry{ShipID: c.ShipID, Damage: current.Damage, FatePoints: map[string]int{}}
	for _, slot := range fate.Severities() {
		if !c.Damage.SameIn(c.From.Damage, slot) {
			merged.Damage.Set(slot, c.Damage.Consequence(slot), c.Damage.IsRecovering(slot))
		}
	}
	if c.Damage.Wrecked != c.From.Damage.Wrecked {
		merged.Damage.Wrecked = c.Damage.Wrecked
	}
	for name, points := range c.FatePoints {
		merged.FatePoints[name] = shifted(current.FatePoints[name], points-c.From.FatePoints[name])
	}
	return merged
}

func shifted(points, by int) int { return min(max(points+by, min(points, 0)), ship.MaxNumber) }

// CarryOf takes that part from a ship.
func CarryOf(s ship.Ship) Carry {
	carry := Carry{ShipID: s.ID, Damage: s.Clone().Damage, FatePoints: map[string]int{}}
	for name, member := range playersByName(&s) {
		carry.FatePoints[name] = member.FatePoints
	}
	return carry
}

// playersByName tells namesakes apart by their order aboard.
func playersByName(s *ship.Ship) map[string]*ship.Crew {
	players := map[string]*ship.Crew{}
	for i := range s.Crew {
		if member := &s.Crew[i]; member.IsPlayer() {
			name := member.Label()
			for players[name] != nil {
				name += "+"
			}
			players[name] = member
		}
	}
	return players
}

// Apply writes the carry onto the library's ship, and leaves its design alone.
func (c Carry) Apply(s *ship.Ship) {
	c = c.over(CarryOf(*s))
	s.Damage = ship.Ship{Damage: c.Damage}.Clone().Damage
	for name, member := range playersByName(s) {
		if points, carried := c.FatePoints[name]; carried {
			member.FatePoints = points
		}
	}
}

// Revert takes back an Apply, given the CarryOf the ship from just before it.
// What has changed again since then is kept.
func (c Carry) Revert(s *ship.Ship, before Carry) {
	c = c.over(before)
	for _, slot := range fate.Severities() {
		if s.Damage.Consequence(slot) == c.Damage.Consequence(slot) {
			s.Damage.Set(slot, before.Damage.Consequence(slot), before.Damage.IsRecovering(slot))
		}
	}
	if s.Damage.Wrecked == c.Damage.Wrecked {
		s.Damage.Wrecked = before.Damage.Wrecked
	}
	for name, member := range playersByName(s) {
		written, carried := c.FatePoints[name]
		if earlier, had := before.FatePoints[name]; carried && had {
			member.FatePoints = min(max(member.FatePoints-written+earlier, min(earlier, 0)), ship.MaxNumber)
		}
	}
}
