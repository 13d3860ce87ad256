package sheet

import (
	"slices"

	"drydock/printing/internal/layout"
)

const (
	cardsInRow  = 2
	cardGap     = 3.5
	cardPadding = 3.5
)

// Cards prints a card for each record. It calls step after each, and stops at its first error.
func (p *Press) Cards(records []Record, step func() error) error {
	cards, err := p.cards(records, step)
	if err == nil {
		p.print(cards, "Ship cards", "")
	}
	return err
}

// cards makes those in a row equally tall, so that a page can be cut up in straight lines.
func (p *Press) cards(records []Record, step func() error) (block, error) {
	width := (p.doc.Width-(cardsInRow-1)*cardGap)/cardsInRow - 2*cardPadding
	var rows []block
	for row := range slices.Chunk(records, cardsInRow) {
		cards, height := make([]block, len(row)), 0.0
		for i, r := range row {
			cards[i] = p.card(width, r)
			height = max(height, cards[i].Height)
			if err := step(); err != nil {
				return block{}, err
			}
		}
		for i, card := range cards {
			cards[i] = p.doc.Plated(platePen, layout.Space(width, height).With(0, 0, card).Pad(cardPadding, 2.4)).Carrying(row[i].code())
		}
		rows = append(rows, layout.Row(cardGap, cards...))
	}
	return layout.Stack(cardGap, rows...), nil
}
