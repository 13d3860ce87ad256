package fight

import (
	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
)

// mostWatched keeps the row from taking the whole board, where a side has a fleet.
const mostWatched = 8

// watched are the players' ships, and last whoever else is up. That place is kept when nobody is, so that nothing moves.
func (b *board) watched() []view.Card {
	if b.crowding < scrolling && !b.apart {
		return nil
	}
	var cards []view.Card
	var up view.Card
	for _, card := range b.t.seen.Cards {
		shown := view.Card{ID: card.ID, Name: view.WithCount(card.Name, card.Count), Side: card.Side, Harm: card.Harm, Up: card.Up, Aimed: card.Aimed, Outside: card.Outside}
		switch {
		case card.Players && len(cards) < mostWatched:
			cards = append(cards, shown)
		case card.Up, card.Aimed && !up.Up:
			up = shown
		}
	}
	return append(cards, up)
}

func (b *board) watchRow(cards []view.Card) object {
	return widgets.Even(widgets.Tight, widgets.Scaled(186), each(cards, func(card view.Card) object {
		if card.ID == 0 {
			return widgets.Spring()
		}
		colour := fightparts.ColourOf(card.Side)
		button := widgets.NewButton("", func() { b.tapWatched(card) }).Named(about("Show {name}", card.Name)).As(widgets.Outlined).ChosenIf(card.Up || card.Aimed).In(colour)
		if card.Outside {
			colour = widgets.Muted
		}
		return widgets.Tile(button, widgets.Column(0, widgets.Row(widgets.Tight, widgets.Grow(widgets.Strong(card.Name).Sized(13).In(colour).Lines(1)), marker(card)), smallGauges(card.Harm)))
	})...)
}

func (b *board) tapWatched(card view.Card) {
	b.mapInFront = false
	b.t.redraw()
	widgets.RevealIn(b.t.env.Window.Canvas(), b.cards[card.ID].slot)
}
