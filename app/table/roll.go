package table

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
)

var roleNames = [...]string{encounter.Acting: "Actor", encounter.Opposing: "Opponent"}

// roll is the waiting roll. The two parties stand side by side, each over what it can still do.
func (p *actionPane) roll(roll *view.Roll) (body, footer object) {
	cancel := when(roll.Cancel != nil, func() object { return kit.IconButton(roll.Cancel.Label, theme.CancelIcon(), p.t.making(roll.Cancel)) })
	header := kit.Row(kit.Tight, kit.Height(kit.Target(), kit.Spring()), kit.Grow(kit.Title(roll.Title).Sized(15).Lines(2)), cancel)
	body = kit.Column(kit.Tight+1, header,
		when(roll.Warning != "", func() object { return kit.Callout(kit.Warn, roll.Warning) }),
		kit.Even(kit.Tight+1, 1, each(roll.Parties, partyFigures)...), p.setUp(roll),
		kit.Even(kit.Tight+1, 1, each(roll.Parties, p.means)...),
		kit.Even(kit.Tight, kit.Scaled(170), each(roll.Armour, func(chip view.Chip) object {
			return chipButton(encounter.Opposing, chip, p.t.making(chip.Tap)).WithDetail(chip.Detail)
		})...))
	if roll.Outcome != nil {
		return body, p.outcome(roll.Outcome)
	}
	return body, p.dice(roll)
}

// means is what a party can bring to the roll. Stunts come first, since they are there before the dice too.
func (p *actionPane) means(party view.Party) object {
	return kit.Column(kit.Tight, p.chips(party), when(party.Invokes != nil, func() object { return p.invokes(party) }), p.narration(party))
}

// partyFigures keeps room for a second line of terms, so that an invoke does not move the buttons under it.
func partyFigures(party view.Party) object {
	colour := colourOf(party.Side)
	var dice object = kit.Height(kit.Scaled(22), kit.Spring())
	if party.Dice != nil {
		dice = kit.Row(0, kit.Dice(*party.Dice, kit.Scaled(22)))
	}
	return kit.Box{Fill: kit.Ground, Stripe: colour}.Around(kit.Gap+2, kit.Tight+1, kit.Column(1,
		kit.Row(kit.Tight, kit.Grow(kit.Column(1, kit.Strong(party.Name).Sized(13).In(colour).Lines(1), dice)), kit.Strong(party.Total).Sized(24).Lines(1)),
		kit.Panes(0, kit.Height(kit.Scaled(31), kit.Spring()), kit.Grow(kit.Column(0, kit.Small(party.Terms).Sized(11).Lines(4))))))
}

// setUp is what can still be changed about the action itself.
func (p *actionPane) setUp(roll *view.Roll) object {
	t := p.t
	var controls []object
	if number := roll.Number; number != nil {
		step := func(move *view.Move, name string, icon fyne.Resource) object {
			button := kit.IconButton(about(name, number.Label), icon, t.making(move))
			return button.As(kit.Plain).Repeating().EnabledIf(move != nil)
		}
		controls = append(controls, kit.Row(kit.Tight, step(number.Less, "Less {name}", theme.ContentRemoveIcon()),
			kit.Grow(kit.Column(0, kit.Strong(strconv.Itoa(number.Value)).Sized(15).Aligned(fyne.TextAlignCenter), kit.Small(number.Label).Sized(11).Lines(1).Aligned(fyne.TextAlignCenter))),
			step(number.More, "More {name}", theme.ContentAddIcon())))
	}
	for _, setting := range roll.Settings {
		choices := moveLabels(setting.Choices)
		menu := kit.Dropdown(choices, setting.Chosen, func(i int) { t.make(setting.Choices[i]) })
		controls = append(controls, menu.Named(setting.Label).WithDetail(setting.Label))
	}
	if naming := roll.Name; naming != nil {
		name := kit.NewButton(naming.Current, func() {
			names := moveLabels(naming.Suggested)
			t.showNaming("Name the aspect", naming.Current, names, func(name string) bool { return t.make(naming.WithName(name)) })
		})
		controls = append(controls, name.Named("Name the aspect").As(kit.Outlined).Leading().WithIcon(theme.DocumentCreateIcon()).Lines(1))
	}
	extras := each(roll.Extras, func(move view.Move) object {
		return kit.NewButton(move.Label, t.making(&move)).As(kit.Outlined).Sized(12, true)
	})
	return kit.Column(kit.Tight, kit.Even(kit.Tight, kit.Scaled(170), controls...), kit.Even(kit.Tight, kit.Scaled(110), extras...))
}

// dice has the odds over one set of keys, for whichever party is next to throw, with Roll as the last of them.
func (p *actionPane) dice(roll *view.Roll) object {
	var shares []kit.Share
	var legend []object
	for _, chance := range roll.Odds {
		colour := kit.OutcomeColour(chance.Outcome)
		shares = append(shares, kit.Share{Part: chance.Share, Colour: colour})
		legend = append(legend, kit.Strong(chance.Label).Sized(11.5).In(colour).Lines(1))
	}
	legend = append(legend, when(roll.Harm != "", func() object { return kit.Strong(roll.Harm).Sized(11.5).Lines(1) }))
	next := roll.Parties[slices.IndexFunc(roll.Parties, func(party view.Party) bool { return len(party.Keys) > 0 })]
	keys := each(next.Keys, func(key view.Move) object {
		name := phrase.Fill("{party} dice {sum}", phrase.With{"party": roleNames[next.Role], "sum": key.Label})
		return kit.NewButton(key.Label, p.t.making(&key)).Named(name).In(colourOf(next.Side)).Sized(14, true)
	})
	throwSize := float32(15)
	if roll.Waiting != "" {
		throwSize = 11
	}
	keys = append(keys, kit.NewButton(roll.Throw.Label, p.t.making(roll.Throw)).As(kit.Primary).Sized(throwSize, true))
	half := len(keys) / 2
	return kit.Column(kit.Tight, kit.Bar(6, shares...), kit.Flow(kit.Gap, legend...), waitingFor(roll.Waiting),
		kit.Small(about("Tap what the real dice of {name} show, or Roll.", next.Name)).Lines(1),
		kit.Even(kit.Tight, 1, keys[:half]...), kit.Even(kit.Tight, 1, keys[half:]...))
}

// waitingFor says whose screen the table waits for, if anybody's.
func waitingFor(whom string) object {
	return when(whom != "", func() object { return kit.Strong(whom).Sized(13).In(kit.Warn).Lines(2) })
}
