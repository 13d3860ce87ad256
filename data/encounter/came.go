package encounter

import (
	"slices"

	"drydock/data/ship"
)

// Came is how a recurring ship, or somebody aboard who outlasts the fight, stood on joining it. The end
// carries the difference to the library, so a fight that goes on elsewhere needs it.
type Came struct {
	// Actor has no Crew for the ship, of which only Stunts and HiddenAspects count.
	Actor         Actor        `json:"actor"`
	FatePoints    int          `json:"fate_points,omitempty"`
	Aspects       []string     `json:"aspects,omitempty"`
	Stunts        []ship.Stunt `json:"stunts,omitempty"`
	HiddenAspects []string     `json:"hidden_aspects,omitempty"`
}

// AsItCame is a copy of a combatant's ship with what the progress says that it came with. Who counts from 1.
func (p *Progress) AsItCame(who ID, s ship.Ship) ship.Ship {
	if s = s.Clone(); p == nil {
		return s
	}
	for _, came := range p.Came {
		switch crew := came.Actor.Crew; {
		case came.Actor.Who != who:
		case crew == 0:
			s.Stunts, s.HiddenAspects = ship.CloneStunts(came.Stunts), slices.Clone(came.HiddenAspects)
		case crew > 0 && crew <= len(s.Crew):
			member := &s.Crew[crew-1]
			member.FatePoints, member.Aspects, member.Stunts = came.FatePoints, slices.Clone(came.Aspects), ship.CloneStunts(came.Stunts)
			member.HiddenAspects = slices.Clone(came.HiddenAspects)
		}
	}
	return s
}

// AsTheyCame is the combatants with the ships and characters that the library had when they joined.
func (f Fight) AsTheyCame() []Entrant {
	entrants := slices.Clone(f.Combatants)
	for i := range entrants {
		switch entrant := &entrants[i]; {
		case entrant.Ship != nil:
			entrant.Ship = new(f.Progress.AsItCame(ID(i+1), *entrant.Ship))
		case entrant.Character != nil:
			alone := f.Progress.AsItCame(ID(i+1), ship.Ship{Crew: []ship.Crew{entrant.Character.AsPerson().AsCrew()}})
			character, came := *entrant.Character, alone.Crew[0]
			character.FatePoints, character.Aspects, character.Stunts = came.FatePoints, came.Aspects, came.Stunts
			character.HiddenAspects = came.HiddenAspects
			entrant.Character = &character
		}
	}
	return entrants
}
