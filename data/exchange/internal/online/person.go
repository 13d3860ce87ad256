package online

import (
	"strconv"
	"strings"
	"time"

	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// personalSkills is never empty, since an empty section breaks the import.
func personalSkills(p *ship.Person) (skills []skill) {
	taken := names{}
	for _, ranked := range p.RankedSkills() {
		skills = append(skills, skill{name: taken.unique(ranked.Label), rank: ranked.Rank})
	}
	if len(skills) == 0 {
		return []skill{{name: ship.PilotSkill.Label()}}
	}
	return skills
}

func aboutPerson(p *ship.Person) string {
	if p.PlayedBy == "" {
		return p.Notes
	}
	return strings.TrimSpace(phrase.Fill("Played by {player}", phrase.With{"player": p.PlayedBy}) + "\n" + p.Notes)
}

// FariPerson is Fari for a person.
func FariPerson(p *ship.Person, now time.Time) FariCharacter {
	boxes := make([]fariBox, ship.BaseTrackLength)
	for i := range boxes {
		boxes[i].Label = strconv.Itoa(i + 1)
	}
	return fariOf(new(p.StandIn()), now, fariParts{
		page: "Character", notes: aboutPerson(p), skills: personalSkills(p), points: p.FatePoints, refresh: p.RefreshInPlay(),
		stress: []fariBlock{{Type: "SlotTracker", Label: fate.Physical.Label(), Value: boxes}},
	})
}

// FoundryPerson is Foundry for a person.
func FoundryPerson(p *ship.Person) FoundryActor {
	actor := Foundry(new(p.StandIn()))
	system := &actor.System
	system.Details.Description.Value = "<p>" + asHTML(aboutPerson(p)) + "</p>"
	system.Details.FatePoints.Current, system.Details.FatePoints.Refresh = p.FatePoints, p.RefreshInPlay()
	system.Skills = foundrySkills(personalSkills(p))
	stress := &system.Tracks[0] // the stand-in's only stress track
	stress.name, stress.value.Name = fate.Physical.Label(), fate.Physical.Label()
	stress.value.Boxes, stress.value.BoxValues = ship.BaseTrackLength, make([]bool, ship.BaseTrackLength)
	for i, slot := range slotsOf(new(p.StandIn())) {
		system.Tracks[i+1].value.RecoveryConditions = phrase.Fill("A recovery roll, then {wait}.", phrase.With{"wait": slot.PersonWait()})
	}
	return actor
}

// linkBonus lets Foundry add a stunt's bonus by itself.
func (s *foundryStunt) linkBonus(effect *ship.Effect, set *ship.RuleSet) {
	if effect == nil || effect.Does != ship.AddsBonus {
		return
	}
	if s.Bonus = effect.Size(); effect.With != "" {
		s.LinkedSkill = set.TraitLabel(effect.With)
	}
	covers := func(action ship.Action) bool { return effect.To == "" || effect.To == action }
	s.Overcome, s.Advantage, s.Attack, s.Defend = covers(ship.ToOvercome), covers(ship.ToAdvantage), covers(ship.ToAttack), covers(ship.ToDefend)
}
