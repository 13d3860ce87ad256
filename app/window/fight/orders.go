package fight

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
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
			return widgets.Body("There is nobody to give orders to. A ship with a player character aboard never plays itself.").In(widgets.Muted), nil
		}
		chosen = min(chosen, len(all)-1)
		orders := all[chosen]
		choice := func(setting view.Setting) ([]string, int, func(int)) {
			return moveLabels(setting.Choices), setting.Chosen, func(i int) { t.make(setting.Choices[i]) }
		}
		whom := widgets.Dropdown(labels.Of(all, func(orders view.Orders) string { return orders.Label }), chosen, func(i int) { t.redrawing(func() { chosen = i })() })
		body := widgets.Column(widgets.Wide,
			widgets.Even(widgets.Gap, widgets.Scaled(220), widgets.Section("For", whom.Named("Orders for")),
				widgets.Section(orders.Target.Label, widgets.Dropdown(choice(orders.Target)).Named(orders.Target.Label))),
			widgets.Section(orders.Stance.Label, widgets.Segments(choice(orders.Stance))), t.plans())
		return body, t.playButtons()
	})
}

func moveLabels(moves []view.Move) []string {
	return labels.Of(moves, func(move view.Move) string { return move.Label })
}

func (t *Tracker) plans() object {
	opposition := t.seen.Opposition
	if opposition == nil {
		return widgets.Small("It is not the opposition's turn.")
	}
	plans := each(opposition.Plans[:min(len(opposition.Plans), mostPlansShown)], func(plan string) object { return widgets.Body(plan).Sized(13).Lines(2) })
	return widgets.Section("What they will do", widgets.Grid(widgets.Tight, widgets.Scaled(290), plans...),
		widgets.Small("To take over a turn, close this and tap the action yourself."))
}

func (t *Tracker) playButtons() []object {
	opposition := t.seen.Opposition
	if opposition == nil {
		return nil
	}
	return []object{
		when(opposition.One != nil, func() object {
			return widgets.NewButton(opposition.One.Label, func() { t.closingWith(*opposition.One) })
		}),
		widgets.NewButton(opposition.Play.Label, func() { t.closingWith(opposition.Play) }).As(widgets.Primary).WithIcon(theme.MediaPlayIcon()),
	}
}
