package fight

import (
	"slices"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
)

type orderModel struct {
	turns []view.Turn
	// shortened is set where a tap would show the rest.
	shortened bool
}

// orderModel keeps the order to about one line on a board that scrolls: those who are next.
func (b *board) orderModel() orderModel {
	order := b.t.seen.Order
	fitting := func(turns []view.Turn) int {
		room := b.room.Width - widgets.Scaled(80) - widgets.Target()
		for i, turn := range turns {
			if room -= widgets.Scaled(26 + 7*float32(min(len([]rune(turn.Name)), longestInOrder))); room < 0 {
				return max(i, 1)
			}
		}
		return len(turns)
	}
	if b.crowding < scrolling || b.wholeOrder || fitting(order) == len(order) {
		return orderModel{turns: order}
	}
	next := slices.DeleteFunc(slices.Clone(order), func(turn view.Turn) bool { return turn.Done && !turn.Up })
	return orderModel{next[:fitting(next)], true}
}

func (b *board) orderStrip(order orderModel) object {
	turns := each(order.turns, func(turn view.Turn) object { return turnButton(turn, 12, func() { b.tapTurn(turn) }) })
	if order.shortened {
		turns = append(turns, widgets.NewButton("All", func() {
			b.wholeOrder = true
			b.t.redraw()
		}).Named("The whole order").As(widgets.Quiet).In(widgets.Muted))
	}
	return when(len(turns) > 0, func() object { return fightparts.Strip("Order", turns...) })
}

// tapTurn hands over where the rules allow that, and otherwise lets the actor act out of order.
func (b *board) tapTurn(turn view.Turn) {
	if turn.HandOver != nil {
		b.t.make(*turn.HandOver)
		return
	}
	b.t.point(pointing{choices: b.t.seen.ChoicesOf(turn.Actor)})
}
