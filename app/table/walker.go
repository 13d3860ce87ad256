package table

import (
	"cmp"
	"maps"
	"strings"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

// walker is a character on foot who is being described.
type walker struct {
	name              *kit.Field
	skills            map[ship.Skill]int
	player, shipScale bool
}

func newWalker() walker {
	return walker{name: kit.NewField("Trooper", "", nil), skills: map[ship.Skill]int{ship.Shoot: 2, ship.Athletics: 1}}
}

func (a *adder) walkerPage() object {
	w := &a.person
	skills := each(a.e.RuleSet().Skills, func(skill ship.Skill) object {
		return captioned(skill.Label(), kit.Stepper{
			Name: skill.Label(), Value: w.skills[skill], Low: -ship.MaxNumber, High: ship.MaxNumber, Show: labels.SignedFigure,
			OnChange: func(value int) { w.skills[skill] = value },
		}.Build())
	})
	return kit.Column(kit.Gap+2, kit.Section("Name", w.name), kit.Grid(kit.Wide, kit.Scaled(280), skills...),
		kit.Flow(kit.Tight+2,
			kit.Toggle("Player character", w.player, func(on bool) { w.player = on }),
			kit.Toggle("Has a ship-scale weapon", w.shipScale, func(on bool) { w.shipScale = on })))
}

func (a *adder) addWalker() {
	w := &a.person
	character := encounter.Character{
		Name: cmp.Or(strings.TrimSpace(w.name.Value()), w.name.PlaceHolder), Skills: maps.Clone(w.skills), Player: w.player, ShipScale: w.shipScale,
	}
	if w.player {
		character.FatePoints = fate.Refresh
	}
	if a.joinAs(func(side encounter.Side) tracker.Command {
		return tracker.AddCharacter{Character: character, Side: side, Zone: a.zone}
	}) {
		w.name.Put("")
	}
}
