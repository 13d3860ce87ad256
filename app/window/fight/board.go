package fight

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/live"
	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
)

// board is the left of the tracker: the order, the scene, the map and a card for each combatant.
type board struct {
	t                  *Tracker
	root, pinned, page *fyne.Container
	grid, outside      *fyne.Container
	watch              *memo[[]view.Card]
	order              *memo[orderModel]
	scene              *memo[sceneModel]
	zones              *memo[mapModel]
	empty              *memo[int]
	refits             *memo[*live.Refitting]
	requests           *memo[requests]
	// compel is the first that waits, which stays in view however far the board is scrolled, and compels the rest.
	compel, compels *memo[[]view.Compel]
	cards           map[encounter.ID]*memo[cardModel]
	room            fyne.Size
	crowding        crowding
	crowdedBy       crowd
	// apart is set where the map would push the cards out of sight, and so waits until it is asked for.
	apart, mapInFront, wholeOrder bool
}

// crowding is how much the board has given up for want of room. Each step includes those before it.
type crowding int

const (
	spacious crowding = iota
	// briefOpponents and briefPlayers drop those cards' ratings and own aspects.
	briefOpponents
	briefPlayers
	// cramped drops the stunts too.
	cramped
	// scrolling pins the players' ships and whoever is up above the rest.
	scrolling
)

// crowd is what takes up the room. Until that changes the board only gives way, so that it does not flip to and fro.
type crowd struct {
	round                string
	cards, absent, zones int
}

func newBoard(t *Tracker) *board {
	b := &board{
		t: t, watch: newMemo[[]view.Card](), order: newMemo[orderModel](), scene: newMemo[sceneModel](), zones: newMemo[mapModel](),
		empty: newMemo[int](), refits: newMemo[*live.Refitting](), requests: newMemo[requests](),
		compel: newMemo[[]view.Compel](), compels: newMemo[[]view.Compel](),
		grid: widgets.Even(widgets.Tight+2, max(widgets.Scaled(272), 6*widgets.Target())), outside: widgets.Even(widgets.Tight+2, widgets.Scaled(400)),
	}
	b.pinned = widgets.Column(widgets.Tight+1, b.watch.slot, b.compel.slot)
	b.page = widgets.Column(widgets.Tight+1, b.refits.slot, b.requests.slot, b.compels.slot, b.order.slot, b.scene.slot, b.zones.slot, b.grid, b.outside, widgets.Grow(b.empty.slot))
	content := widgets.Column(widgets.Tight+1, b.pinned, widgets.Grow(widgets.NewScroll(b.page)))
	b.root = widgets.Responsive(func(size fyne.Size) fyne.Size { return size }, func(room fyne.Size) object {
		b.room, b.crowding, b.apart = room, spacious, false
		b.draw()
		return content
	})
	return b
}

func (b *board) draw() {
	if b.room.IsZero() {
		return
	}
	seen := b.t.seen
	now := crowd{round: seen.Round, cards: len(seen.Cards), zones: len(seen.Map.Zones)}
	for _, card := range seen.Cards {
		if card.Outside {
			now.absent++
		}
	}
	if now != b.crowdedBy {
		b.crowdedBy, b.crowding, b.apart, b.wholeOrder = now, spacious, false, false
	}
	b.refits.show(seen.Refitting(), b.refitBanner)
	b.requests.show(b.t.requests(), b.requestBanners)
	first := min(len(seen.Compels), 1)
	b.compel.show(seen.Compels[:first], b.compelBanner)
	b.compels.show(seen.Compels[first:], b.compelBanner)
	b.empty.show(len(b.t.seen.MannedSides()), b.invitation)
	for b.fill(); b.crowding < scrolling && len(seen.Cards) > 0 && b.overflows(); b.fill() {
		if b.crowding++; b.crowding == scrolling && len(seen.Map.Zones) > 0 && !b.apart {
			b.crowding, b.apart = spacious, true
		}
	}
}

func (b *board) overflows() bool {
	return widgets.HeightAt(b.pinned, b.room.Width)+widgets.Gap+widgets.HeightAt(b.page, b.room.Width) > b.room.Height
}

func (b *board) fill() {
	seen := b.t.seen
	b.order.show(b.orderModel(), b.orderStrip)
	b.watch.show(b.watched(), b.watchRow)
	b.scene.show(sceneModel{seen.Scene, seen.Counters, b.apart, b.mapInFront}, b.sceneStrip)
	b.zones.show(b.mapModel(), b.zoneMap)
	kept := make(map[encounter.ID]*memo[cardModel], len(seen.Cards))
	var inside, outside []object
	for _, card := range seen.Cards {
		slot := b.cards[card.ID]
		if slot == nil {
			slot = newMemo[cardModel]()
		}
		slot.show(b.cardModel(card), b.card)
		if kept[card.ID] = slot; card.Outside {
			outside = append(outside, slot.slot)
		} else {
			inside = append(inside, slot.slot)
		}
	}
	b.cards = kept
	for grid, slots := range map[*fyne.Container][]object{b.grid: inside, b.outside: outside} {
		if !slices.Equal(slots, grid.Objects) {
			widgets.Swap(grid, slots...)
		}
	}
}

// invitation says what to add, until there are two sides.
func (b *board) invitation(sides int) object {
	t := b.t
	switch sides {
	case 0:
		if t.seen.Map.Possible && t.screen.shape.short { // the map has the room
			return widgets.Column(0, widgets.NewButton("Add ships", t.AddShips).WithIcon(theme.ContentAddIcon()).As(widgets.Primary).WithDetail("The players' first, then their opponents."))
		}
		return widgets.Empty("Nobody here yet", "Add the players' ships. Then add their opponents, or have a fight built for them.",
			widgets.NewButton("Add ships", t.AddShips).WithIcon(theme.ContentAddIcon()).As(widgets.Primary))
	case 1:
		return widgets.Column(0, widgets.Even(widgets.Tight+2, widgets.Scaled(180),
			widgets.NewButton("Add opponents", t.AddShips).WithIcon(theme.ContentAddIcon()).As(widgets.Chosen),
			widgets.NewButton("Build me a fight", t.showing(view.FightBuilder)).WithIcon(widgets.ChartIcon).As(widgets.Chosen)))
	}
	return nil
}

func (b *board) refitBanner(refitting *live.Refitting) object {
	return when(refitting != nil, func() object {
		return banner(widgets.Warn, refitting.Title, widgets.NewButton(refitting.Move.Label, b.t.making(&refitting.Move)))
	})
}

func banner(colour widgets.Colour, news string, buttons ...object) object {
	return widgets.Box{Wash: colour}.Around(widgets.Gap+2, widgets.Tight, widgets.Row(widgets.Gap, append([]object{widgets.Grow(widgets.Body(news).Sized(13).Lines(2))}, buttons...)...))
}
