package table

import (
	"drydock/app/internal/view"
	"drydock/app/kit"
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
	return kit.Even(kit.Tight, kit.Scaled(186), each(cards, func(card view.Card) object {
		if card.ID == 0 {
			return kit.Spring()
		}
		colour := colourOf(card.Side)
		button := kit.NewButton("", func() { b.tapWatched(card) }).Named(about("Show {name}", card.Name)).As(kit.Outlined).ChosenIf(card.Up || card.Aimed).In(colour)
		if card.Outside {
			colour = kit.Muted
		}
		return kit.Tile(button, kit.Column(0, kit.Row(kit.Tight, kit.Grow(kit.Strong(card.Name).Sized(13).In(colour).Lines(1)), marker(card)), smallGauges(card.Harm)))
	})...)
}

func (b *board) tapWatched(card view.Card) {
	b.mapInFront = false
	b.t.redraw()
	kit.RevealIn(b.t.desk.Window.Canvas(), b.cards[card.ID].slot)
}
