package table

import (
	"cmp"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

type mapModel struct {
	view.Map
	started bool
	// picked is the token that waits for a zone, and routes its way to each.
	picked encounter.ID
	routes []view.Route
}

func (b *board) mapModel() mapModel {
	if b.apart && !b.mapInFront {
		return mapModel{}
	}
	return mapModel{b.t.seen.Map, b.t.e.Started, b.t.pointing.token, b.t.pointing.routes}
}

func (b *board) zoneMap(model mapModel) object {
	t := b.t
	edit := kit.NewButton("Edit map", t.showMapEditor).WithIcon(theme.DocumentCreateIcon()).As(kit.Quiet).In(kit.Muted).Lines(1)
	switch {
	case !model.Possible:
		return nil
	case len(model.Zones) == 0 && model.started: // a fight that does without a map gets its room back
		return kit.Row(0, kit.Spring(), edit)
	case len(model.Zones) == 0:
		return kit.Panel(kit.Row(kit.Gap, kit.Grow(kit.Body("Pick a map, or make your own.").In(kit.Muted)), edit), layoutButtons(t.layOut))
	}
	hint := "Tap a token, then a zone. A zone alone opens its aspects and links."
	if model.picked != 0 {
		hint = about("Tap the zone for {name}.", t.e.PlaceName(model.picked))
	}
	zones := make([]object, len(model.Zones))
	for i, zone := range model.Zones {
		var route view.Route
		if model.picked != 0 {
			route = model.routes[i]
		}
		zones[i] = b.zone(zone, route, model.picked)
	}
	return kit.Column(kit.Tight, kit.Network(kit.Scaled(150), zones, model.Links),
		kit.Row(kit.Gap, kit.Grow(kit.Pad(kit.Tight, 0, kit.Small(hint).Lines(2))), edit))
}

func (b *board) zone(zone view.Zone, route view.Route, picked encounter.ID) object {
	tap := func() {
		switch {
		case b.t.takeOpen(func(choice view.Offer) bool { return choice.Place == zone.ID }):
		case picked != 0:
			b.t.take(route.Offer)
		default:
			b.t.showZone(zone.ID)
		}
	}
	// There is always a second line, so that the map holds still when a token is picked.
	detail := cmp.Or(route.Label, phrase.Numbered("{n} here", len(zone.Tokens)))
	name := kit.NewButton(zone.Name, tap).Named(about("Zone {name}", zone.Name)).Sized(15, true).As(kit.Quiet).WithDetail(detail)
	tokens := each(zone.Tokens, func(token view.Token) object {
		return tokenButton(token, token.ID == picked, 12, func() { b.tapToken(token.ID) })
	})
	edge := kit.Line
	if route.Free {
		edge = kit.Good
	}
	return zoneBox(edge, name, append(tokens, b.t.aspectButtons(zone.Aspects)...), tap)
}

func (b *board) tapToken(who encounter.ID) {
	t := b.t
	switch actor := tracker.ActorFor(t.e, who); {
	case b.aimAt(who):
	case t.pointing.token == who:
		t.point(pointing{})
	default:
		t.point(pointing{choices: t.seen.ChoicesOf(actor), token: who, routes: t.seen.RoutesOf(actor)})
	}
}

func (t *Tracker) layOut(layout tracker.Layout) {
	t.closeDialog()
	t.screen.board.mapInFront = len(t.seen.Cards) > 0
	t.make(t.seen.LayOut(layout))
}

func layoutButtons(use func(tracker.Layout)) object {
	return kit.Even(kit.Tight+2, kit.Scaled(190), each(tracker.Layouts(), func(layout tracker.Layout) object {
		return kit.NewButton(layout.Name, func() { use(layout) }).Named(about("Layout {name}", layout.Name)).WithDetail(joined(layout.Zones))
	})...)
}
