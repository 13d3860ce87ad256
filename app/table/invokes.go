package table

import (
	"slices"

	"drydock/app/internal/labels"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/phrase"
)

// invokes has the way to everything that a party can do, over each of its free invokes at one tap.
func (p *actionPane) invokes(party view.Party) object {
	role := roleNames[party.Role]
	more := kit.NewButton("Invoke or modify…", func() { p.t.showInvokes(party.Role) }).Named(about("{name} invokes", role)).Sized(12, true).Lines(1)
	return kit.Column(kit.Tight, append([]object{more}, each(party.Invokes.Free, func(free view.FreeInvoke) object {
		name := phrase.Fill("{party} invokes {aspect}", phrase.With{"party": role, "aspect": free.Aspect})
		button := kit.NewButton(free.Label, p.t.making(&free.Move)).Named(name).As(kit.Chosen).Sized(12, true).Leading()
		return markedIfHidden(button, free.Hidden).WithPips(slices.Repeat([]kit.Colour{kit.Accent}, free.Count)...)
	})...)...)
}

func (t *Tracker) showInvokes(role encounter.Role) {
	payer, everything := 0, false
	t.open(about("{name} invokes", t.seen.Roll.Parties[role].Name), 620, func() (object, []object) {
		roll := t.seen.Roll
		if roll == nil || int(role) >= len(roll.Parties) || roll.Parties[role].Invokes == nil {
			return nil, nil
		}
		invokes := roll.Parties[role].Invokes
		payer = min(payer, len(invokes.Payers)-1)
		all := invokes.Payers[payer].Aspects
		rows := each(slices.DeleteFunc(slices.Clone(all), func(item view.Invokable) bool { return !everything && !item.Near && !item.Free }), t.invokeRow)
		if len(rows) < len(all) {
			rows = append(rows, kit.NewButton("Show aspects elsewhere", t.redrawing(func() { everything = true })).As(kit.Outlined))
		}
		if len(all) == 0 {
			rows = append(rows, kit.Body("There is no aspect in play yet.").In(kit.Muted))
		}
		purses := kit.Segments(labels.Of(invokes.Payers, func(p view.Payer) string { return p.Label }), payer, func(i int) { t.redrawing(func() { payer = i })() })
		return kit.Column(kit.Gap, kit.Labelled("Free modifier", t.stepper(t.seen.Modifier(role))),
			kit.Row(kit.Gap, kit.Body("Fate points come from"), kit.Grow(purses)), kit.Rule(), kit.Column(kit.Gap, rows...),
			t.chipRows(roll.Parties[role], invokes.Payers[payer].Stunts)), nil
	})
}

func (t *Tracker) invokeRow(item view.Invokable) object {
	button := func(label string, move *view.Move) *kit.Button {
		name := phrase.Fill("{use} with {aspect}", phrase.With{"use": label, "aspect": item.Name})
		return kit.NewButton(label, func() { t.closingWith(*move) }).Named(name).ChosenIf(item.Free).EnabledIf(move != nil)
	}
	colour := kit.Muted
	if item.Free {
		colour = kit.Good
	}
	text := kit.Column(0, kit.Strong(item.Name).Lines(2), kit.Small(item.Detail).In(colour).Lines(2))
	return kit.Row(kit.Tight+2, kit.Grow(text), kit.Width(kit.Scaled(60), button("+2", item.Add)), button("Reroll", item.Reroll))
}
