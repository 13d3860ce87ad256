package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
)

// Restarted is a copy of the encounter as it was before the first roll: everybody is back, with only the harm that they came with.
func Restarted(e *encounter.Encounter) *encounter.Encounter {
	t := editOf(e.Clone())
	start := New(e.Name, e.Rules, e.Options)
	t.Round, t.Phase, t.Started, t.Roll, t.Ending = start.Round, start.Phase, false, nil, nil
	clearScene(t)
	t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool {
		return aspect.Kind == encounter.Consequence && !aspect.Carried
	})
	for i := range t.Combatants {
		c := &t.Combatants[i]
		c.Left, c.Destroyed, c.ActedHidden = "", false, false
		if c.Lost > 0 && checkSquadron(t.Encounter, c) == nil {
			c.Count, c.Ship.Slots = min(c.Ships()+c.Lost, encounter.MaxSquadron), []fate.Severity{}
		}
		if c.CalledIn {
			c.Reserve, c.Arrives = true, c.WasDue
		}
		c.Lost, c.CalledIn, c.WasDue = 0, false, 0
		for j := range c.Tracks {
			c.Tracks[j].Out = c.Tracks[j].Key == fate.Hull && c.Ship.Recurring && c.Ship.Damage.Wrecked
		}
	}
	for i := range t.Counters {
		t.Counters[i].Marked = 0
	}
	return t.Encounter
}
