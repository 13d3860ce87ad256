package table

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// showCombatant opens everything that the GM can set by hand on one combatant.
func (t *Tracker) showCombatant(who encounter.ID) {
	first := t.e.Combatant(who)
	name := t.storing(kit.NewField("Name", "", nil), func() (string, bool) {
		if c := t.e.Combatant(who); c != nil {
			return c.Name, true
		}
		return "", false
	}, func(text string) tracker.Command { return tracker.Rename{Who: who, Name: text} })
	pages := []func(*encounter.Combatant) object{t.conditionPage, t.crewPage, t.shipPage, func(c *encounter.Combatant) object {
		return t.tablePage(c, name.Field)
	}}
	tabNames := []string{"Condition", "Crew", "Ship", "Name, side and secrecy"}
	if first.OnFoot {
		pages, tabNames = slices.Delete(pages, 2, 3), []string{"Condition", "Skills", tabNames[3]}
	}
	page := 0
	dialog := t.open(first.Name, 620, func() (object, []object) {
		c := t.e.Combatant(who)
		if c == nil {
			return nil, nil
		}
		tabs := kit.Segments(tabNames, page, func(i int) { t.redrawing(func() { page = i })() })
		return kit.Column(kit.Wide, tabs, pages[page](c)), t.leavingActions(c)
	})
	dialog.keep(name)
	dialog.Tall() // so that the tabs hold still
}

func (t *Tracker) leavingActions(c *encounter.Combatant) []object {
	remove := kit.NewButton("Remove", t.closing(tracker.Remove{Who: c.ID})).WithIcon(theme.DeleteIcon()).In(kit.Bad)
	if c.Left != "" {
		return []object{kit.NewButton("Bring back into the fight", t.closing(tracker.SetLeft{Who: c.ID})), remove}
	}
	concede := fmt.Sprintf("Concede (earns %d)", tracker.ConcessionPoints(t.e, c.ID))
	return []object{
		kit.NewButton(concede, t.closing(tracker.Concede{Who: c.ID})).EnabledIf(tracker.Able(t.e, c)),
		kit.NewButton("Mark as escaped", t.closing(tracker.SetLeft{Who: c.ID, Left: encounter.Escaped})),
		remove,
	}
}

func (t *Tracker) flagToggle(c *encounter.Combatant, label string, flag tracker.Flag) object {
	return kit.Toggle(label, flag.Of(c), func(on bool) { t.do(tracker.SetFlag{Who: c.ID, Flag: flag, On: on}) })
}

func (t *Tracker) conditionPage(c *encounter.Combatant) object {
	slots := each(fate.Severities(), func(slot fate.Severity) object {
		label := fmt.Sprintf("%s (%d)", slot.Label(), slot.Absorbs())
		return kit.Toggle(label, slices.Contains(c.Ship.Slots, slot), func(has bool) { t.do(tracker.SetSlot{Who: c.ID, Slot: slot, Has: has}) })
	})
	add := kit.NewButton("Aspect or boost", func() { t.showNewAspect(c.ID) }).WithIcon(theme.ContentAddIcon()).As(kit.Outlined)
	return kit.Column(kit.Wide,
		kit.Section("Stress", each(c.Tracks, func(track fate.Track) object { return t.trackRow(c, track) })...),
		kit.Section("Consequence slots", kit.Flow(kit.Tight+2, slots...)),
		kit.Section("Aspects and consequences", kit.Flow(kit.Tight, append(t.chipButtons(chipsOn(t.e, c.ID, false)), add)...)),
		when(t.e.RuleSet().Zones, func() object {
			return kit.Section("Dodging and scale", kit.Flow(kit.Tight+2,
				when(!c.OnFoot, func() object { return t.flagToggle(c, "Cannot dodge", tracker.CannotDodge) }),
				when(!c.OnFoot, func() object { return t.flagToggle(c, "At character scale", tracker.CharacterScale) }),
				when(c.CharacterScale, func() object { return t.flagToggle(c, "Has a ship-scale weapon", tracker.ShipScaleWeapon) })))
		}))
}

func (t *Tracker) trackRow(c *encounter.Combatant, track fate.Track) object {
	label := track.Key.Label()
	length := kit.Stepper{Name: label + " boxes", Value: len(track.Marked), High: tracker.MaxTrackLength, OnChange: func(length int) {
		t.do(tracker.SetTrackLength{Who: c.ID, Track: track.Key, Length: length})
	}}
	hit := encounter.Action{Kind: encounter.DirectHit, Target: c.ID, Track: track.Key}
	controls := kit.Flow(kit.Tight+2, kit.Row(kit.Tight, length.Build(), kit.Small("boxes")),
		kit.NewButton("Deal a hit", t.closing(tracker.Declare{Action: hit})).Named("Deal a hit on "+label),
		kit.Toggle("Out", track.Out, func(out bool) { t.do(tracker.SetOut{Who: c.ID, Track: track.Key, Out: out}) }).Named("Out through "+label).In(badIf(track.Out)),
		when(track.Out && track.Key == fate.Hull, func() object {
			return kit.Toggle("Destroyed", c.Destroyed, func(on bool) { t.do(tracker.SetOut{Who: c.ID, Track: track.Key, Out: true, Destroyed: on}) })
		}))
	return kit.Row(kit.Gap, kit.Width(kit.Scaled(66), kit.Strong(label).In(kit.TrackColour(track.Key))), kit.Grow(controls))
}

func badIf(bad bool) kit.Colour {
	if bad {
		return kit.Bad
	}
	return ""
}

func (t *Tracker) tablePage(c *encounter.Combatant, name *kit.Field) object {
	sides := t.sideChoices()
	zones := when(len(t.e.Zones) > 0, func() object {
		return kit.Section("Zone", t.zoneSegments(c.Zone, func(zone encounter.ID) { t.do(tracker.Place{Who: c.ID, Zone: zone}) }))
	})
	return kit.Column(kit.Wide, name,
		kit.Section("Side", kit.Segments(labels.Of(sides, holderLabel), slices.Index(sides, c.Side), func(i int) {
			t.do(tracker.SetSide{Who: c.ID, Side: sides[i]})
		})),
		zones,
		kit.Section("Player view", kit.Flow(kit.Tight+2, t.flagToggle(c, "Hidden", tracker.Hidden), t.flagToggle(c, "Numbers hidden", tracker.Veiled))),
		kit.Section("Turns", kit.Flow(kit.Tight+2,
			kit.NewButton("Earlier in the list", t.doing(tracker.Reorder{Who: c.ID, By: -1})).EnabledIf(t.e.Combatants[0].ID != c.ID),
			kit.NewButton("Later in the list", t.doing(tracker.Reorder{Who: c.ID, By: 1})).EnabledIf(t.e.Combatants[len(t.e.Combatants)-1].ID != c.ID),
			kit.NewButton("Give its actions back", t.closing(tracker.RestoreTurn{Who: c.ID})))))
}

func (t *Tracker) zoneSegments(chosen encounter.ID, pick func(encounter.ID)) object {
	zones := t.e.Zones
	place := slices.IndexFunc(zones, func(zone encounter.Zone) bool { return zone.ID == chosen })
	return kit.Segments(labels.Of(zones, func(zone encounter.Zone) string { return zone.Name }), max(place, 0), func(i int) { pick(zones[i].ID) })
}
