package livetest

import (
	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

// SubjectsOfEveryForm are the commands that give the dockside example something for each of the GM's forms to be about.
func SubjectsOfEveryForm(e *encounter.Encounter) []tracker.Command {
	var onFoot encounter.Actor
	for i := range e.Combatants {
		if e.Combatants[i].Name == "Cy" {
			onFoot = encounter.Actor{Who: e.Combatants[i].ID, Crew: 1}
		}
	}
	return []tracker.Command{
		tracker.AddAspect{Name: "Fog", Free: 1}, tracker.AddCounter{Name: "Fuel", Length: 3},
		tracker.SetStunt{Who: onFoot.Who, Stunt: &ship.Stunt{Kind: ship.CustomStunt, Name: "Steady hands"}},
		tracker.Declare{Action: encounter.Action{Kind: encounter.Advantage, Actor: onFoot, Using: encounter.Trait{Skill: ship.Shoot}, Override: true}},
	}
}

// FormAddresses has every kind of form about everything in an encounter. Most of them have no form.
func FormAddresses(e *encounter.Encounter) (all []view.Address) {
	ids := []encounter.ID{0}
	for i := range e.Combatants {
		ids = append(ids, e.Combatants[i].ID)
	}
	for _, aspect := range e.Aspects {
		ids = append(ids, aspect.ID)
	}
	for _, counter := range e.Counters {
		ids = append(ids, counter.ID)
	}
	for _, zone := range e.Zones {
		ids = append(ids, zone.ID)
	}
	for _, kind := range view.FormKinds() {
		for _, id := range ids {
			all = append(all, view.Address{Kind: kind, ID: id, Slot: fate.Mild})
		}
	}
	return all
}

// EveryForm is the first address of each kind at which the GM has a form.
func EveryForm(v *view.View, catalogue *view.Catalogue) (all []view.Address) {
	for _, at := range FormAddresses(v.Whole) {
		if (len(all) == 0 || all[len(all)-1].Kind != at.Kind) && v.Form(at, nil, catalogue) != nil {
			all = append(all, at)
		}
	}
	return all
}
