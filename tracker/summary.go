package tracker

import (
	"drydock/data/encounter"
	"drydock/data/fate"
)

// Summary is the state as `drydock play --json` prints it.
type Summary struct {
	Round int             `json:"round"`
	Phase encounter.Phase `json:"phase,omitempty"`
	// Order is nil where rounds have no phases.
	Order      []string   `json:"order,omitzero"`
	Combatants []Standing `json:"combatants"`
	GMPool     int        `json:"gm_pool"`
}

// Standing is one combatant in a Summary.
type Standing struct {
	Name         string                `json:"name"`
	Side         encounter.Side        `json:"side"`
	Stress       map[fate.TrackKey]int `json:"stress"`
	Consequences []fate.Severity       `json:"consequences"`
	Out          []fate.TrackKey       `json:"out"`
	Left         encounter.Departure   `json:"left"`
	// FreeUses counts what manoeuvres gave. Like Zone, it is nil under rules that have no such thing.
	FreeUses map[encounter.AspectKind]int `json:"free_uses,omitzero"`
	Zone     *string                      `json:"zone,omitempty"`
	// Count has the last ship of a squadron even when it is out.
	Count   int  `json:"count"`
	Reserve bool `json:"reserve"`
	// FatePoints are those of its player characters, by name.
	FatePoints map[string]int `json:"fate_points"`
}

// SummaryOf sums up an encounter.
func SummaryOf(e *encounter.Encounter) Summary {
	summary := Summary{Round: e.Round, Phase: e.Phase, Combatants: []Standing{}, GMPool: e.GMPool}
	if e.Phase != "" {
		summary.Order = []string{}
		for _, actor := range setOf(e).Order(e) {
			summary.Order = append(summary.Order, e.ActorName(actor))
		}
	}
	for i := range e.Combatants {
		summary.Combatants = append(summary.Combatants, standingOf(e, &e.Combatants[i]))
	}
	return summary
}

func standingOf(e *encounter.Encounter, c *encounter.Combatant) Standing {
	standing := Standing{
		Name: c.Name, Side: c.Side, Left: c.Left, Count: c.Ships(), Reserve: c.Reserve, FatePoints: pointsByName(c),
		Stress: map[fate.TrackKey]int{}, Consequences: []fate.Severity{}, Out: []fate.TrackKey{},
	}
	for _, track := range c.Tracks {
		standing.Stress[track.Key] = track.Stress()
		if track.Out {
			standing.Out = append(standing.Out, track.Key)
		}
	}
	for _, slot := range fate.Slots() {
		if e.Consequence(c.ID, slot) != nil {
			standing.Consequences = append(standing.Consequences, slot.Grade())
		}
	}
	if e.Phase != "" {
		standing.FreeUses = map[encounter.AspectKind]int{encounter.AttackRun: 0, encounter.Evasive: 0}
		for _, aspect := range e.AspectsOn(c.ID) {
			if _, counts := standing.FreeUses[aspect.Kind]; counts {
				standing.FreeUses[aspect.Kind] += len(aspect.Free)
			}
		}
	}
	if e.RuleSet().Zones {
		standing.Zone = new("")
		if zone := e.Zone(c.Zone); zone != nil {
			standing.Zone = new(zone.Name)
		}
	}
	return standing
}

// pointsByName has the fate points of a combatant's player characters. A namesake gets a "+".
func pointsByName(c *encounter.Combatant) map[string]int {
	points := map[string]int{}
	for _, player := range c.Players() {
		name := c.PersonAt(player.Crew).Name
		if member := c.CrewAt(player.Crew); member != nil {
			name = member.Label()
		}
		for _, taken := points[name]; taken; _, taken = points[name] {
			name += "+"
		}
		points[name] = c.PersonAt(player.Crew).FatePoints
	}
	return points
}
