package sheet

import (
	"slices"

	"drydock/printing/internal/layout"
)

const (
	cardsInRow  = 2
	cardGap     = 3.5
	cardPadding = 3.5
	// tallestCard still fits on a page, with its plate.
	tallestCard = 235.0
)

// Cards prints a card for each record. It calls step after each, and stops at its first error.
func (p *Printer) Cards(records []Record, step func() error) error {
	cards, err := p.cards(records, step)
	if err == nil {
		p.print(cards, "Cards", "")
	}
	return err
}

// fittedCard shrinks a card a little where that keeps it on one page.
func fittedCard(p *Printer, width float64, r Record) block {
	card := p.card(width, r)
	if scale := tallestCard / card.Height; scale < 1 && scale >= leastScale {
		return p.doc.Scaled(scale, p.card(width/scale, r))
	}
	return card
}

// cards makes those in a row equally tall, so that a page can be cut up in straight lines.
func (p *Printer) cards(records []Record, step func() error) (block, error) {
	width := (p.doc.Width-(cardsInRow-1)*cardGap)/cardsInRow - 2*cardPadding
	var rows []block
	for row := range slices.Chunk(records, cardsInRow) {
		cards, height := make([]block, len(row)), 0.0
		for i, r := range row {
			if cards[i] = fittedCard(p, width, r); cards[i].Height <= tallestCard+rounding {
				height = max(height, cards[i].Height)
			}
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
