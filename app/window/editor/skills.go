package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// A skill's stepper runs from one end of the ladder to the other.
const lowestSkill, highestSkill = -2, 8

// needed are the skills that the member rolls, which are shown even where they are not listed.
func (c crewCard) needed() []ship.Skill {
	var skills []ship.Skill
	if skill := c.member().Post.Skill(); skill != "" {
		skills = append(skills, skill)
	}
	for _, spec := range c.rules().Ratings {
		if c.rules().CrewRollSkills && spec.Skill != "" {
			skills = append(skills, spec.Skill)
		}
	}
	return skills
}

// skillsThatAre splits the skills into those on the card and those that could be added.
func (c crewCard) skillsThatAre(shown bool) []ship.Skill {
	needed := c.needed()
	return slices.DeleteFunc(c.rules().KnownSkills(), func(skill ship.Skill) bool {
		_, listed := c.member().Skills[skill]
		return (listed || slices.Contains(needed, skill)) != shown
	})
}

func (c crewCard) skills() fyne.CanvasObject {
	return part(c.form, func() string { return fmt.Sprint(c.skillsThatAre(true), c.needed()) }, func(f *form, _ string) fyne.CanvasObject {
		card, line := crewCard{f, c.index}, widgets.Flow(widgets.Gap)
		for _, skill := range card.skillsThatAre(true) {
			line.Objects = append(line.Objects, card.skill(skill))
		}
		add := widgets.NewButton("Skill", nil).Named(card.named("Add a skill")).WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted)
		if others := func() []ship.Skill { return card.skillsThatAre(false) }; len(others()) > 0 {
			line.Objects = append(line.Objects, withMenu(add, others, f.rules().SkillLabel, func(skill ship.Skill) {
				f.edit(func(s *ship.Ship) { card.setSkill(s, skill, 1) })
			}))
		}
		return line
	})
}

func (c crewCard) setSkill(s *ship.Ship, skill ship.Skill, value int) {
	member := &s.Crew[c.index]
	if member.Skills == nil {
		member.Skills = map[ship.Skill]int{}
	}
	member.Skills[skill] = value
}

func (c crewCard) skill(skill ship.Skill) fyne.CanvasObject {
	label := c.rules().SkillLabel(skill)
	stepper := c.stepper(widgets.Stepper{Name: c.named(label), Low: lowestSkill, High: highestSkill, Show: widgets.SignedFigure},
		func() int { return c.member().Skills[skill] }, func(s *ship.Ship, value int) { c.setSkill(s, skill, value) })
	var remove fyne.CanvasObject
	if !slices.Contains(c.needed(), skill) {
		remove = c.remover(c.named(label), func(s *ship.Ship) { delete(s.Crew[c.index].Skills, skill) })
	}
	return tally(widgets.Shorten(label, 24), stepper, remove)
}

// tally sets a stepper on one ground with its label, so that in a line of several it is plain which is whose.
func tally(label string, stepper, after fyne.CanvasObject) fyne.CanvasObject {
	return widgets.Box{Fill: widgets.Ground}.Around(0, 0, widgets.Row(0, widgets.Pad(widgets.Gap+2, 0, widgets.Body(label).Sized(13).Lines(1)), stepper, after))
}
