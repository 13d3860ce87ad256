package fight

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/store"
	"drydock/tracker"
)

// adder is the dialog that brings ships and characters in. It stays open, since one is rarely enough.
type adder struct {
	*Tracker
	library    []store.ShipSummary
	likenesses map[string]view.Likeness
	side       encounter.Side
	// zone is 0 until the GM picks one: each side has its own to start in.
	zone                              encounter.ID
	count, preset, arrives            int
	squadron, hidden, reserve, onFoot bool
	search, newSide                   *widgets.Field
	list                              *fyne.Container
	person                            footCharacter
}

// AddShips opens the dialog that adds combatants.
func (t *Tracker) AddShips() {
	library, err := t.desk.Store.Ships()
	people, peopleErr := t.desk.Store.People()
	if err = cmp.Or(err, peopleErr); err != nil {
		t.fail(err)
		return
	}
	a := &adder{Tracker: t, library: library, likenesses: map[string]view.Likeness{}, count: 1, list: widgets.Slot(), person: newFootCharacter(people)}
	a.side = view.NextSide(t.e)
	a.search = widgets.NewField("Search the library", "", func(string) {
		widgets.Fill(a.list, a.shipList())
		t.dialog.Settle()
	})
	t.open("Add to the encounter", 760, a.build).Tall()
	widgets.Focus(t.desk.Window.Canvas(), a.search)
}

func (a *adder) build() (object, []object) {
	kinds := when(a.e.RuleSet().Zones, func() object {
		chosen := 0
		if a.onFoot {
			chosen = 1
		}
		return widgets.Segments([]string{"Ships", "Somebody on foot"}, chosen, func(i int) { a.redrawing(func() { a.onFoot = i == 1 })() })
	})
	zones := when(len(a.e.Zones) > 0, func() object {
		return strip("Zone", a.zoneSegments(a.zoneFor(a.side), func(zone encounter.ID) { a.zone = zone }))
	})
	page := a.shipsPage
	if a.onFoot {
		page = a.onFootPage
	}
	body := widgets.Column(widgets.Gap, kinds, a.sideRow(), zones, widgets.Rule(), page())
	if a.onFoot {
		return body, []object{widgets.NewButton("Done", a.closeDialog), widgets.NewButton("Add this character", a.addCharacter).As(widgets.Primary)}
	}
	return body, []object{
		when(len(a.e.Combatants) > 0, func() object {
			return widgets.NewButton("Build me a fight", a.showFightBuilder).WithIcon(widgets.ChartIcon)
		}),
		widgets.NewButton("Done", a.closeDialog).As(widgets.Primary),
	}
}

func (a *adder) sideRow() object {
	buttons := each(view.SideChoices(a.e), func(side encounter.Side) object {
		label := string(side)
		if members := len(slices.DeleteFunc(slices.Clone(a.e.Combatants), func(c encounter.Combatant) bool { return c.Side != side })); members > 0 {
			label = about(phrase.Numbered("{name} ({n})", members), label)
		}
		pick := a.redrawing(func() { a.side, a.newSide, a.zone = side, nil, 0 })
		return widgets.NewButton(label, pick).Named(about("Side {name}", string(side))).As(widgets.Outlined).ChosenIf(side == a.side && a.newSide == nil).Lines(1)
	})
	if a.newSide != nil {
		return strip("Side", append(buttons, widgets.Width(widgets.Scaled(180), a.newSide))...)
	}
	return strip("Side", append(buttons, widgets.NewButton("Another side", a.redrawing(func() {
		a.newSide = widgets.NewField("Name of the side", phrase.Numbered("Side {n}", len(view.SideChoices(a.e))+1), nil).Suggesting()
	})).WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted))...)
}

func (a *adder) zoneFor(side encounter.Side) encounter.ID {
	return cmp.Or(a.zone, view.StartZone(a.e, side))
}

// joinAs adds whoever the command names to the chosen side.
func (a *adder) joinAs(command func(encounter.Side) tracker.Command) bool {
	side := a.side
	if a.newSide != nil {
		side = encounter.Side(a.newSide.Value())
	}
	joined := a.doQuietly(command(side))
	if joined {
		a.side, a.newSide, a.count = a.e.Combatants[len(a.e.Combatants)-1].Side, nil, 1
	}
	a.redrawDialog()
	return joined
}

