package view

import (
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// usualHazardRating is Fair.
const usualHazardRating = 2

// hazardSwitch gives a rating to an aspect of the scene or a zone, or takes it away.
func hazardSwitch(e *encounter.Encounter, aspect *encounter.Aspect) []Button {
	if aspect.Boost || e.Combatant(aspect.On) != nil {
		return nil
	}
	set := tracker.SetHazard{Aspect: aspect.ID}
	if aspect.Rating == nil {
		set.Rating = new(usualHazardRating)
	}
	return []Button{switching("A hazard", aspect.Rating != nil, set)}
}

// hazardSection has a hazard's rating and its attacks. It is empty for any other aspect.
func hazardSection(e *encounter.Encounter, aspect *encounter.Aspect) Section {
	if aspect.Rating == nil {
		return Section{}
	}
	rating := Stepper{Name: "hazard rating", Value: *aspect.Rating, Low: -ship.MaxNumber, High: ship.MaxNumber, Signed: true}.
		setting(func(rating int) tracker.Command { return tracker.SetHazard{Aspect: aspect.ID, Rating: &rating} })
	var attacks []Button
	attack := func(name string, target encounter.Actor) Button {
		return closing(name, tracker.HazardAttacks{Hazard: aspect.ID, Target: target}).named(about("Attack {name}", name)).enabledIf(e.Roll == nil && e.Ending == nil)
	}
	targets := tracker.HazardTargets(e, aspect.ID)
	if len(targets) > 1 {
		attacks = append(attacks, attack("Everybody", encounter.Actor{}).as(Marked))
	}
	for _, target := range targets {
		c := e.Combatant(target.Who)
		attacks = append(attacks, attack(c.Name, target))
		for number, person := range c.People() {
			if entry := c.CrewAt(number); entry != nil && entry.Named() && !c.PersonOut(number) {
				attacks = append(attacks, attack(person.Name, encounter.Actor{Who: c.ID, Crew: number}).as(Minor))
			}
		}
	}
	return section("The hazard attacks", buttons(attacks...), row("Rating", rating))
}
