package table

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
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
	library         []store.ShipSummary
	side            encounter.Side
	zone            encounter.ID
	count, preset   int
	hidden, onFoot  bool
	search, newSide *kit.Field
	list            *fyne.Container
	person          walker
}

// AddShips opens the dialog that adds combatants.
func (t *Tracker) AddShips() {
	library, err := t.desk.Store.Ships()
	if err != nil {
		t.fail(err)
		return
	}
	a := &adder{Tracker: t, library: library, count: 1, list: kit.Slot(), person: newWalker()}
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
		return strip("Zone", a.zoneSegments(a.zone, func(zone encounter.ID) { a.zone = zone }))
	})
	page := a.shipsPage
	if a.onFoot {
		page = a.walkerPage
	}
	body := kit.Column(kit.Gap, kinds, a.sideRow(), zones, kit.Rule(), page())
	if a.onFoot {
		return body, []object{kit.NewButton("Done", a.closeDialog), kit.NewButton("Add this character", a.addWalker).As(kit.Primary)}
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
			label += fmt.Sprintf(" (%d)", members)
		}
		pick := a.redrawing(func() { a.side, a.newSide = side, nil })
		return kit.NewButton(label, pick).Named("Side " + string(side)).As(kit.Outlined).ChosenIf(side == a.side && a.newSide == nil).Lines(1)
	})
	if a.newSide != nil {
		return strip("Side", append(buttons, kit.Width(kit.Scaled(180), a.newSide))...)
	}
	return strip("Side", append(buttons, kit.NewButton("Another side", a.redrawing(func() {
		a.newSide = kit.NewField("Name of the side", fmt.Sprintf("Side %d", len(a.sideChoices())+1), nil)
	})).WithIcon(theme.ContentAddIcon()).As(kit.Quiet).In(kit.Muted))...)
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
	copies := kit.Stepper{Name: "copies", Value: a.count, Low: 1, High: 20, OnChange: func(count int) { a.count = count }}
	var presets []string
	for _, preset := range slotPresets {
		presets = append(presets, preset.label)
	}
	kit.Swap(a.list, a.shipList())
	return kit.Column(kit.Gap,
		kit.Flow(kit.Gap, kit.Row(kit.Gap, kit.Pad(kit.Tight, 0, kit.Heading("Copies")), copies.Build()),
			kit.Dropdown(presets, a.preset, func(i int) { a.preset = i }).Named("Consequence slots"),
			kit.Toggle("Hidden from players", a.hidden, func(on bool) { a.hidden = on })),
		a.search, a.list)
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
		hint = fmt.Sprintf("Tap a ship to add it. These are the first %d of %d: search for the others.", mostListed, len(found))
	}
	return kit.Column(kit.Gap, kit.Small(hint), kit.Grid(kit.Tight+2, kit.Scaled(220), each(found[:min(len(found), mostListed)], a.shipButton)...))
}

func (a *adder) shipButton(entry store.ShipSummary) object {
	var details []string
	if entry.Level != 0 {
		details = append(details, fmt.Sprintf("Level %d", entry.Level))
	}
	if entry.Recurring {
		details = append(details, "recurring")
	}
	if entry.Damaged {
		details = append(details, "damaged")
	}
	button := kit.NewButton(entry.Name, func() { a.addShip(entry.ID) }).Named("Add " + entry.Name).Lines(1)
	button.WithDetail(kit.Shorten(strings.Join(append(details, entry.Tags...), separator), 60))
	if entry.Rules != a.e.Rules {
		return button.As(kit.Outlined).In(kit.Muted).WithDetail("Built for " + entry.Rules.Set().Title)
	}
	if present := len(slices.DeleteFunc(slices.Clone(a.e.Combatants), func(c encounter.Combatant) bool { return c.Ship.ID != entry.ID })); present > 0 {
		button.As(kit.Chosen).WithTrail(fmt.Sprintf("×%d", present))
	}
	return button
}

func (a *adder) addShip(id string) {
	record, err := a.desk.Store.Ship(id)
	if err != nil {
		a.fail(err)
		return
	}
	if slots := slotPresets[a.preset].slots; slots != nil {
		record.Ship.Slots = slots
	}
	a.joinAs(func(side encounter.Side) tracker.Command {
		return tracker.AddShips{Ship: record.Ship, Side: side, Count: a.count, Zone: a.zone, Hidden: a.hidden}
	})
}
