package encounter

import (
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
}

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
