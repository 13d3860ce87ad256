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

// footCharacter is a character on foot who is being described.
type footCharacter struct {
	name              *kit.Field
	skills            map[ship.Skill]int
	player, shipScale bool
}

func newFootCharacter() footCharacter {
	return footCharacter{name: kit.NewField("Trooper", "", nil), skills: map[ship.Skill]int{ship.Shoot: 2, ship.Athletics: 1}}
}

func (a *adder) onFootPage() object {
	draft := &a.person
	skills := each(a.e.RuleSet().Skills, func(skill ship.Skill) object {
		return captioned(skill.Label(), kit.Stepper{
			Name: skill.Label(), Value: draft.skills[skill], Low: -ship.MaxNumber, High: ship.MaxNumber, Show: labels.SignedFigure,
			OnChange: func(value int) { draft.skills[skill] = value },
		}.Build())
	})
	return kit.Column(kit.Gap+2, kit.Section("Name", draft.name), kit.Grid(kit.Wide, kit.Scaled(280), skills...),
		kit.Flow(kit.Tight+2,
			kit.Toggle("Player character", draft.player, func(on bool) { draft.player = on }),
			kit.Toggle("Has a ship-scale weapon", draft.shipScale, func(on bool) { draft.shipScale = on })))
}

func (a *adder) addCharacter() {
	draft := &a.person
	character := encounter.Character{
		Name: cmp.Or(strings.TrimSpace(draft.name.Value()), draft.name.PlaceHolder), Skills: maps.Clone(draft.skills), Player: draft.player, ShipScale: draft.shipScale,
	}
	if draft.player {
		character.FatePoints = fate.Refresh
	}
	if a.joinAs(func(side encounter.Side) tracker.Command {
		return tracker.AddCharacter{Character: character, Side: side, Zone: a.zoneFor(side)}
	}) {
		draft.name.Put("")
	}
}
