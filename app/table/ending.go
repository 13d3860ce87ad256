package table

import (
	"slices"

	"drydock/app/kit"
	"drydock/data/encounter"
)

// ending is the summary of an encounter that is over.
func (p *actionPane) ending() (body, footer object) {
	t := p.t
	summary := t.seen.Ending.Lines
	lines := []object{kit.Heading("The encounter is over")}
	for i, line := range summary {
		if i == 0 {
			lines = append(lines, kit.Title(line))
		} else {
			lines = append(lines, kit.Body(line).Sized(13))
		}
	}
	lines = append(lines, kit.Small("Stress, boosts and situation aspects are cleared. Undo takes the ending back, with all that it carried over."),
		kit.Even(kit.Tight+2, kit.Scaled(150), t.saveLogButtons()...))
	next := kit.NewButton("Start the next encounter", t.startSequel).As(kit.Primary)
	if len(t.e.Ending.Carries) > 0 {
		next.WithDetail("With the recurring ships, as they now are.")
	}
	offers := each(t.seen.CouldRecur(), func(c *encounter.Combatant) object {
		mark := func() { t.settle(t.live.MakeRecurring(t.sender(), c.ID)) }
		return kit.NewButton(about("Make {name} recurring", c.Name), mark).As(kit.Chosen).Lines(1).WithDetail("Otherwise its damage and fate points end here.")
	})
	// The first of these stays in view, to be seen before going on.
	inView := min(len(offers), 1)
	footer = kit.Column(kit.Tight+2, append(slices.Clip(offers[:inView]), when(t.host.Open != nil, func() object { return next }))...)
	return kit.Column(kit.Gap, append(lines, offers[inView:]...)...), footer
}

func (t *Tracker) startSequel() {
	id, err := t.live.StartSequel(t.sender())
	if err != nil {
		t.fail(err)
		return
	}
	if t.host.Changed != nil {
		t.host.Changed()
	}
	next := t.host.Open(id)
	t.passPlayersTo(next)
	if next != nil && t.guests.Players != "" {
		next.TakeTable()
	}
}
