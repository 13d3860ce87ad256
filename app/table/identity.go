package table

import (
	"slices"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
)

// identityPage is who a combatant is: to the GM, and to the players.
func (d *combatantDialog) identityPage(c *encounter.Combatant) object {
	sides := d.sideChoices()
	zones := when(len(d.e.Zones) > 0, func() object {
		return kit.Section("Zone", d.zoneSegments(c.Zone, func(zone encounter.ID) { d.do(tracker.Place{Who: c.ID, Zone: zone}) }))
	})
	alias := when(c.Hidden, func() object {
		return kit.Row(kit.Gap, kit.Grow(d.alias.Field), kit.NewButton(usualAlias, d.doing(tracker.SetAlias{Who: c.ID, Alias: usualAlias})).As(kit.Outlined).Lines(1))
	})
	return kit.Column(kit.Wide, d.name.Field,
		kit.Section("Side", kit.Segments(labels.Of(sides, holderLabel), slices.Index(sides, c.Side), func(i int) {
			d.do(tracker.SetSide{Who: c.ID, Side: sides[i]})
		})),
		zones,
		kit.Section("Player view", kit.Flow(kit.Tight+2, d.flagToggle(c, "Hidden", tracker.Hidden), d.flagToggle(c, "Numbers hidden", tracker.Veiled)), alias),
		kit.Section("Turns", kit.Flow(kit.Tight+2,
			kit.NewButton("Earlier in the list", d.doing(tracker.Reorder{Who: c.ID, By: -1})).EnabledIf(d.e.Combatants[0].ID != c.ID),
			kit.NewButton("Later in the list", d.doing(tracker.Reorder{Who: c.ID, By: 1})).EnabledIf(d.e.Combatants[len(d.e.Combatants)-1].ID != c.ID),
			kit.NewButton("Give its actions back", d.closing(tracker.RestoreTurn{Who: c.ID})))))
}

const usualAlias = "Unknown contact"

// deploymentPage is how many it is, when it comes, and how it fights.
func (d *combatantDialog) deploymentPage(c *encounter.Combatant) object {
	return kit.Column(kit.Wide,
		when(tracker.CanBeSquadron(d.e, c.ID), func() object { return d.squadronSection(c) }),
		kit.Section("Reserve", kit.Flow(kit.Gap,
			kit.Toggle("In reserve", c.Reserve, func(on bool) { d.do(tracker.SetReserve{Who: c.ID, Reserve: on}) }),
			when(c.Reserve, func() object {
				return arrivalChoice(d.e, c.Arrives, func(round int) { d.do(tracker.SetReserve{Who: c.ID, Reserve: true, Arrives: round}) })
			}))),
		when(len(c.Players()) == 0, func() object {
			orders := kit.NewButton("Give it orders", func() { d.showOrders(c.ID) }).WithDetail(tracker.OrdersOf(d.e, c.ID).Stance.Label())
			return kit.Section("When it plays itself", kit.Row(0, orders))
		}))
}

func (d *combatantDialog) squadronSection(c *encounter.Combatant) object {
	count := kit.Stepper{Name: "ships", Value: c.Ships(), Low: 1, High: encounter.MaxSquadron, OnChange: func(count int) {
		d.do(tracker.SetCount{Who: c.ID, Count: count})
	}}
	var regroup []object
	for _, ships := range slices.Compact([]int{1, c.Ships() / 2}) {
		if ships >= 1 && ships < c.Ships() {
			regroup = append(regroup, kit.NewButton(phrase.Numbered("Split off {n}", ships), d.doing(tracker.Split{Who: c.ID, Count: ships})))
		}
	}
	for _, other := range tracker.Mergeable(d.e, c.ID) {
		regroup = append(regroup, kit.NewButton(about("Take in {name}", d.e.PlaceName(other)), d.doing(tracker.Merge{Who: other, Into: c.ID})).Lines(1))
	}
	return kit.Section("Squadron", kit.Labelled("Ships that act as one. They take no consequences.", count.Build()), kit.Flow(kit.Tight+2, regroup...))
}

// arrivalChoice offers the next few rounds, or with 0 waiting to be called.
func arrivalChoice(e *encounter.Encounter, arrives int, pick func(round int)) object {
	const roundsAhead = 8
	rounds := []int{0}
	for ahead := 1; ahead <= roundsAhead; ahead++ {
		rounds = append(rounds, e.Round+ahead)
	}
	if !slices.Contains(rounds, arrives) {
		rounds = append(rounds, arrives)
	}
	message := "Comes in round {n}"
	if e.Phase == "" {
		message = "Comes in exchange {n}"
	}
	names := labels.Of(rounds, func(round int) string { return phrase.Numbered(message, round) })
	names[0] = "Comes when called"
	return kit.Dropdown(names, slices.Index(rounds, arrives), func(i int) { pick(rounds[i]) }).Named("Arrival")
}

func (t *Tracker) zoneSegments(chosen encounter.ID, pick func(encounter.ID)) object {
	zones := t.e.Zones
	place := slices.IndexFunc(zones, func(zone encounter.Zone) bool { return zone.ID == chosen })
	return kit.Segments(labels.Of(zones, func(zone encounter.Zone) string { return zone.Name }), max(place, 0), func(i int) { pick(zones[i].ID) })
}
