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

// DesignOf is a combatant's ship, whose own and whose crew's aspects are hidden as they are in the fight.
func DesignOf(e *encounter.Encounter, c *encounter.Combatant) ship.Ship {
	s := c.Ship.Clone()
	s.HiddenAspects = hiddenInPlay(e, encounter.Actor{Who: c.ID}, s.Aspects, s.HiddenAspects)
	for i := range s.Crew {
		member := &s.Crew[i]
		member.HiddenAspects = hiddenInPlay(e, encounter.Actor{Who: c.ID, Crew: i + 1}, member.Aspects, member.HiddenAspects)
	}
	return s.Normalised()
}

// hiddenInPlay brings an owner's list of hidden aspects up to date with the fight, which may have reworded one.
func hiddenInPlay(e *encounter.Encounter, owner encounter.Actor, written, listed []string) []string {
	var own, hidden []string
	for _, a := range e.Aspects {
		if a.Owner() != owner || (a.Kind != encounter.Permanent && a.Kind != encounter.Consequence) {
			continue
		}
		if listed = ship.MarkHidden(listed, a.Name, false); a.Hidden {
			hidden = append(hidden, a.Name)
		}
		if a.Kind == encounter.Permanent {
			own = append(own, a.Name)
		}
	}
	return slices.Concat(listed, hidden, encounter.Rewordings(own, hidden, written))
}

// shownAspects are those in play on a ship or on one of its crew, without its own hidden ones.
func shownAspects(e *encounter.Encounter, owner encounter.Actor) (shown []aspect) {
	for _, a := range e.AspectsOn(owner.Who) {
		if a.Owner() == owner && (a.Kind != encounter.Permanent || !a.Hidden) {
			shown = append(shown, aspectOf(a, false))
		}
	}
	return shown
}

// shownConsequence fills the slot of a hidden one, and keeps its name back.
func shownConsequence(a encounter.Aspect, onFoot bool) aspect {
	if a.Hidden {
		a.Name, a.Hidden = "Hidden consequence", false
	}
	return aspectOf(a, onFoot)
}
