package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/tracker"
)

// board is the left of the tracker: the order, the scene, the map and a card for each combatant.
type board struct {
	root   *fyne.Container
	order  *memo[[]seatModel]
	scene  *memo[[]chip]
	zones  *memo[mapModel]
	empty  *memo[int]
	refits *memo[[]tracker.Refit]
	grid   *fyne.Container
	cards  map[encounter.ID]*memo[cardModel]
}

func hiddenIcon() fyne.Resource { return theme.VisibilityOffIcon() }

func newBoard() board {
	b := board{
		order: newMemo[[]seatModel](), scene: newMemo[[]chip](), zones: newMemo[mapModel](), empty: newMemo[int](),
		refits: newMemo[[]tracker.Refit](),
		grid:   kit.Even(kit.Tight+2, max(kit.Scaled(272), 6*kit.Target())),
	}
	b.root = kit.Column(kit.Tight+2, b.refits.slot, b.scene.slot, b.zones.slot, b.grid, kit.Grow(b.empty.slot))
	return b
}

func (t *Tracker) drawBoard() {
	b := &t.board
	b.order.show(t.seats(), t.orderStrip)
	b.refits.show(t.refits(), t.refitBanner)
	b.scene.show(chipsOn(t.e, 0, false), t.sceneStrip)
	b.zones.show(t.mapModel(), t.zoneMap)
	b.empty.show(len(t.mannedSides()), t.invitation)
	kept := make(map[encounter.ID]*memo[cardModel], len(t.e.Combatants))
	slots := make([]object, len(t.e.Combatants))
	for i := range t.e.Combatants {
		c := &t.e.Combatants[i]
		card := b.cards[c.ID]
		if card == nil {
			card = newMemo[cardModel]()
		}
		card.show(t.cardModel(c), t.card)
		kept[c.ID], slots[i] = card, card.slot
	}
	b.cards = kept
	if !slices.Equal(slots, b.grid.Objects) {
		kit.Swap(b.grid, slots...)
	}
}

// invitation says what to add, until there are two sides.
func (t *Tracker) invitation(sides int) object {
	switch sides {
	case 0:
		return kit.Empty("Nobody here yet", "Add the players' ships. Then add their opponents, or have a fight built for them.",
			kit.NewButton("Add ships", t.AddShips).WithIcon(theme.ContentAddIcon()).As(kit.Primary))
	case 1:
		return kit.Column(0, kit.Even(kit.Tight+2, kit.Scaled(180),
			kit.NewButton("Add opponents", t.AddShips).WithIcon(theme.ContentAddIcon()).As(kit.Chosen),
			kit.NewButton("Build me a fight", t.showFightBuilder).WithIcon(kit.ChartIcon).As(kit.Chosen)))
	}
	return nil
}

type seatModel struct {
	actor    encounter.Actor
	name     string
	colour   kit.Colour
	up, done bool
}

func seatsOf(e *encounter.Encounter, turn tracker.Turn) []seatModel {
	if e.Ending != nil {
		return nil
	}
	seats := make([]seatModel, len(turn.Order))
	for i, seat := range turn.Order {
		seats[i] = seatModel{seat.Actor, e.ActorName(seat.Actor), colourOf(e, seat.Actor.Who), seat.Actor == turn.Up, seat.Done}
	}
	return seats
}

func (t *Tracker) seats() []seatModel { return seatsOf(t.e, t.turn) }

func (s seatModel) button(size float32, onTap func()) *kit.Button {
	button := kit.NewButton(kit.Shorten(s.name, 28), onTap).Named("Turn of "+s.name).Sized(size, true).In(s.colour).Lines(1)
	switch {
	case s.up:
		button.As(kit.Primary)
	case s.done:
		button.As(kit.Quiet).In(kit.Muted).Sized(size, false)
	default:
		button.As(kit.Outlined)
	}
	return button
}

func (t *Tracker) orderStrip(seats []seatModel) object {
	return when(len(seats) > 0, func() object {
		return strip("Order", each(seats, func(seat seatModel) object {
			return seat.button(12, func() { t.tapSeat(seat.actor) })
		})...)
	})
}

// tapSeat hands over where the rules allow that, and otherwise lets the actor act out of order.
func (t *Tracker) tapSeat(actor encounter.Actor) {
	if slices.Contains(t.turn.Successors, actor) && actor != t.turn.Up && !t.turn.Opens {
		t.do(tracker.HandOver{To: actor})
		return
	}
	t.point(pointing{actor: actor})
}

func (t *Tracker) sceneStrip(chips []chip) object {
	add := kit.NewButton("Aspect", func() { t.showNewAspect(0) }).Named("New aspect").WithIcon(theme.ContentAddIcon()).As(kit.Quiet).In(kit.Muted)
	return strip("Scene", append(t.chipButtons(chips), add)...)
}

func strip(heading string, items ...object) object {
	return kit.Row(kit.Tight, kit.Width(kit.Scaled(50), kit.Pad(kit.Tight, 0, kit.Heading(heading).Lines(1))), kit.Grow(kit.Flow(kit.Tight, items...)))
}
