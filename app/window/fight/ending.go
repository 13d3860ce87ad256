package fight

import (
	"slices"

	"drydock/app/window/widgets"
	"drydock/data/encounter"
)

// ending is the summary of an encounter that is over.
func (p *actionPane) ending() (body, footer object) {
	t := p.t
	summary := t.seen.Ending.Lines
	lines := []object{widgets.Heading("The encounter is over")}
	for i, line := range summary {
		if i == 0 {
			lines = append(lines, widgets.Title(line), tallyTable(t.seen.Ending.Tallies))
		} else {
			lines = append(lines, widgets.Body(line).Sized(13))
		}
	}
	lines = append(lines, widgets.Small("Stress, boosts and situation aspects are cleared. Undo takes the ending back, with all that it carried over."),
		widgets.Even(widgets.Tight+2, widgets.Scaled(150), saveLogButtons(t)...))
	next := widgets.NewButton("Start the next encounter", t.startSequel).As(widgets.Primary)
	if slices.ContainsFunc(t.e.Combatants, func(c encounter.Combatant) bool { return c.Ship.Recurring }) {
		next.WithDetail("With the recurring ships, as they now are.")
	}
	offers := each(t.seen.CouldRecur(), func(c *encounter.Combatant) object {
		mark := func() { t.settle(t.live.MakeRecurring(t.sender(), c.ID)) }
		return widgets.NewButton(about("Make {name} recurring", c.Name), mark).As(widgets.Chosen).Lines(1).WithDetail("Otherwise its damage and fate points end here.")
	})
	// The first of these stays in view, to be seen before going on.
	inView := min(len(offers), 1)
	footer = widgets.Column(widgets.Tight+2, append(slices.Clip(offers[:inView]), when(t.host.Open != nil, func() object { return next }))...)
	return widgets.Column(widgets.Gap, append(lines, offers[inView:]...)...), footer
}

func (t *Tracker) startSequel() {
	id, err := t.live.StartSequel(t.sender())
	if err != nil {
		t.fail(err)
		return
	}
	next := t.host.Open(id)
	t.passPlayersTo(next)
	if next != nil && t.guests.Players != "" {
		next.TakeTable()
	}
}
