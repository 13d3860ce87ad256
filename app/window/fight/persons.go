package fight

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/phrase"
)

// showPersons opens somebody's aspects and stunts, or with no Crew those of everybody aboard.
func (t *Tracker) showPersons(who encounter.Actor) {
	title := "Aspects and stunts"
	if c := t.e.Combatant(who.Who); !c.OnFoot {
		title = about("Aboard {name}", c.Name)
	}
	t.open(title, 680, func() (object, []object) {
		card := t.seen.Card(who.Who)
		if card == nil {
			return nil, nil
		}
		var boxes []object
		for _, person := range card.People {
			if who.Crew == 0 || person.Actor == who {
				boxes = append(boxes, t.personBox(person))
			}
		}
		return widgets.Column(widgets.Gap, boxes...), nil
	})
}

func (t *Tracker) personBox(person view.Person) object {
	points := when(person.Player, func() object {
		return widgets.Row(widgets.Gap, widgets.Pips(pointPips(person.Points)...), widgets.Small("Fate points").Lines(1), t.stepper(t.seen.FatePoints(person.Actor)))
	})
	header := widgets.Row(widgets.Gap, widgets.Strong(person.Name).Sized(16).Lines(1), widgets.Grow(widgets.Small(person.Post).Lines(1)), points)
	return widgets.Box{Fill: widgets.Ground}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight+2, header, t.ownTraits(person)))
}

// ownTraits is a person's aspects, each with its compel, over their stunts.
func (t *Tracker) ownTraits(person view.Person) object {
	onFoot := t.e.Combatant(person.Actor.Who).OnFoot
	add := func(label, name string, tap func()) object {
		return widgets.NewButton(label, tap).Named(about(name, person.Name)).WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted).Lines(1)
	}
	rows := each(person.Aspects, func(aspect view.OwnAspect) object {
		name := aspectButton(aspect.Aspect, 13.5, func() { t.showAspect(aspect.ID) }).As(widgets.Quiet)
		return widgets.Row(widgets.Tight, widgets.Grow(name), t.compelButtons(aspect.Label, aspect.Compelling))
	})
	rows = append(rows, each(person.Stunts, func(stunt view.Stunt) object { return t.stuntRow(person.Actor.Who, stunt) })...)
	return widgets.Column(widgets.Tight, append(rows, widgets.Flow(widgets.Tight,
		add("Aspect", "New aspect of {name}", func() { t.showNewAspect(person.Actor) }),
		when(onFoot, func() object {
			return add("Stunt", "New stunt of {name}", func() { t.showStuntEditor(person.Actor.Who, 0) })
		}),
		when(onFoot, func() object {
			return add("Ready-made stunt", "Ready-made stunt for {name}", func() { t.showReadyMade(person.Actor.Who) })
		})))...)
}

func (t *Tracker) compelButtons(aspect string, ways view.Compelling) object {
	button := func(label, detail, name string, move *view.Move) object {
		return widgets.NewButton(label, func() { t.closingWith(*move) }).Named(about(name, aspect)).Sized(12, true).WithDetail(detail).EnabledIf(move != nil).Lines(1)
	}
	return widgets.Row(widgets.Tight, button("Accept", "compel, +1", "Accept a compel of {name}", ways.Accept), button("Refuse", "compel, -1", "Refuse a compel of {name}", ways.Refuse),
		when(ways.Ask != nil, func() object { return button("Ask", "the player", "Ask for a compel of {name}", ways.Ask) }))
}

// compelBanner holds each compel that waits for a player's answer, which the GM may also give.
func (b *board) compelBanner(compels []view.Compel) object {
	return widgets.Column(widgets.Tight, each(compels, func(compel view.Compel) object {
		answer := func(label, name string, move *view.Move) *widgets.Button {
			return widgets.NewButton(label, func() { b.t.make(*move) }).Named(name).Sized(12, true).EnabledIf(move != nil).Lines(1)
		}
		return widgets.Box{Wash: widgets.Accent}.Around(widgets.Gap+2, widgets.Tight, widgets.Row(widgets.Tight, widgets.Grow(widgets.Strong(compel.Title).Sized(13).Lines(2)),
			answer("Accept", "Accept the compel", compel.Accept).As(widgets.Chosen), answer("Refuse", "Refuse the compel", compel.Refuse),
			widgets.IconButton(compel.Withdraw.Label, theme.CancelIcon(), b.t.making(compel.Withdraw))))
	})...)
}

// cast are those of a ship's people who stand on its card: player characters, and any other with an aspect or a stunt.
func cast(card view.Card) []view.Person {
	return slices.DeleteFunc(slices.Clone(card.People), func(person view.Person) bool {
		return !person.Player && len(person.Aspects)+len(person.Stunts) == 0
	})
}

func personButton(person view.Person, size float32, onTap func()) object {
	label, pips := widgets.Shorten(person.Name, 14), pointPips(person.Points)
	if person.Points < 1 || person.Points > 4 {
		label, pips = personFigure(person), nil
	}
	return widgets.NewButton(label, onTap).Named(about("Person {name}", person.Name)).Sized(size, true).As(widgets.Quiet).WithPips(pips...).Leading().Lines(1)
}

// personFigure is "Ada 3", or the name alone for one who has no points of their own.
func personFigure(person view.Person) string {
	if !person.Player {
		return widgets.Shorten(person.Name, 14)
	}
	return about(phrase.Numbered("{name}\u00a0{n}", person.Points), widgets.Shorten(person.Name, 14))
}
