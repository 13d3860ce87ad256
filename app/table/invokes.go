package table

import (
	"cmp"
	"fmt"
	"slices"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// mostQuickInvokes keeps the roll on one screen. The dialog has the rest.
const mostQuickInvokes = 3

// invokeRow has a party's free invokes at one tap each, and the way to everything else.
func (t *Tracker) invokeRow(role encounter.Role) object {
	var items []object
	most := mostQuickInvokes
	if t.screen.shape.short {
		most = 1
	}
	for _, item := range tracker.Invokables(t.e, role) {
		if item.Free > 0 && item.Near && len(items) < most {
			pips := slices.Repeat([]kit.Colour{kit.Accent}, item.Free)
			button := kit.NewButton("+2 "+item.Aspect.Name, t.doing(tracker.Invoke{Role: role, Aspect: item.Aspect.ID}))
			items = append(items, button.Named(roleNames[role]+" invokes "+item.Aspect.Name).As(kit.Chosen).Sized(12, true).Leading().WithPips(pips...).Lines(1))
		}
	}
	more := kit.NewButton("Invoke or modify…", func() { t.showInvokes(role) }).Named(roleNames[role]+" invokes").Sized(12, true).Lines(1)
	return kit.Flow(kit.Tight, append(items, more)...)
}

func (t *Tracker) showInvokes(role encounter.Role) {
	party := t.e.Roll.Parties[role]
	payer, everything := tracker.Payers(t.e, role)[0], false
	t.open(cmp.Or(t.e.ActorName(party.Actor), "The opposition")+" invokes", 620, func() (object, []object) {
		if t.e.Roll == nil {
			return nil, nil
		}
		var rows []object
		all := tracker.Invokables(t.e, role)
		for _, item := range all {
			if everything || item.Near || item.Free > 0 {
				rows = append(rows, t.invokeChoices(role, item, payer))
			}
		}
		if len(rows) < len(all) {
			rows = append(rows, kit.NewButton("Show aspects elsewhere", t.redrawing(func() { everything = true })).As(kit.Outlined))
		}
		if len(all) == 0 {
			rows = append(rows, kit.Body("There is no aspect in play yet.").In(kit.Muted))
		}
		payers := tracker.Payers(t.e, role)
		purses := kit.Segments(labels.Of(payers, t.purseLabel), slices.Index(payers, payer), func(i int) {
			payer = payers[i]
			t.redrawDialog()
		})
		modifier := kit.Stepper{
			Name: "modifier", Value: t.e.Roll.Parties[role].Modifier, Low: -ship.MaxNumber, High: ship.MaxNumber, Show: labels.SignedFigure,
			OnChange: func(value int) { t.do(tracker.SetModifier{Role: role, Value: value}) },
		}
		return kit.Column(kit.Gap, kit.Labelled("Free modifier, for a custom stunt or the like", modifier.Build()),
			kit.Row(kit.Gap, kit.Body("Fate points come from"), kit.Grow(purses)), kit.Rule(), kit.Column(kit.Gap, rows...)), nil
	})
}

func (t *Tracker) purseName(actor encounter.Actor) string {
	if person := t.e.Person(actor); person != nil {
		return person.Label()
	}
	return "GM pool"
}

func (t *Tracker) purseLabel(actor encounter.Actor) string {
	return fmt.Sprintf("%s (%d)", t.purseName(actor), tracker.FatePoints(t.e, actor))
}

// invokeChoices spends a free invoke while there is one, and a fate point after that.
func (t *Tracker) invokeChoices(role encounter.Role, item tracker.Invokable, payer encounter.Actor) object {
	cost, colour, possible := fmt.Sprintf("%d free", item.Free), kit.Good, true
	switch {
	case item.Free > 0:
	case item.PaidRefusal != "":
		cost, colour, possible = item.PaidRefusal, kit.Muted, false
	case tracker.FatePoints(t.e, payer) < 1:
		cost, colour, possible = "no fate point to pay with", kit.Muted, false
	default:
		cost, colour = "costs a fate point", kit.Muted
	}
	button := func(label string, reroll bool) *kit.Button {
		return kit.NewButton(label, t.closing(tracker.Invoke{Role: role, Aspect: item.Aspect.ID, Paid: item.Free == 0, Payer: payer, Reroll: reroll})).
			Named(label + " with " + item.Aspect.Name).ChosenIf(item.Free > 0)
	}
	text := kit.Column(0, kit.Strong(item.Aspect.Name).Lines(2), kit.Small("on "+t.e.PlaceName(item.Aspect.On)+separator+cost).In(colour).Lines(2))
	return kit.Row(kit.Tight+2, kit.Grow(text), kit.Width(kit.Scaled(60), button("+2", false).EnabledIf(possible)),
		button("Reroll", true).EnabledIf(possible && t.e.Roll.Parties[role].Rolls))
}
