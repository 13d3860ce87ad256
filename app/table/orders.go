package table

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
)

// mostPlansShown keeps the orders in view under a fleet's plans.
const mostPlansShown = 12

// showOrders tells the GM what the opposition is about to do, and takes orders for a side or a ship: first for who, unless that is 0.
func (t *Tracker) showOrders(who encounter.ID) {
	chosen := max(slices.IndexFunc(t.seen.Orders(), func(orders view.Orders) bool { return who != 0 && orders.Who == who }), 0)
	t.open("Orders for the opposition", 680, func() (object, []object) {
		all := t.seen.Orders()
		if len(all) == 0 {
			return kit.Body("There is nobody to give orders to. A ship with a player character aboard never plays itself.").In(kit.Muted), nil
		}
		chosen = min(chosen, len(all)-1)
		orders := all[chosen]
		choice := func(setting view.Setting) ([]string, int, func(int)) {
			return moveLabels(setting.Choices), setting.Chosen, func(i int) { t.make(setting.Choices[i]) }
		}
		whom := kit.Dropdown(labels.Of(all, func(orders view.Orders) string { return orders.Label }), chosen, func(i int) { t.redrawing(func() { chosen = i })() })
		body := kit.Column(kit.Wide,
			kit.Even(kit.Gap, kit.Scaled(220), kit.Section("For", whom.Named("Orders for")),
				kit.Section(orders.Target.Label, kit.Dropdown(choice(orders.Target)).Named(orders.Target.Label))),
			kit.Section(orders.Stance.Label, kit.Segments(choice(orders.Stance))), t.plans())
		return body, t.playButtons()
	})
}

func moveLabels(moves []view.Move) []string {
	return labels.Of(moves, func(move view.Move) string { return move.Label })
}

func (t *Tracker) plans() object {
	opposition := t.seen.Opposition
	if opposition == nil {
		return kit.Small("It is not the opposition's turn.")
	}
	plans := each(opposition.Plans[:min(len(opposition.Plans), mostPlansShown)], func(plan string) object { return kit.Body(plan).Sized(13).Lines(2) })
	return kit.Section("What they will do", kit.Grid(kit.Tight, kit.Scaled(290), plans...),
		kit.Small("To take over a turn, close this and tap the action yourself."))
}

func (t *Tracker) playButtons() []object {
	opposition := t.seen.Opposition
	if opposition == nil {
		return nil
	}
	return []object{
		when(opposition.One != nil, func() object { return kit.NewButton(opposition.One.Label, func() { t.closingWith(*opposition.One) }) }),
		kit.NewButton(opposition.Play.Label, func() { t.closingWith(opposition.Play) }).As(kit.Primary).WithIcon(theme.MediaPlayIcon()),
	}
}
