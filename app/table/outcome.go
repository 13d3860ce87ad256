package table

import (
	"fyne.io/fyne/v2"

	"drydock/app/internal/view"
	"drydock/app/kit"
)

// outcome shows the outcome as it stands, over the ways to accept it.
func (p *actionPane) outcome(outcome *view.Outcome) object {
	colour := kit.OutcomeColour(outcome.Outcome)
	words := kit.Box{Wash: colour}.Around(kit.Gap+2, kit.Tight+1, kit.Column(0,
		when(outcome.Label != "", func() object { return kit.Strong(outcome.Label).Sized(15).In(colour).Lines(1) }),
		kit.Body(outcome.Summary).Sized(13).Lines(4)))
	trade := when(outcome.Trade != nil, func() object {
		return kit.Width(kit.Scaled(140), kit.Toggle(outcome.Trade.Label, outcome.Traded, func(bool) { p.t.make(*outcome.Trade) }).Sized(12, true).Lines(3))
	})
	if waiting := p.t.seen.Roll.Waiting; waiting != "" {
		var next object = kit.Pad(kit.Gap, 0, kit.Strong(waiting).In(kit.Warn).Lines(2))
		if stand := outcome.Stand; stand != nil {
			next = kit.NewButton(stand.Label, p.t.making(stand)).As(kit.Primary).Sized(14, true).WithDetail(waiting)
		}
		return kit.Column(kit.Tight+1, kit.Panes(kit.Tight+1, kit.Grow(words), trade), kit.Row(kit.Tight+1, p.menuOf("In their place", outcome.Accept), kit.Grow(next)))
	}
	first, rest := outcome.Accept[0], outcome.Accept[1:]
	accept := kit.NewButton(first.Label, p.t.making(&first)).Named("Accept").As(kit.Primary).In(badIf(outcome.Fatal)).Sized(14, true)
	return kit.Column(kit.Tight+1, kit.Panes(kit.Tight+1, kit.Grow(words), trade), kit.Panes(kit.Tight+1, p.otherWays(rest, outcome.Fatal), kit.Grow(accept)))
}

func (p *actionPane) otherWays(ways []view.Move, fatal bool) object {
	switch {
	case len(ways) == 0:
		return nil
	case fatal:
		return kit.NewButton(ways[0].Label, p.t.making(&ways[0]))
	}
	return p.menuOf("Other ways", ways)
}

func (p *actionPane) menuOf(label string, ways []view.Move) object {
	button := kit.NewButton(label, nil)
	button.OnTap = func() {
		items := make([]*fyne.MenuItem, len(ways))
		for i := range ways {
			items[i] = fyne.NewMenuItem(ways[i].Label, p.t.making(&ways[i]))
		}
		kit.ShowMenu(button, items...)
	}
	return button
}
