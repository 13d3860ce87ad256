package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/portrait"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/store"
	"drydock/tracker"
)

// mostListed keeps the dialog quick with a large library. A search finds the rest.
const mostListed = 30

var usualSides = []encounter.Side{"Players", "Opponents"}

// sideChoices are the encounter's sides, filled up to two with the usual ones.
func (t *Tracker) sideChoices() []encounter.Side {
	sides := slices.Clone(t.e.Sides)
	for _, usual := range usualSides {
		if len(sides) < len(usualSides) && !slices.ContainsFunc(sides, func(side encounter.Side) bool { return strings.EqualFold(string(side), string(usual)) }) {
			sides = append(sides, usual)
		}
	}
	return sides
}

var slotPresets = []struct {
	label string
	slots []fate.Severity
}{
	{"Consequences as designed", nil}, {"No consequences: falls quickly", []fate.Severity{}},
	{"Mild only", []fate.Severity{fate.Mild}}, {"All three consequences", fate.Severities()},
}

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
	search, newSide                   *kit.Field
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
	a := &adder{Tracker: t, library: library, likenesses: map[string]view.Likeness{}, count: 1, list: kit.Slot(), person: newFootCharacter(people)}
	a.side = t.sideChoices()[min(len(t.e.Sides), 1)]
	a.search = kit.NewField("Search the library", "", func(string) {
		kit.Fill(a.list, a.shipList())
		t.dialog.Settle()
	})
	t.open("Add to the encounter", 760, a.build).Tall()
	kit.Focus(t.desk.Window.Canvas(), a.search)
}

func (a *adder) build() (object, []object) {
	kinds := when(a.e.RuleSet().Zones, func() object {
		chosen := 0
		if a.onFoot {
			chosen = 1
		}
		return kit.Segments([]string{"Ships", "Somebody on foot"}, chosen, func(i int) { a.redrawing(func() { a.onFoot = i == 1 })() })
	})
	zones := when(len(a.e.Zones) > 0, func() object {
		return strip("Zone", a.zoneSegments(a.zoneFor(a.side), func(zone encounter.ID) { a.zone = zone }))
	})
	page := a.shipsPage
	if a.onFoot {
		page = a.onFootPage
	}
	body := kit.Column(kit.Gap, kinds, a.sideRow(), zones, kit.Rule(), page())
	if a.onFoot {
		return body, []object{kit.NewButton("Done", a.closeDialog), kit.NewButton("Add this character", a.addCharacter).As(kit.Primary)}
	}
	return body, []object{
		when(len(a.e.Combatants) > 0, func() object {
			return kit.NewButton("Build me a fight", a.showFightBuilder).WithIcon(kit.ChartIcon)
		}),
		kit.NewButton("Done", a.closeDialog).As(kit.Primary),
	}
}

func (a *adder) sideRow() object {
	buttons := each(a.sideChoices(), func(side encounter.Side) object {
		label := string(side)
		if members := len(slices.DeleteFunc(slices.Clone(a.e.Combatants), func(c encounter.Combatant) bool { return c.Side != side })); members > 0 {
			label = about(phrase.Numbered("{name} ({n})", members), label)
		}
		pick := a.redrawing(func() { a.side, a.newSide, a.zone = side, nil, 0 })
		return kit.NewButton(label, pick).Named(about("Side {name}", string(side))).As(kit.Outlined).ChosenIf(side == a.side && a.newSide == nil).Lines(1)
	})
	if a.newSide != nil {
		return strip("Side", append(buttons, kit.Width(kit.Scaled(180), a.newSide))...)
	}
	return strip("Side", append(buttons, kit.NewButton("Another side", a.redrawing(func() {
		a.newSide = kit.NewField("Name of the side", phrase.Numbered("Side {n}", len(a.sideChoices())+1), nil)
	})).WithIcon(theme.ContentAddIcon()).As(kit.Quiet).In(kit.Muted))...)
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
	copies := kit.Stepper{Name: "copies", Value: a.count, Low: 1, High: encounter.MaxSquadron, OnChange: func(count int) { a.count = count }}
	var presets []string
	for _, preset := range slotPresets {
		presets = append(presets, preset.label)
	}
	kit.Swap(a.list, a.shipList())
	return kit.Column(kit.Gap,
		kit.Flow(kit.Gap, kit.Row(kit.Gap, kit.Pad(kit.Tight, 0, kit.Heading("Copies")), copies.Build()),
			kit.Toggle("As a squadron", a.squadron, func(on bool) { a.squadron = on }),
			kit.Toggle("Hidden", a.hidden, func(on bool) { a.hidden = on }).Named("Hidden from players"),
			kit.Toggle("In reserve", a.reserve, func(on bool) { a.redrawing(func() { a.reserve, a.arrives = on, 0 })() }),
			when(a.reserve, func() object { return arrivalChoice(a.e, a.arrives, func(round int) { a.arrives = round }) })),
		kit.Row(kit.Gap, kit.Grow(a.search), kit.Dropdown(presets, a.preset, func(i int) { a.preset = i }).Named("Consequence slots")), a.list)
}

