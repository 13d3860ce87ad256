package tracker

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Public is all that the players may see. It is made by removing what is hidden,
// so that a screen which draws only this cannot give anything away.
type Public struct {
	// Encounter has no notes, log or waiting roll. A veiled combatant has no numbers in it.
	Encounter *encounter.Encounter
	// Turn is worked out as if the hidden were not there.
	Turn Turn
	// Shown is the roll under way or else the last one, or nil.
	Shown *encounter.Result
}

// PublicOf removes what the GM hides.
func PublicOf(e *encounter.Encounter) Public {
	seen := e.Clone()
	seen.Notes, seen.Roll, seen.Last, seen.LastSeen, seen.Owed, seen.Copies, seen.LastID = "", nil, nil, nil, nil, nil, 0
	if seen.Ending != nil {
		seen.Ending = &encounter.Ending{}
	}
	seen.Combatants = slices.DeleteFunc(seen.Combatants, func(c encounter.Combatant) bool { return c.Hidden })
	seen.Aspects = slices.DeleteFunc(seen.Aspects, func(aspect encounter.Aspect) bool {
		return aspect.Hidden || !knownPlace(seen, aspect.On)
	})
	if seen.Combatant(seen.Spotlight.Who) == nil {
		seen.Spotlight = encounter.Actor{}
	}
	public := Public{Encounter: seen, Turn: TurnOf(seen)}
	hideSides(seen)
	for i := range seen.Combatants {
		c := &seen.Combatants[i]
		// The sheet repeats aspects and consequences that may be hidden in play.
		c.Ship.Aspects, c.Ship.Damage, c.Ship.Notes, c.Ship.Tags = nil, ship.Damage{}, "", nil
		c.Joined = nil
		if c.Veiled {
			veil(c)
		}
	}
	if e.Roll != nil {
		public.Shown = shown(e, seen, &encounter.Result{Roll: *e.Roll, Title: title(e, e.Roll.Action)})
	}
	if public.Shown == nil && e.LastSeen != nil {
		public.Shown = shown(e, seen, e.LastSeen)
	}
	return public
}

// hideSides blanks the sides that have nobody in view. The others keep their place, and so their colour.
func hideSides(seen *encounter.Encounter) {
	for i, side := range seen.Sides {
		if !slices.ContainsFunc(seen.Combatants, func(c encounter.Combatant) bool { return c.Side == side }) {
			seen.Sides[i] = ""
		}
	}
	for last := len(seen.Sides) - 1; last >= 0 && seen.Sides[last] == ""; last-- {
		seen.Sides = seen.Sides[:last]
	}
	for _, aspect := range seen.Aspects {
		for i, holder := range aspect.Free {
			if !slices.Contains(seen.Sides, holder) {
				aspect.Free[i] = ""
			}
		}
	}
}

func veil(c *encounter.Combatant) {
	c.Ship.Level, c.Ship.Ratings, c.Ship.Weapons, c.Ship.Stunts, c.Ship.Slots = nil, nil, nil, nil, nil
	for i := range c.Ship.Crew {
		c.Ship.Crew[i].Skills = nil
	}
	for i := range c.Tracks {
		c.Tracks[i].Marked = nil
	}
}

// shown is a result as the players may see it, or nil. It has no summary, whose wording could name what is hidden.
func shown(e, seen *encounter.Encounter, result *encounter.Result) *encounter.Result {
	public := &encounter.Result{Roll: result.Roll.Clone(), Title: result.Title, Outcome: result.Outcome}
	roll := &public.Roll
	action := &roll.Action
	helpersSeen := !slices.ContainsFunc(roll.Parties[encounter.Acting].Helpers, func(helper encounter.Actor) bool { return !knownPlace(seen, helper.Who) })
	if !helpersSeen || !knownPlace(seen, action.Actor.Who) || !knownPlace(seen, action.Target) || !knownPlace(seen, action.Place) {
		return nil
	}
	action.Name, action.Existing = "", 0
	for i := range roll.Parties {
		party := &roll.Parties[i]
		for j, used := range party.Invokes {
			if used.Hidden || (e.Aspect(used.Aspect) != nil && seen.Aspect(used.Aspect) == nil) {
				party.Invokes[j] = encounter.Invoke{Name: "an invoke", Reroll: used.Reroll}
			}
		}
		if c := seen.Combatant(party.Actor.Who); c != nil && c.Veiled {
			party.Bonus, party.Modifier, party.Invokes = fate.Bonus{}, 0, nil
			if action.Kind == encounter.Repair {
				roll.Parties[encounter.Opposing].Bonus = fate.Bonus{} // the difficulty is its stress
			}
		}
	}
	return public
}
