package rules

import (
	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Boardable reports whether people can go aboard a combatant, and fight there. A ship that is only disabled will do.
func Boardable(c *encounter.Combatant) bool { return !c.IsPerson() && !Away(c) && !c.Destroyed }

// BoarderWithoutPost reports whether somebody is aboard another side's ship, and cannot work it.
func BoarderWithoutPost(c *encounter.Combatant, crew int) bool {
	return c.IsBoarder(crew) && c.CrewAt(crew).Post == ""
}

// InPerson reports whether somebody aboard takes an action for themselves, whatever state the ship is in.
func InPerson(c *encounter.Combatant, action *encounter.Action) bool {
	if action.Actor.Crew == 0 || c.IsPerson() {
		return false
	}
	if c.IsBoarder(action.Actor.Crew) {
		return action.Using.Skill != "" || action.Kind == encounter.FullDefence
	}
	return action.Using.Skill != "" && action.Kind == encounter.Attack
}

// RollsInPerson is InPerson for either party to a roll.
func RollsInPerson(c *encounter.Combatant, action *encounter.Action, role encounter.Role) bool {
	if role == encounter.Opposing {
		return action.TargetCrew != 0
	}
	return InPerson(c, action)
}

// Doer is the Body that gains from an action: a boarder, somebody who acts in person, or else the combatant. A hazard has none.
func Doer(e *encounter.Encounter, action *encounter.Action) *encounter.Combatant {
	c := e.Combatant(action.Actor.Who)
	if c != nil && (c.IsBoarder(action.Actor.Crew) || InPerson(c, action)) {
		return c.Body(action.Actor.Crew)
	}
	return c
}

// DoerSide is the side that gains from an action. A hazard works for its victim's foe.
func DoerSide(e *encounter.Encounter, action *encounter.Action) encounter.Side {
	if c := e.Combatant(action.Actor.Who); c != nil {
		return c.SideOf(action.Actor.Crew)
	}
	return Foe(e, e.Combatant(action.Target).SideOf(action.TargetCrew))
}

// BareSkill is a person rolling a skill, to which the ship adds nothing. A boarder's is not in the words of its house rules.
func BareSkill(c *encounter.Combatant, crew int, skill ship.Skill) encounter.Party {
	party := encounter.Party{Actor: encounter.Actor{Who: c.ID, Crew: crew}, Skill: skill, Rolls: true}
	if c.IsPerson() || c.IsBoarder(crew) {
		party.Bonus = builder.SkillOnFoot(c.PersonAt(crew), skill)
	} else {
		party.Bonus = builder.SkillAboard(&c.Ship, c.CrewAt(crew), skill)
	}
	return party
}

// FullDefenceTerm is what giving up a turn adds to each defence.
var FullDefenceTerm = fate.Term{Label: "full defence", Value: 2}
