package table

import (
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/tracker"
)

// lastResult recalls what just happened, and offers names for what it made.
func (t *Tracker) lastResult() (box object, urgent bool) {
	last := t.e.Last
	if last == nil {
		return nil, false
	}
	var dice object
	if party := last.Roll.Parties[encounter.Acting]; party.Thrown && last.Outcome == "" {
		dice = kit.Dice(party.Dice, kit.Scaled(26))
	}
	lines := []object{kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Strong(last.Title).Sized(12).Lines(1), kit.Small(last.Summary).Lines(3))), dice)}
	for _, id := range last.Made {
		if aspect := t.e.Aspect(id); aspect != nil && !aspect.Boost {
			lines = append(lines, t.namingRow(*aspect))
		}
	}
	for _, suggestion := range tracker.Suggestions(t.e) {
		lines = append(lines, kit.NewButton(suggestion.Label, t.doing(suggestion.Command)).As(kit.Chosen))
	}
	box = kit.Box{Fill: kit.Ground, Stripe: kit.OutcomeColour(last.Outcome)}.Around(kit.Gap+3, kit.Gap-2, kit.Column(kit.Tight, lines...))
	return box, dice != nil || len(lines) > 1
}

func (t *Tracker) namingRow(aspect encounter.Aspect) object {
	names, offered := tracker.NamesFor(t.e, aspect), 3
	if t.screen.shape.short {
		offered = 2
	}
	buttons := each(names[:offered], func(name string) object {
		return kit.NewButton(name, t.doing(tracker.RenameAspect{Aspect: aspect.ID, Name: name})).Sized(11.5, false).As(kit.Outlined).ChosenIf(name == aspect.Name).Lines(1)
	})
	return kit.Flow(kit.Tight, append(buttons, kit.IconButton("Name it", theme.DocumentCreateIcon(), func() { t.showAspect(aspect.ID) }))...)
}
