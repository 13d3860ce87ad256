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
		if came.Actor == (Actor{Who: who}) {
			s.Stunts, s.HiddenAspects = ship.CloneStunts(came.Stunts), slices.Clone(came.HiddenAspects)
		}
	}
	for i := range s.Crew {
		s.Crew[i].Person = p.PersonAsTheyCame(Actor{who, i + 1}, s.Crew[i].Person)
	}
	return s
}

// PersonAsTheyCame is AsItCame for a person, aboard or on foot.
func (p *Progress) PersonAsTheyCame(who Actor, person ship.Person) ship.Person {
	if person = person.Clone(); p == nil {
		return person
	}
	for _, came := range p.Came {
		if came.Actor == who {
			person.FatePoints, person.Aspects, person.Stunts = came.FatePoints, slices.Clone(came.Aspects), ship.CloneStunts(came.Stunts)
			person.HiddenAspects = slices.Clone(came.HiddenAspects)
		}
	}
	return person
}

// AsTheyCame is the combatants with the ships and characters that the library had when they joined.
func (f Fight) AsTheyCame() []FightCombatant {
	entrants := slices.Clone(f.Combatants)
	for i := range entrants {
		switch entrant := &entrants[i]; {
		case entrant.Ship != nil:
			entrant.Ship = new(f.Progress.AsItCame(ID(i+1), *entrant.Ship))
		case entrant.Character != nil:
			character := *entrant.Character
			character.Person = f.Progress.PersonAsTheyCame(Actor{ID(i + 1), 1}, character.Person)
			entrant.Character = &character
		}
	}
	return entrants
}
