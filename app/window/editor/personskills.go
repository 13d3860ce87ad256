package editor

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// rolledSkills are those that the rules roll, which are a tap away.
var rolledSkills = []ship.Skill{ship.PilotSkill, ship.CommsSkill, ship.Shoot, ship.Engineering, ship.Notice, ship.Athletics}

// personSkill is one of the rules' skills, or else a game's own.
type personSkill struct {
	known ship.Skill
	label string
}

func ruleSkill(skill ship.Skill) personSkill { return personSkill{skill, skill.Label()} }

// skillsOf are in an order that holds still while they are stepped.
func skillsOf(member *ship.Crew) (skills []personSkill) {
	for _, skill := range member.ListedSkills() {
		skills = append(skills, ruleSkill(skill))
	}
	for _, name := range slices.SortedFunc(maps.Keys(member.OtherSkills), ship.CompareNames) {
		skills = append(skills, personSkill{label: name})
	}
	return skills
}

// skillCalled is never a twin of one that the rules or the member have.
func skillCalled(member *ship.Crew, name string) personSkill {
	for _, skill := range ship.Skills() {
		if ship.Fold(name) == string(skill) {
			return ruleSkill(skill)
		}
	}
	for other := range member.OtherSkills {
		if ship.Fold(name) == ship.Fold(other) {
			return personSkill{label: other}
		}
	}
	return personSkill{label: name}
}

func (k personSkill) rank(s *ship.Ship) int {
	if k.known != "" {
		return own(s).Skills[k.known]
	}
	return own(s).OtherSkills[k.label]
}

func (k personSkill) set(s *ship.Ship, rank int) {
	person := own(s).Person
	if k.known != "" {
		person.SetSkill(k.known, rank)
	} else {
		person.SetOtherSkill(k.label, rank)
	}
	own(s).Person = person.Clone()
}

func (k personSkill) remove(s *ship.Ship) {
	if k.known != "" {
		delete(own(s).Skills, k.known)
	} else {
		delete(own(s).OtherSkills, k.label)
	}
}

// add lists the skill at +1, unless it is rated already.
func (k personSkill) add(s *ship.Ship) {
	if k.rank(s) == 0 {
		k.set(s, 1)
	}
}

func (f personForm) skills() fyne.CanvasObject {
	listed := func() []personSkill { return skillsOf(own(f.ship())) }
	return widgets.Panel(heading("Skills", "One that is not listed is +0"), part(f.form, func() string { return fmt.Sprint(listed()) }, func(f *form, _ string) fyne.CanvasObject {
		grid, adders := widgets.Grid(widgets.Tight, widgets.Scaled(190)+4*widgets.Target()), widgets.Flow(widgets.Tight)
		for _, skill := range listed() {
			stepper := f.stepper(widgets.Stepper{Name: skill.label, Low: lowestSkill, High: highestSkill, Show: widgets.SignedFigure},
				func() int { return skill.rank(f.ship()) }, skill.set)
			name := widgets.Grow(widgets.Pad(widgets.Gap, 0, widgets.Strong(skill.label).Lines(1)))
			rung := widgets.Pad(widgets.Gap, 0, widgets.Width(widgets.Scaled(66), f.label(widgets.Small("").Lines(1).Aligned(fyne.TextAlignTrailing), func() string { return fate.Ladder(skill.rank(f.ship())) })))
			grid.Objects = append(grid.Objects, widgets.Box{Fill: widgets.Ground}.Around(0, 0, widgets.Row(0, name, rung, stepper, f.remover(skill.label, skill.remove))))
		}
		for _, skill := range unlisted(f.ship(), rolledSkills) {
			adders.Objects = append(adders.Objects, f.adder(skill.label, skill.add, nil))
		}
		adders.Objects = append(adders.Objects, widgets.NewButton("Another…", f.askForSkill).Named("Add another skill").WithIcon(theme.ContentAddIcon()).As(widgets.Outlined).Lines(1))
		grid.Hidden = len(grid.Objects) == 0
		return widgets.Column(widgets.Gap, grid, adders)
	}))
}

func unlisted(s *ship.Ship, skills []ship.Skill) (missing []personSkill) {
	for _, skill := range skills {
		if _, listed := own(s).Skills[skill]; !listed {
			missing = append(missing, ruleSkill(skill))
		}
	}
	return missing
}

// askForSkill offers the rest of Fate Core's skills, and takes the name of a game's own.
func (f *form) askForSkill() {
	var dialog *widgets.Dialog
	name, complaint := widgets.NewField("Its name, such as Tactics", "", nil), widgets.Slot()
	add := func(skill personSkill) {
		if err := f.bench.keeper.check(f.bench.edited(skill.add)); err != nil {
			widgets.Fill(complaint, widgets.Callout(widgets.Bad, phrase.Sentence(err.Error())))
			dialog.Settle()
			return
		}
		name.Put("")
		dialog.Close()
		f.edit(skill.add)
	}
	typed := func() {
		if text := strings.TrimSpace(name.Value()); text != "" {
			add(skillCalled(own(f.ship()), text))
		}
	}
	name.OnSubmitted = func(string) { typed() }
	core := widgets.Grid(widgets.Tight, widgets.Scaled(110))
	for _, skill := range unlisted(f.ship(), ship.Skills()) {
		core.Objects = append(core.Objects, widgets.NewButton(skill.label, func() { add(skill) }).Lines(1))
	}
	dialog = widgets.ShowDialog(f.bench.canvas(), "Add a skill", 560, widgets.Column(widgets.Wide,
		widgets.Section("Your game's own", widgets.Row(widgets.Tight, widgets.Grow(name), widgets.NewButton("Add", typed).As(widgets.Primary)), complaint), widgets.Section("Fate Core's", core)))
	widgets.Focus(f.bench.canvas(), name)
}
