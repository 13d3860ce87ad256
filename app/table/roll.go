package table

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker"
)

var roleNames = [...]string{encounter.Acting: "Actor", encounter.Opposing: "Opponent"}

func (t *Tracker) throw() fate.Dice { return fate.Throw(t.desk.Random) }

// rollPane is the waiting roll, from its declaration to its outcome.
func (t *Tracker) rollPane() (pane, footer object) {
	roll, preview := t.e.Roll, tracker.PreviewOf(t.e)
	header := kit.Row(kit.Tight, kit.Grow(kit.Title(preview.Title).Sized(15).Lines(2)),
		when(!roll.Invoked(), func() object { return kit.IconButton("Cancel the roll", theme.CancelIcon(), t.doing(tracker.Cancel{})) }))
	if roll.Action.Kind == encounter.DirectHit {
		size := t.difficultyStepper("shifts", roll.Shifts(), 1)
		return kit.Column(kit.Gap, header, kit.Labelled("Shifts on "+roll.Action.Track.Label(), size)), t.outcomeFooter(preview)
	}
	pane = kit.Column(kit.Gap-2, header,
		when(roll.Warning != "", func() object { return kit.Callout(kit.Warn, roll.Warning) }),
		t.setUpRows(),
		kit.Even(kit.Gap-2, kit.Scaled(330), t.partyBox(encounter.Acting), t.partyBox(encounter.Opposing)),
		t.extrasBeforeDice(),
		when(t.screen.shape.short, func() object { return t.tradeToggle(preview) })) // the footer would crowd out the invokes
	if roll.Waiting() > 0 {
		return pane, t.diceFooter()
	}
	return pane, t.outcomeFooter(preview)
}

func (t *Tracker) difficultyStepper(name string, value, lowest int) object {
	action := t.e.Roll.Action
	return kit.Stepper{Name: name, Value: value, Low: lowest, High: ship.MaxNumber, OnChange: func(value int) {
		action.Difficulty = &value
		t.declare(action)
	}}.Build()
}

// setUpRows are what can still be changed about the action itself.
func (t *Tracker) setUpRows() object {
	row := func(label string, control object) object {
		return kit.Row(kit.Gap, kit.Width(kit.Scaled(56), kit.Small(label).Lines(1).Aligned(fyne.TextAlignTrailing)), kit.Grow(control))
	}
	rows := each(tracker.Variants(t.e), func(variant tracker.Variant) object {
		choices := labels.Of(variant.Choices, func(choice tracker.Offer) string { return choice.Label })
		return row(variant.Label, kit.Dropdown(choices, variant.Chosen, func(i int) { t.declare(variant.Choices[i].Action) }).Named(variant.Label))
	})
	if action := t.e.Roll.Action; action.Kind == encounter.Advantage && action.Existing == 0 && !t.e.Roll.Begun() {
		names := tracker.AdvantageNames(action.Using)
		name := kit.NewButton(cmp.Or(action.Name, names[0]), func() {
			t.showNaming("Name the aspect", action.Name, names, func(name string) bool {
				action.Name = name
				return t.do(tracker.Declare{Action: action})
			})
		})
		rows = append(rows, row("Name", name.Named("Name the aspect").As(kit.Outlined).Leading().WithIcon(theme.DocumentCreateIcon())))
	}
	return when(len(rows) > 0, func() object { return kit.Grid(kit.Tight, kit.Scaled(300), rows...) })
}

func (t *Tracker) partyBox(role encounter.Role) object {
	roll := t.e.Roll
	party := &roll.Parties[role]
	colour := colourOf(t.e, party.Actor.Who)
	var dice, figure object = nil, kit.Strong(fate.Signed(party.Total())).Sized(22).Lines(1)
	if party.Thrown {
		dice = kit.Dice(party.Dice, kit.Scaled(21))
	}
	if party.Actor.Who == 0 && !roll.Begun() {
		figure = t.difficultyStepper("difficulty", party.Bonus.Total(), -ship.MaxNumber)
	}
	name := kit.Strong(cmp.Or(t.e.ActorName(party.Actor), "Difficulty")).In(colour).Lines(1)
	lines := []object{kit.Row(kit.Gap, kit.Grow(kit.Column(0, name, kit.Small(party.Terms().String()).Lines(3))), dice, figure)}
	switch {
	case roll.Waiting() == 0:
		lines = append(lines, t.invokeRow(role))
	case party.Rolls && (!party.Thrown || !roll.Invoked()):
		keys := kit.DiceKeys(roleNames[role]+" dice", func(dice fate.Dice) { t.do(tracker.SetDice{Role: role, Dice: dice}) })
		for _, key := range keys.Objects { // used keys stay, so that the other side's do not move from under the finger
			if key, ok := key.(*kit.Button); ok && party.Thrown {
				key.Disable()
			}
		}
		lines = append(lines, keys)
	}
	return kit.Box{Fill: kit.Ground, Stripe: colour}.Around(kit.Gap+3, kit.Gap-1, kit.Column(kit.Tight, lines...))
}

func (t *Tracker) extrasBeforeDice() object {
	extras := each(tracker.Helpers(t.e), func(helper encounter.Actor) object {
		return kit.NewButton(t.e.Person(helper).Label()+" helps, +1", t.doing(tracker.Help{Helper: helper})).As(kit.Outlined)
	})
	for _, way := range tracker.Suggestions(t.e) {
		extras = append(extras, kit.NewButton(way.Label, t.doing(way.Command)).As(kit.Outlined))
	}
	return when(len(extras) > 0, func() object { return kit.Flow(kit.Tight, extras...) })
}

func (t *Tracker) diceFooter() object {
	var shares []kit.Share
	var legend []object
	for _, c := range chancesOf(t.e.Roll.Odds()) {
		colour := kit.OutcomeColour(c.outcome)
		shares = append(shares, kit.Share{Part: c.share, Colour: colour})
		legend = append(legend, kit.Strong(c.label+" "+percent(c.share)).Sized(11.5).In(colour).Lines(1))
	}
	roll := kit.NewButton("Roll", t.Roll).WithIcon(kit.DiceIcon).As(kit.Primary).Sized(15, true)
	odds := kit.Column(kit.Tight, kit.Bar(8, shares...), kit.Flow(kit.Gap, legend...), when(!t.screen.shape.short, func() object {
		return kit.Small("Roll here, or tap what the real dice show.")
	}))
	return kit.Panes(kit.Gap+2, kit.Grow(odds), kit.Width(kit.Scaled(92), roll))
}
