package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/live"
	"drydock/app/internal/view"
	"drydock/app/kit"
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
		grid: kit.Even(kit.Tight+2, max(kit.Scaled(272), 6*kit.Target())), outside: kit.Even(kit.Tight+2, kit.Scaled(400)),
	}
	b.pinned = kit.Column(kit.Tight+1, b.watch.slot, b.compel.slot)
	b.page = kit.Column(kit.Tight+1, b.refits.slot, b.requests.slot, b.compels.slot, b.order.slot, b.scene.slot, b.zones.slot, b.grid, b.outside, kit.Grow(b.empty.slot))
	content := kit.Column(kit.Tight+1, b.pinned, kit.Grow(kit.NewScroll(b.page)))
	b.root = kit.Responsive(func(size fyne.Size) fyne.Size { return size }, func(room fyne.Size) object {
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
	b.empty.show(len(b.t.mannedSides()), b.invitation)
	for b.fill(); b.crowding < scrolling && len(seen.Cards) > 0 && b.overflows(); b.fill() {
		if b.crowding++; b.crowding == scrolling && len(seen.Map.Zones) > 0 && !b.apart {
			b.crowding, b.apart = spacious, true
		}
	}
}

func (b *board) overflows() bool {
	return kit.HeightAt(b.pinned, b.room.Width)+kit.Gap+kit.HeightAt(b.page, b.room.Width) > b.room.Height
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
			kit.Swap(grid, slots...)
		}
	}
}

// invitation says what to add, until there are two sides.
func (b *board) invitation(sides int) object {
	t := b.t
	switch sides {
	case 0:
		if t.seen.Map.Possible && t.screen.shape.short { // the map has the room
			return kit.Column(0, kit.NewButton("Add ships", t.AddShips).WithIcon(theme.ContentAddIcon()).As(kit.Primary).WithDetail("The players' first, then their opponents."))
		}
		return kit.Empty("Nobody here yet", "Add the players' ships. Then add their opponents, or have a fight built for them.",
			kit.NewButton("Add ships", t.AddShips).WithIcon(theme.ContentAddIcon()).As(kit.Primary))
	case 1:
		return kit.Column(0, kit.Even(kit.Tight+2, kit.Scaled(180),
			kit.NewButton("Add opponents", t.AddShips).WithIcon(theme.ContentAddIcon()).As(kit.Chosen),
			kit.NewButton("Build me a fight", t.showFightBuilder).WithIcon(kit.ChartIcon).As(kit.Chosen)))
	}
	return nil
}

func (b *board) refitBanner(refitting *live.Refitting) object {
	return when(refitting != nil, func() object {
		return banner(kit.Warn, refitting.Title, kit.NewButton(refitting.Move.Label, b.t.making(&refitting.Move)))
	})
}

func banner(colour kit.Colour, news string, buttons ...object) object {
	return kit.Box{Wash: colour}.Around(kit.Gap+2, kit.Tight, kit.Row(kit.Gap, append([]object{kit.Grow(kit.Body(news).Sized(13).Lines(2))}, buttons...)...))
}
