package opera

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

// moveKinds has a title for a move to a {zone}, and one for a move on the spot.
var moveKinds = []struct {
	kind                  encounter.ActionKind
	label, there, inPlace string
}{
	{encounter.Move, "A plain move", "{who} makes for {zone}", "{who} moves"},
	{encounter.Dock, "Docking", "{who} docks at {zone}", "{who} docks"},
	{encounter.Land, "Landing", "{who} lands at {zone}", "{who} lands"},
	{encounter.CloseIn, "Closing in", "{who} closes in at {zone}", "{who} closes in"},
}

func (s set) Candidates(e *encounter.Encounter, actor encounter.Actor) []rules.Candidate {
	c := e.Combatant(actor.Who)
	doing := func(kind encounter.ActionKind) encounter.Action { return encounter.Action{Kind: kind, Actor: actor} }
	offers := []rules.Candidate{rules.AtEach("Attack", doing(encounter.Fire), rules.Others(e, s, c))}
	if len(e.Zones) > 1 {
		touching := func(zone encounter.ID) bool { return e.Touch(c.Zone, zone) }
		elsewhere := func(zone encounter.ID) bool { return zone != c.Zone }
		offers = append(offers,
			rules.Candidate{Label: "Free step", Action: doing(encounter.FreeStep), Choices: toZones(e, doing(encounter.FreeStep), touching)},
			rules.Candidate{Label: "Longer or opposed move", Action: doing(encounter.Move), Choices: toZones(e, doing(encounter.Move), elsewhere)})
	}
	if !c.IsPerson() {
		dock := doing(encounter.Dock)
		dock.Place = c.Zone
		offers = append(offers, rules.Candidate{Label: "Dock, land or close in", Action: dock, Choices: asEachKind(dock)[1:]})
	}
	offers = append(offers, rules.General(actor, traits(e, actor))...)
	return append(offers, rules.Candidate{Label: "Full defence", Action: doing(encounter.FullDefence)})
}

func toZones(e *encounter.Encounter, action encounter.Action, wanted func(encounter.ID) bool) []rules.Candidate {
	var choices []rules.Candidate
	for _, zone := range e.Zones {
		if action.Place = zone.ID; wanted(zone.ID) {
			choices = append(choices, rules.Candidate{Label: zone.Name, Action: action})
		}
	}
	return choices
}

func asEachKind(action encounter.Action) []rules.Candidate {
	var choices []rules.Candidate
	for _, move := range moveKinds {
		action.Kind = move.kind
		choices = append(choices, rules.Candidate{Label: move.label, Action: action})
	}
	return choices
}

// traits is what an actor can overcome or create an advantage with: the ship's attributes, then other skills.
func traits(e *encounter.Encounter, actor encounter.Actor) []rules.Candidate {
	c := e.Combatant(actor.Who)
	var usable []encounter.Trait
	var covered []ship.Skill
	for _, spec := range c.RuleSet().Ratings {
		if !c.IsPerson() && spec.Key != ship.Defence {
			usable, covered = append(usable, encounter.Trait{Rating: spec.Key}), append(covered, spec.Skill)
		}
	}
	if member := e.Person(actor); member != nil {
		skills := member.AllSkills()
		if c.IsPerson() {
			skills = append(skills, ship.Athletics, ship.Notice, ship.Shoot)
		}
		for _, skill := range skills {
			if !slices.Contains(covered, skill) {
				usable, covered = append(usable, encounter.Trait{Skill: skill}), append(covered, skill)
			}
		}
	}
	choices := make([]rules.Candidate, len(usable))
	for i, trait := range usable {
		choices[i] = rules.Candidate{Label: rules.TraitLabel(c, trait), Action: encounter.Action{Actor: actor, Using: trait}}
	}
	return choices
}

func defences(c *encounter.Combatant) []encounter.Trait {
	if c.IsPerson() {
		return []encounter.Trait{{Skill: ship.Athletics}, {Skill: ship.Notice}}
	}
	return []encounter.Trait{{Rating: ship.Movement}, {Rating: ship.Sensors}, {Rating: ship.Defence}}
}

func (s set) Variants(e *encounter.Encounter, action encounter.Action) []rules.Variant {
	c := e.Combatant(action.Actor.Who)
	others := rules.Others(e, s, c)
	switch {
	case action.Kind == encounter.Overcome:
		return []rules.Variant{rules.Opposition(action, others, defences)}
	case action.Kind == encounter.Advantage:
		return []rules.Variant{rules.Opposition(action, others, defences), rules.Placement(e, s, action)}
	case !isMove(action.Kind):
		return nil
	}
	variants := []rules.Variant{{Label: "To", Choices: toZones(e, action, func(encounter.ID) bool { return true })}}
	if !c.IsPerson() {
		variants = append(variants, rules.Variant{Label: "As", Choices: asEachKind(action)})
	}
	return append(variants, rules.Opposition(action, others, func(opponent *encounter.Combatant) []encounter.Trait {
		return []encounter.Trait{moving(opponent)}
	}))
}

func (set) Title(e *encounter.Encounter, action encounter.Action) rules.Text {
	who := rules.Actor(e, action.Actor)
	for _, move := range moveKinds {
		if move.kind != action.Kind {
			continue
		}
		if action.Place == 0 {
			return rules.Opposed(e, action, rules.Say(move.inPlace, rules.With{"who": who}))
		}
		return rules.Opposed(e, action, rules.Say(move.there, rules.With{"who": who, "zone": rules.Who(e, action.Place)}))
	}
	switch action.Kind {
	case encounter.Fire:
		return rules.Say("{who} fires at {target}", rules.With{"who": who, "target": rules.Who(e, action.Target)})
	case encounter.FullDefence:
		return rules.Say("{who} goes on full defence", rules.With{"who": who})
	case encounter.FreeStep:
		return rules.Say("{who} takes a free step", rules.With{"who": rules.Who(e, action.Actor.Who)})
	}
	return rules.GeneralTitle(e, action)
}