// shipList has the ships of this rule set first, and of those the recurring ones.
func (a *adder) shipList() object {
	matches := store.Matching(a.search.Value())
	var recurring, designs, foreign []store.ShipSummary
	for i, entry := range a.library {
		switch {
		case !matches(&a.library[i]):
		case entry.Rules != a.e.Rules:
			foreign = append(foreign, entry)
		case entry.Recurring:
			recurring = append(recurring, entry)
		default:
			designs = append(designs, entry)
		}
	}
	found := slices.Concat(recurring, designs)
	if strings.TrimSpace(a.search.Value()) != "" || len(found) == 0 {
		found = append(found, foreign...)
	}
	hint := "Tap a ship to add it."
	switch {
	case len(a.library) == 0:
		hint = "The library is empty. Design or import ships on the Ships screen, or add the starter fleet there."
	case len(found) == 0:
		hint = "No ship matches that."
	case len(found) > mostListed:
		hint = phrase.Fill("Tap a ship to add it. These are the first {shown} of {all}: search for the others.",
			phrase.With{"shown": strconv.Itoa(mostListed), "all": strconv.Itoa(len(found))})
	}
	return kit.Column(kit.Gap, kit.Small(hint), kit.Grid(kit.Tight+2, kit.Scaled(220), each(found[:min(len(found), mostListed)], a.shipButton)...))
}

func (a *adder) shipButton(entry store.ShipSummary) object {
	var details []string
	if entry.Level != 0 {
		details = append(details, phrase.Numbered("Level {n}", entry.Level))
	}
	if entry.Recurring {
		details = append(details, "recurring")
	}
	if entry.Damaged {
		details = append(details, "damaged")
	}
	button := kit.NewButton(entry.Name, func() { a.addShip(entry.ID) }).Named(about("Add {name}", entry.Name)).Lines(1)
	button.WithDetail(kit.Shorten(strings.Join(append(details, entry.Tags...), view.Separator), 60))
	button.WithArt(portrait.New(a.likeness(entry.ID), kit.Scaled(38)).Lazy())
	if entry.Rules != a.e.Rules {
		return button.As(kit.Outlined).In(kit.Muted).WithDetail(about("Built for {name}", entry.Rules.Set().Title))
	}
	if present := len(slices.DeleteFunc(slices.Clone(a.e.Combatants), func(c encounter.Combatant) bool { return c.Ship.ID != entry.ID })); present > 0 {
		button.As(kit.Chosen).WithTrail("×" + strconv.Itoa(present))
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
	if slots := slotPresets[a.preset].slots; slots != nil && !record.Ship.Recurring { // a particular vessel stays as it is
		record.Ship.Slots = slots
	}
	a.joinAs(func(side encounter.Side) tracker.Command {
		return tracker.AddShips{
			Ship: record.Ship, Side: side, Count: a.count, Squadron: a.squadron && a.count > 1, Zone: a.zoneFor(side),
			Hidden: a.hidden, Reserve: a.reserve, Arrives: a.arrives,
		}
	})
}
