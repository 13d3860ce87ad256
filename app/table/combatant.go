package table

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/tracker"
)

// combatantDialog has everything that the GM can set by hand on one combatant.
type combatantDialog struct {
	*Tracker
	who         encounter.ID
	name, alias *storedField
}

func (t *Tracker) showCombatant(who encounter.ID) {
	d, first := &combatantDialog{Tracker: t, who: who}, t.e.Combatant(who)
	d.name = d.field("Name", func(c *encounter.Combatant) string { return c.Name },
		func(text string) tracker.Command { return tracker.Rename{Who: who, Name: text} })
	d.alias = d.field("An alias, under which the players see it", func(c *encounter.Combatant) string { return c.Alias },
		func(text string) tracker.Command { return tracker.SetAlias{Who: who, Alias: text} })
	pages := []func(*encounter.Combatant) object{d.conditionPage, d.crewPage, d.shipPage, d.deploymentPage, d.identityPage}
	tabNames := []string{"Condition", "Crew", "Ship", "Deployment", "Name, side and secrecy"}
	if first.OnFoot {
		pages, tabNames = slices.Delete(pages, 2, 3), []string{"Condition", "Character", tabNames[3], tabNames[4]}
	}
	page := 0
	dialog := t.open(first.Name, 660, func() (object, []object) {
		c := t.e.Combatant(who)
		if c == nil {
			return nil, nil
		}
		tabs := kit.Segments(tabNames, page, func(i int) { t.redrawing(func() { page = i })() })
		return kit.Column(kit.Wide, tabs, pages[page](c), when(c.OnFoot, func() object { return kit.Row(0, t.enrolButton(c)) })), d.leavingActions(c)
	})
	dialog.keep(d.name, d.alias)
	dialog.Tall() // so that the tabs hold still
}

func (d *combatantDialog) field(placeholder string, read func(*encounter.Combatant) string, command func(string) tracker.Command) *storedField {
	return d.storing(kit.NewField(placeholder, "", nil), func() (string, bool) {
		if c := d.e.Combatant(d.who); c != nil {
			return read(c), true
		}
		return "", false
	}, command)
}

func (d *combatantDialog) leavingActions(c *encounter.Combatant) []object {
	remove := kit.NewButton("Remove", d.closing(tracker.Remove{Who: c.ID})).WithIcon(theme.DeleteIcon()).In(kit.Bad)
	if c.Left != "" {
		return []object{kit.NewButton("Bring back into the fight", d.closing(tracker.SetLeft{Who: c.ID})), remove}
	}
	concede, able := phrase.Numbered("Concede (earns {n})", tracker.ConcessionPoints(d.e, c.ID)), tracker.Able(d.e, c)
	return []object{
		kit.NewButton(concede, d.closing(tracker.Concede{Who: c.ID})).EnabledIf(able),
		kit.NewButton("Concede on terms…", d.concede).EnabledIf(able),
		kit.NewButton("Mark as escaped", d.closing(tracker.SetLeft{Who: c.ID, Left: encounter.Escaped})),
		remove,
	}
}

func (d *combatantDialog) flagToggle(c *encounter.Combatant, label string, flag tracker.Flag) object {
	return kit.Toggle(label, flag.Of(c), func(on bool) { d.do(tracker.SetFlag{Who: c.ID, Flag: flag, On: on}) })
}

func (d *combatantDialog) conditionPage(c *encounter.Combatant) object {
	// A further mild slot is offered once it has the one before.
	offered := slices.DeleteFunc(fate.Slots(), func(slot fate.Severity) bool {
		return (slot == fate.SecondMild && !c.Ship.HasSlot(fate.Mild)) || (slot == fate.ThirdMild && !c.Ship.HasSlot(fate.SecondMild))
	})
	slots := each(offered, func(slot fate.Severity) object {
		message := "{name} ({n})"
		if slot != slot.Grade() {
			message = "Extra mild ({n})"
		}
		label := about(phrase.Numbered(message, c.Ship.RuleSet().Absorbs(slot)), slot.Label())
		return kit.Toggle(label, c.Ship.HasSlot(slot), func(has bool) { d.do(tracker.SetSlot{Who: c.ID, Slot: slot, Has: has}) })
	})
	add := kit.NewButton("Aspect or boost", func() { d.showNewAspect(wholeOf(c)) }).WithIcon(theme.ContentAddIcon()).As(kit.Outlined)
	return kit.Column(kit.Wide,
		kit.Section("Stress", each(c.Tracks, func(track fate.Track) object { return d.trackRow(c, track) })...),
		kit.Section("Consequence slots", kit.Flow(kit.Tight+2, slots...)),
		kit.Section("Aspects and consequences", kit.Flow(kit.Tight, append(d.aspectButtons(d.seen.AspectsOn(c.ID)), add)...)),
		when(d.e.RuleSet().Zones, func() object {
			return kit.Section("Dodging and scale", kit.Flow(kit.Tight+2,
				when(!c.OnFoot, func() object { return d.flagToggle(c, "Cannot dodge", tracker.CannotDodge) }),
				when(!c.OnFoot, func() object { return d.flagToggle(c, "At character scale", tracker.CharacterScale) }),
				when(c.CharacterScale, func() object { return d.flagToggle(c, "Has a ship-scale weapon", tracker.ShipScaleWeapon) })))
		}))
}

func (d *combatantDialog) trackRow(c *encounter.Combatant, track fate.Track) object {
	label := track.Label()
	length := kit.Stepper{Name: about("{name} boxes", label), Value: len(track.Marked), High: tracker.MaxTrackLength, OnChange: func(length int) {
		d.do(tracker.SetTrackLength{Who: c.ID, Track: track.Key, Length: length})
	}}
	hit := encounter.Action{Kind: encounter.DirectHit, Target: c.ID, Track: track.Key}
	controls := kit.Flow(kit.Tight+2, kit.Row(kit.Tight, length.Build(), kit.Small("boxes")),
		kit.NewButton("Deal a hit", d.closing(tracker.Declare{Action: hit})).Named(about("Deal a hit on {name}", label)),
		kit.Toggle("Out", track.Out, func(out bool) { d.do(tracker.SetOut{Who: c.ID, Track: track.Key, Out: out}) }).Named(about("Out through {name}", label)).In(badIf(track.Out)),
		when(track.Out && track.Key == fate.Hull, func() object {
			return kit.Toggle("Destroyed", c.Destroyed, func(on bool) { d.do(tracker.SetOut{Who: c.ID, Track: track.Key, Out: true, Destroyed: on}) })
		}))
	return kit.Row(kit.Gap, kit.Width(kit.Scaled(trackColumn(c)), kit.Strong(label).Lines(2).In(kit.ColourOfTrack(track))), kit.Grow(controls))
}

// trackColumn leaves room for the longer names that house rules give.
func trackColumn(c *encounter.Combatant) float32 {
	if c.Ship.House != nil {
		return 130
	}
	return 66
}
