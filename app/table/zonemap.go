package table

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/tracker"
)

type mapModel struct {
	wanted, started bool
	zones           []zoneModel
	links           [][2]int
	hint            string
}

type zoneModel struct {
	id     encounter.ID
	name   string
	tokens []tokenModel
	chips  []chip
	// route says how the picked token would get here, and free that it needs no roll.
	route string
	free  bool
}

type tokenModel struct {
	id                      encounter.ID
	name                    string
	colour                  kit.Colour
	onFoot, picked, outside bool
}

func mapOf(e *encounter.Encounter, picked encounter.ID) mapModel {
	model := mapModel{wanted: e.RuleSet().Zones, started: e.Started}
	for _, zone := range e.Zones {
		shown := zoneModel{id: zone.ID, name: zone.Name, chips: chipsOn(e, zone.ID, false)}
		for i := range e.Combatants {
			if c := &e.Combatants[i]; c.Zone == zone.ID && c.Left == "" {
				shown.tokens = append(shown.tokens, tokenModel{c.ID, c.Name, sideColour(e, c.Side), c.OnFoot, c.ID == picked, !tracker.Present(e, c)})
			}
		}
		model.zones = append(model.zones, shown)
	}
	place := func(id encounter.ID) int {
		return slices.IndexFunc(e.Zones, func(zone encounter.Zone) bool { return zone.ID == id })
	}
	for _, link := range e.Links {
		model.links = append(model.links, [2]int{place(link[0]), place(link[1])})
	}
	return model
}

var routes = map[encounter.ActionKind]string{
	encounter.FreeStep: "free step", encounter.Move: "roll to get here", encounter.Dock: "dock, land or close in",
}

func (t *Tracker) mapModel() mapModel {
	model := mapOf(t.e, t.pointing.token)
	model.hint = "Tap a token, then a zone. A zone alone opens its aspects and links."
	if t.pointing.token == 0 {
		return model
	}
	model.hint = "Tap the zone for " + t.e.PlaceName(t.pointing.token) + "."
	for i := range model.zones {
		zone := &model.zones[i]
		kind := tracker.MoveTo(t.e, t.actor(), zone.id).Kind
		zone.route, zone.free = routes[kind], kind == encounter.FreeStep
		if !t.e.Started {
			zone.route, zone.free = "start here", true
		}
	}
	return model
}

func (t *Tracker) zoneMap(model mapModel) object {
	if !model.wanted {
		return nil
	}
	edit := kit.NewButton("Edit map", t.showMapEditor).WithIcon(theme.DocumentCreateIcon()).As(kit.Quiet).In(kit.Muted).Lines(1)
	if len(model.zones) == 0 && model.started { // a fight that does without a map gets its room back
		return kit.Row(0, kit.Spring(), edit)
	}
	if len(model.zones) == 0 {
		return kit.Panel(kit.Row(kit.Gap, kit.Grow(kit.Body("Pick a map, or make your own.").In(kit.Muted)), edit), t.layoutButtons())
	}
	zones := each(model.zones, func(zone zoneModel) object {
		tap := func() { t.tapZone(zone.id) }
		// There is always a second line, so that the map holds still when a token is picked.
		detail := cmp.Or(zone.route, fmt.Sprintf("%d here", len(zone.tokens)))
		name := kit.NewButton(zone.name, tap).Named("Zone "+zone.name).Sized(15, true).As(kit.Quiet).WithDetail(detail)
		tokens := each(zone.tokens, func(token tokenModel) object { return token.button(12, func() { t.tapToken(token.id) }) })
		return zone.around(name, append(tokens, t.chipButtons(zone.chips)...), tap)
	})
	return kit.Column(kit.Tight, kit.Network(kit.Scaled(150), zones, model.links),
		kit.Row(kit.Gap, kit.Grow(kit.Pad(kit.Tight, 0, kit.Small(model.hint).Lines(2))), edit))
}

func (z zoneModel) around(name object, contents []object, onTap func()) object {
	box := kit.Box{Fill: kit.Surface, Edge: kit.Line, OnTap: onTap}
	if z.free {
		box.Edge = kit.Good
	}
	return box.Around(kit.Tight, kit.Tight, kit.Column(0, name, kit.Pad(kit.Tight, 2, kit.Flow(kit.Tight, contents...))))
}

func (m tokenModel) button(size float32, onTap func()) *kit.Button {
	button := kit.NewButton(m.name, onTap).Named("Token "+m.name).Sized(size, true).In(m.colour).As(kit.Chosen).WithIcon(kit.ShipIcon).Lines(1)
	if m.onFoot {
		button.WithIcon(theme.AccountIcon())
	}
	switch {
	case m.picked:
		button.As(kit.Primary)
	case m.outside:
		button.As(kit.Outlined).In(kit.Muted).WithIcon(theme.CancelIcon())
	}
	return button
}

func (t *Tracker) tapToken(who encounter.ID) {
	switch {
	case t.aimAt(who):
	case t.pointing.token == who:
		t.point(pointing{})
	default:
		t.point(pointing{actor: tracker.ActorFor(t.e, who), token: who})
	}
}

func (t *Tracker) tapZone(zone encounter.ID) {
	for _, choice := range t.openGroup().Choices {
		if choice.Action.Place == zone {
			t.declare(choice.Action)
			return
		}
	}
	switch token := t.pointing.token; {
	case token == 0:
		t.showZone(zone)
	case !t.e.Started:
		t.do(tracker.Place{Who: token, Zone: zone})
	default:
		t.declare(tracker.MoveTo(t.e, t.actor(), zone))
	}
}

func (t *Tracker) layoutButtons() object {
	return kit.Even(kit.Tight+2, kit.Scaled(190), each(tracker.Layouts(), func(layout tracker.Layout) object {
		return kit.NewButton(layout.Name, func() {
			t.closeDialog()
			t.do(tracker.UseLayout{Layout: layout})
		}).Named("Layout " + layout.Name).WithDetail(joined(layout.Zones))
	})...)
}
