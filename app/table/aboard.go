package table

import (
	"slices"
	"strings"

	"drydock/app/internal/labels"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
)

func (d *combatantDialog) traitStepper(actor encounter.Actor, trait encounter.Trait, name string, value int) object {
	return kit.Stepper{Name: name, Value: value, Low: -ship.MaxNumber, High: ship.MaxNumber, Show: labels.SignedFigure, OnChange: func(value int) {
		d.do(tracker.SetTrait{Actor: actor, Trait: trait, Value: value})
	}}.Build()
}

// captioned keeps a label next to its stepper, where several stand on one line.
func captioned(label string, stepper object) object {
	return kit.Row(kit.Gap, kit.Width(kit.Scaled(88), kit.Body(label).Lines(1)), stepper)
}

// crewPage swaps posts, sets skills and fate points, and has each one's aspects and stunts.
func (d *combatantDialog) crewPage(c *encounter.Combatant) object {
	var people []object
	for i := range c.Ship.Crew {
		if !c.Ship.Crew[i].Vacant {
			people = append(people, d.crewBox(c, encounter.Actor{Who: c.ID, Crew: i + 1}))
		}
	}
	if len(people) == 0 {
		people = append(people, kit.Body("Nobody aboard has a name. Unnamed crew change no rating.").In(kit.Muted))
	}
	var vacancies []object
	for _, station := range c.Ship.Stations() {
		if station.Post != ship.Engineer && !c.Ship.RuleSet().CrewRollSkills {
			holder := c.Ship.Holder(station)
			vacancies = append(vacancies, kit.Toggle(c.Ship.StationLabel(station), holder != 0 && c.Ship.Crew[holder-1].Vacant, func(vacant bool) {
				d.do(tracker.SetVacant{Who: c.ID, Station: station, Vacant: vacant})
			}))
		}
	}
	return kit.Column(kit.Gap, append(people, when(len(vacancies) > 0, func() object {
		return kit.Section("Vacant posts", kit.Flow(kit.Tight+2, vacancies...))
	}))...)
}

func (d *combatantDialog) crewBox(c *encounter.Combatant, actor encounter.Actor) object {
	member, people := d.e.Person(actor), d.seen.Card(c.ID).People
	post := when(!c.OnFoot, func() object {
		stations := append(c.Ship.Stations(), ship.Station{})
		chosen := slices.Index(stations, member.Station())
		if chosen < 0 {
			chosen = len(stations) - 1
		}
		return kit.Dropdown(labels.Of(stations, c.Ship.StationLabel), chosen, func(i int) {
			d.do(tracker.TakePost{Actor: actor, Station: stations[i]})
		}).Named(about("Post of {name}", c.Ship.RuleSet().CrewLabel(member)))
	})
	skills := member.ListedSkills()
	for _, needed := range c.Ship.RuleSet().Skills {
		if !slices.Contains(skills, needed) && (c.OnFoot || needed == member.Post.Skill()) {
			skills = append(skills, needed)
		}
	}
	rows := each(skills, func(skill ship.Skill) object {
		return captioned(c.Ship.RuleSet().SkillLabel(skill), d.traitStepper(actor, encounter.Trait{Skill: skill}, phrase.Fill("{who}'s {skill}", phrase.With{"who": c.Ship.RuleSet().CrewLabel(member), "skill": c.Ship.RuleSet().SkillLabel(skill)}), member.Skills[skill]))
	})
	if member.IsPlayer() {
		rows = append(rows, captioned("Fate points", d.fatePointStepper(actor)))
	}
	return kit.Box{Fill: kit.Ground}.Around(kit.Gap+2, kit.Gap, kit.Column(kit.Tight+2,
		kit.Row(kit.Gap, kit.Grow(kit.Strong(c.Ship.RuleSet().CrewLabel(member)).Lines(1)), post), kit.Grid(kit.Wide, kit.Scaled(250), rows...),
		d.ownTraits(people[slices.IndexFunc(people, func(person view.Person) bool { return person.Actor == actor })])))
}

// shipPage shows the design, and lets the GM change its ratings for this encounter.
func (d *combatantDialog) shipPage(c *encounter.Combatant) object {
	ratings := each(builder.InPlay(&c.Ship), func(value builder.Value) object {
		inPlay := "rolls {roll}"
		if !value.Usable() {
			inPlay = "unusable: {reason}"
		} else if value.Stunt != 0 {
			inPlay = "rolls {roll}; defends at {defence}"
		}
		inPlay = phrase.Fill(inPlay, phrase.With{"roll": view.Itemised(value.Bonus), "reason": value.Unusable, "defence": view.Itemised(value.OnDefence())})
		trait := encounter.Trait{Rating: value.Rating, Weapon: value.Weapon}
		return kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Strong(value.Label).Lines(1), kit.Small(inPlay))),
			d.traitStepper(encounter.Actor{Who: c.ID}, trait, value.Label, value.Bought))
	})
	stunts := each(c.Ship.Stunts, func(stunt ship.Stunt) object {
		return kit.Column(0, kit.Strong(c.Ship.RuleSet().StuntTitle(stunt)), kit.Small(strings.TrimSpace(stunt.EffectAboard(&c.Ship)+" "+stunt.Text)))
	})
	problems := each(builder.Assess(c.Ship).Problems, func(problem string) object { return kit.Callout(kit.Warn, problem) })
	return kit.Column(kit.Wide, kit.Column(kit.Tight, problems...),
		kit.Section("Ratings, for this encounter only", ratings...),
		when(len(stunts) > 0, func() object { return kit.Section("Stunts", stunts...) }),
		when(c.Ship.Notes != "", func() object { return kit.Section("Notes", kit.Body(c.Ship.Notes)) }))
}
