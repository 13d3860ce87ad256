package sheet

import (
	"slices"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/ship"
)

// assessShown judges a ship as its sheet shows it, so that no verdict gives a hidden aspect away.
// Hidden ones count only towards the fewest that the rules ask for.
func assessShown(s ship.Ship) builder.Report {
	shown := s.WithoutSecrets()
	for _, name := range s.WrittenAspects() {
		if slices.Contains(s.HiddenAspects, name) && len(shown.WrittenAspects()) < s.RuleSet().MinAspects {
			shown.Aspects = append(shown.Aspects, name)
		}
	}
	return builder.Assess(shown)
}

// DesignOf is a combatant's ship, in which whatever of its own and its crew's aspects the fight hides is hidden too.
func DesignOf(e *encounter.Encounter, c *encounter.Combatant) ship.Ship {
	s := c.Ship.Clone()
	s.HiddenAspects = append(s.HiddenAspects, hiddenInPlay(e, encounter.Actor{Who: c.ID}, s.Aspects)...)
	for i := range s.Crew {
		member := &s.Crew[i]
		member.HiddenAspects = append(member.HiddenAspects, hiddenInPlay(e, encounter.Actor{Who: c.ID, Crew: i + 1}, member.Aspects)...)
	}
	return s.Normalised()
}

// hiddenInPlay picks the secrets out of an owner's written aspects. A hidden one may have been reworded in the fight,
// so where there is one, only those that are in plain view are let through.
func hiddenInPlay(e *encounter.Encounter, owner encounter.Actor, written []string) []string {
	var open []string
	hides := false
	for _, a := range e.AspectsOn(owner.Who) {
		switch {
		case a.Owner() != owner || a.Kind != encounter.Permanent:
		case a.Hidden:
			hides = true
		default:
			open = append(open, a.Name)
		}
	}
	if !hides {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(written), func(name string) bool { return slices.Contains(open, name) })
}

// shownAspects are those in play on a ship or on one of its crew, without its own hidden ones.
func shownAspects(e *encounter.Encounter, owner encounter.Actor, hidden []string) (shown []aspect) {
	for _, a := range e.AspectsOn(owner.Who) {
		secret := a.Kind == encounter.Permanent && (a.Hidden || slices.Contains(hidden, a.Name))
		if a.Owner() == owner && !secret {
			shown = append(shown, aspectOf(a, false))
		}
	}
	return shown
}
