package ship

import "drydock/data/fate"

// NightKind tells an ordinary game night from the first of a scenario. It is stored.
type NightKind string

// A scenario begins with a game night.
const (
	GameNight NightKind = "night"
	Scenario  NightKind = "scenario"
)

// Begin refreshes a player character's fate points, and makes anybody's stunts ready again.
func (p *Person) Begin(kind NightKind) {
	ResetStunts(p.Stunts)
	if refresh := p.RefreshInPlay(); p.hasRefresh() && (kind == Scenario || p.FatePoints < refresh) {
		p.FatePoints = refresh
	}
}

func (p *Person) hasRefresh() bool { return p.Player || p.Refresh != nil }

// RefreshedParts are the parts of their condition that Begin sets, even where those stay as they were.
func (p *Person) RefreshedParts() []Part {
	if p.hasRefresh() {
		return append(NightlyParts(p.Stunts), PointsPart)
	}
	return NightlyParts(p.Stunts)
}

// Begin does the same for the ship's stunts and for its crew.
func (s *Ship) Begin(kind NightKind) {
	ResetStunts(s.Stunts)
	for i := range s.Crew {
		if member := &s.Crew[i]; !member.Vacant {
			member.Begin(kind)
		}
	}
}

// Due reports whether the wait for a recovery is one that ends here. A ship's is one step longer than a person's.
func (kind NightKind) Due(slot fate.Severity, ofShip bool) bool {
	steps := map[fate.Severity]int{fate.Mild: 0, fate.Moderate: 1, fate.Severe: 2}[slot.Grade()]
	if ofShip {
		steps++
	}
	return steps <= map[NightKind]int{GameNight: 1, Scenario: 2}[kind]
}