func (a *adder) shipsPage() object {
	copies := widgets.Stepper{Name: "copies", Value: a.count, Low: 1, High: encounter.MaxSquadron, OnChange: func(count int) { a.count = count }}
	var presets []string
	for _, preset := range view.SlotPresets() {
		presets = append(presets, preset.Label)
	}
	widgets.Swap(a.list, a.shipList())
	return widgets.Column(widgets.Gap,
		widgets.Flow(widgets.Gap, widgets.Row(widgets.Gap, widgets.Pad(widgets.Tight, 0, widgets.Heading("Copies")), copies.Build()),
			widgets.Toggle("As a squadron", a.squadron, func(on bool) { a.squadron = on }),
			widgets.Toggle("Hidden", a.hidden, func(on bool) { a.hidden = on }).Named("Hidden from players"),
			widgets.Toggle("In reserve", a.reserve, func(on bool) { a.redrawing(func() { a.reserve, a.arrives = on, 0 })() }),
			when(a.reserve, func() object { return arrivalChoice(a.e, a.arrives, func(round int) { a.arrives = round }) })),
		widgets.Row(widgets.Gap, widgets.Grow(a.search), widgets.Dropdown(presets, a.preset, func(i int) { a.preset = i }).Named("Consequence slots")), a.list)
}

func (a *adder) shipList() object {
	found, hint := a.seen.Joinables(a.library, a.search.Value())
	return widgets.Column(widgets.Gap, widgets.Small(hint), widgets.Grid(widgets.Tight+2, widgets.Scaled(220), each(found, a.shipButton)...))
}

func (a *adder) shipButton(entry view.Joinable) object {
	button := widgets.NewButton(entry.Name, func() { a.addShip(entry.ID) }).Named(about("Add {name}", entry.Name)).Lines(1)
	button.WithDetail(widgets.Shorten(entry.Detail, 60)).WithArt(portrait.New(a.likeness(entry.ID), widgets.Scaled(38)).Lazy())
	switch {
	case entry.Foreign:
		button.As(widgets.Outlined).In(widgets.Muted)
	case entry.Present > 0:
		button.As(widgets.Chosen).WithTrail("×" + strconv.Itoa(entry.Present))
	}
	return button
}

// likeness is the contact mark for a ship that cannot be read: why is told when it is added.
func (a *adder) likeness(id string) view.Likeness {
	if _, read := a.likenesses[id]; !read {
		if record, err := a.desk.Store.Ship(id); err == nil {
			a.likenesses[id] = view.ShipLikeness(&record.Ship)
		}
	}
	return a.likenesses[id]
}

func (a *adder) addShip(id string) {
	record, err := a.desk.Store.Ship(id)
	if err != nil {
		a.fail(err)
		return
	}
	a.joinAs(func(side encounter.Side) tracker.Command {
		return a.seen.Joining(record.Ship, view.SlotPresets()[a.preset], tracker.AddShips{
			Side: side, Count: a.count, Squadron: a.squadron, Zone: a.zone, Hidden: a.hidden, Reserve: a.reserve, Arrives: a.arrives,
		})
	})
}

func arrivalChoice(e *encounter.Encounter, arrives int, pick func(round int)) object {
	rounds := view.Arrivals(e, arrives)
	names := labels.Of(rounds, func(round int) string { return view.ArrivalLabel(e, round) })
	return widgets.Dropdown(names, slices.Index(rounds, arrives), func(i int) { pick(rounds[i]) }).Named("Arrival")
}

func (t *Tracker) zoneSegments(chosen encounter.ID, pick func(encounter.ID)) object {
	zones := t.e.Zones
	place := slices.IndexFunc(zones, func(zone encounter.Zone) bool { return zone.ID == chosen })
	return widgets.Segments(labels.Of(zones, func(zone encounter.Zone) string { return zone.Name }), max(place, 0), func(i int) { pick(zones[i].ID) })
}
