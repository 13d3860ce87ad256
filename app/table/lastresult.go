package table

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/view"
	"drydock/app/kit"
)

// lastResult recalls what has just happened, and offers names for what it made.
func (p *actionPane) lastResult() object {
	last := p.t.seen.Last
	if last == nil {
		return nil
	}
	words := kit.Column(0, kit.Strong(last.Title).Sized(12).Lines(1), kit.Small(last.Summary).Lines(2))
	var dice object
	switch {
	case len(last.Told) > 0:
		words = kit.Column(0, kit.Body(strings.Join(last.Told, " ")).Sized(12).Lines(4))
	case last.Outcome == "" && len(last.Parties) > 0 && last.Parties[0].Dice != nil:
		dice = kit.Dice(*last.Parties[0].Dice, kit.Scaled(26))
	}
	lines := append([]object{kit.Row(kit.Gap, kit.Grow(words), dice)}, each(last.Namings, p.namingRow)...)
	lines = append(lines, kit.Even(kit.Tight, kit.Scaled(150), each(last.FollowUps, func(move view.Move) object {
		return kit.NewButton(move.Label, p.t.making(&move)).As(kit.Chosen)
	})...))
	return kit.Box{Fill: kit.Ground, Stripe: kit.OutcomeColour(last.Outcome)}.Around(kit.Gap+3, kit.Tight+1, kit.Column(kit.Tight, lines...))
}

func (p *actionPane) namingRow(naming view.Naming) object {
	const offered = 3
	buttons := each(naming.Suggested[:min(len(naming.Suggested), offered)], func(move view.Move) object {
		return kit.NewButton(move.Label, p.t.making(&move)).Sized(11.5, false).As(kit.Outlined).ChosenIf(move.Label == naming.Current)
	})
	return kit.Row(kit.Tight, kit.Grow(kit.Even(kit.Tight, 1, buttons...)),
		kit.IconButton("Name it", theme.DocumentCreateIcon(), func() { p.t.showAspect(naming.Aspect) }))
}
