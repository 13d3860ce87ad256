package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (f *form) crew() fyne.CanvasObject {
	hint := "Unnamed crew hold the other posts"
	if f.rules().CrewRollSkills {
		hint = "With none, the ship rolls its bare ratings"
	}
	count := func() int { return len(f.ship().Crew) }
	var open []ship.Station
	f.follow(func() { open = openStations(f.ship()) })
	adders := f.rows(widgets.Flow(widgets.Tight), func() int { return len(open) }, func(f *form, i int) fyne.CanvasObject {
		button := f.adder("", func(s *ship.Ship) { hire(s, open[i]) }, func() fieldKey { return fieldKey{crewName, count() - 1} })
		f.follow(func() {
			label := hireLabel(f.ship(), open[i])
			button.Named("Add "+label).Set(label, widgets.Outlined)
		})
		return button
	})
	return widgets.Panel(heading("Crew", hint), f.recruits(), f.paged("crew", widgets.Gap, count, (*form).member), adders)
}

// mostOpenStations keeps a ship of many weapons from drowning in buttons. Filling one brings up the next.
const mostOpenStations = 8

// openStations are where somebody can be added, ending with no post at all.
func openStations(s *ship.Ship) []ship.Station {
	open := slices.DeleteFunc(s.Stations(), func(station ship.Station) bool {
		return station.Post != ship.Engineer && s.Holder(station) != 0
	})
	return append(open[:min(len(open), mostOpenStations)], ship.Station{})
}

func hireLabel(s *ship.Ship, station ship.Station) string {
	if station.Post == "" {
		return "Crew member"
	}
	return widgets.Shorten(s.StationLabel(station), 32)
}

// hire adds somebody as skilled as their station is rated, so that arriving does not lower it.
func hire(s *ship.Ship, station ship.Station) {
	s.Crew = append(s.Crew, ship.Crew{Post: station.Post, Weapon: station.Weapon})
	if station.Post.Skill() == "" {
		return
	}
	skill := 1
	if s.HasWeapon(station.Weapon) {
		skill = s.Weapons[station.Weapon-1].Rating
	}
	for _, spec := range s.RuleSet().Ratings {
		if spec.Post == station.Post {
			skill = s.Ratings[spec.Key]
		}
	}
	s.Crew[len(s.Crew)-1].Skills = map[ship.Skill]int{station.Post.Skill(): skill}
}

// workedBy is what a crew member, counting from 1, rolls aboard.
func workedBy(s *ship.Ship, number int) []builder.Value {
	set := s.RuleSet()
	if !set.CrewRollSkills {
		return slices.DeleteFunc(builder.InPlay(s), func(value builder.Value) bool { return value.Crew != number })
	}
	var values []builder.Value
	for _, spec := range set.Ratings {
		if value := builder.Aboard(s, number, spec.Key); value.Crew == number {
			values = append(values, value.WithStunts(s))
		}
	}
	return values
}

func rollsAboard(s *ship.Ship, number int) string {
	return strings.Join(slicesx.Map(workedBy(s, number), func(value builder.Value) string {
		return value.Label + " " + fate.Signed(value.Bonus.Total())
	}), ", ")
}

// crewCard is the controls of one entry of the crew.
type crewCard struct {
	*form
	index int
}

func (c crewCard) member() *ship.Crew { return &c.ship().Crew[c.index] }

// named tells a control from those of the other cards.
func (c crewCard) named(what string) string { return fmt.Sprint(what, " of crew member ", c.index+1) }

func (f *form) member(i int) fyne.CanvasObject {
	card := crewCard{f, i}
	name := part(f, func() bool { return card.member().Vacant }, func(f *form, vacant bool) fyne.CanvasObject {
		if vacant {
			return widgets.Body("Nobody holds this post").In(widgets.Muted)
		}
		return crewCard{f, i}.name()
	})
	remove := f.remover(fmt.Sprint("crew member ", i+1), func(s *ship.Ship) { s.RemoveCrew(i + 1) })
	present := func() bool { return !card.member().Vacant }
	skills := f.when(present, func(f *form) fyne.CanvasObject { return crewCard{f, i}.skills() })
	rolls := f.label(widgets.Strong("").Sized(13).In(widgets.Accent), func() string {
		if rolls := rollsAboard(f.ship(), i+1); rolls != "" {
			return phrase.Fill("Rolls {rolls}", phrase.With{"rolls": rolls})
		}
		return ""
	})
	return widgets.Box{Edge: widgets.Line}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight+2,
		widgets.Row(widgets.Tight, card.face(), widgets.Grow(widgets.Even(widgets.Tight, widgets.Scaled(150), name, card.post())), remove),
		card.personal(), skills, widgets.Flow(widgets.Gap, slices.Concat(card.standing(), card.belonging(), []fyne.CanvasObject{widgets.Pad(widgets.Tight, 0, rolls)})...)))
}

func (c crewCard) post() fyne.CanvasObject {
	current := func() ship.Station { return c.member().Station() }
	stations := func() []ship.Station { return append(c.ship().Stations(), ship.Station{}) }
	return menuButton(c.form, current, stations, func(station ship.Station) string { return c.ship().StationLabel(station) }, func(station ship.Station) {
		c.edit(func(s *ship.Ship) {
			member := &s.Crew[c.index]
			member.Post, member.Weapon, member.Vacant = station.Post, station.Weapon, member.Vacant && station.Post != ""
		})
	}).Named(c.named("Post"))
}

// standing is who plays the member, and whether they are there at all.
func (c crewCard) standing() []fyne.CanvasObject {
	player := c.when(func() bool { return !c.member().Vacant }, func(f *form) fyne.CanvasObject {
		return f.toggle("Player", c.named("Player"), func() bool { return c.member().Player }, func(s *ship.Ship, on bool) {
			member := &s.Crew[c.index]
			if member.Player = on; on && member.FatePoints == 0 {
				member.FatePoints = fate.Refresh
			}
		})
	})
	points := c.when(func() bool { return c.member().IsPlayer() }, func(f *form) fyne.CanvasObject {
		return tally("Fate points", f.stepper(widgets.Stepper{Name: c.named("fate points"), High: ship.MaxNumber},
			func() int { return c.member().FatePoints }, func(s *ship.Ship, points int) { s.Crew[c.index].FatePoints = points }), nil)
	})
	canBeVacant := func() bool {
		member := c.member()
		return member.Vacant || (member.Post != "" && !member.Player && !c.rules().CrewRollSkills)
	}
	vacant := c.when(canBeVacant, func(f *form) fyne.CanvasObject {
		return f.toggle("Post is vacant", c.named("Vacant post"), func() bool { return c.member().Vacant },
			func(s *ship.Ship, on bool) { s.Crew[c.index].Vacant = on })
	})
	return []fyne.CanvasObject{player, points, vacant}
}
