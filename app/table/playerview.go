package table

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// playerView is the read-only screen for a TV. It is given nothing but tracker.Public.
type playerView struct {
	public tracker.Public
	// room is the page's size. Zoom enlarges the header with it, and cardZoom the rest as far as fits.
	room           fyne.Size
	zoom, cardZoom float32
	page           *fyne.Container
	root           object
	window         fyne.Window
	// tool is the one control: full screen, or the way back where there is one window.
	tool  object
	close func()
}

// ShowPlayerView opens the player view, or brings it to the front.
func (t *Tracker) ShowPlayerView() {
	t.closeDialog()
	if t.players != nil {
		t.players.window.RequestFocus()
		return
	}
	v := &playerView{public: tracker.PublicOf(t.e), page: kit.Slot(), window: t.desk.Window}
	scroll := kit.NewScroll(v.page)
	v.root = kit.Responsive(roomIn, func(room fyne.Size) object {
		v.room, v.cardZoom = room, 0
		v.fill()
		return kit.Pad(kit.Wide, kit.Wide, scroll)
	})
	t.players = v
	if t.host.NewWindow == nil {
		v.close = func() {
			t.players = nil
			t.desk.Show(t.Content())
		}
		v.tool = kit.IconButton("Back to the tracker", theme.CancelIcon(), v.close)
		t.desk.Show(v.root)
		return
	}
	v.window = t.host.NewWindow("Player view - Drydock")
	v.close = v.window.Close
	v.tool = kit.IconButton("Full screen", theme.ViewFullScreenIcon(), func() { v.window.SetFullScreen(!v.window.FullScreen()) })
	v.window.SetOnClosed(func() { t.players = nil })
	v.window.SetPadded(false)
	v.window.SetContent(v.root)
	v.window.Show()
}

// passPlayersTo keeps the TV's window where it is, and has it show another encounter.
func (t *Tracker) passPlayersTo(next *Tracker) {
	if t.players == nil || next == nil || next.players != nil {
		return
	}
	next.players, t.players = t.players, nil
	next.players.window.SetOnClosed(func() { next.players = nil })
	next.players.draw(next.e)
}

// roomIn is rounded down, so that dragging the window's edge does not build the page at every pixel.
func roomIn(size fyne.Size) fyne.Size {
	const step = 20
	down := func(length float32) float32 { return float32(int(length-2*kit.Wide) / step * step) }
	return fyne.NewSize(down(size.Width), down(size.Height))
}

func (v *playerView) draw(e *encounter.Encounter) {
	before := v.public.Encounter
	v.public = tracker.PublicOf(e)
	if now := v.public.Encounter; len(now.Combatants) != len(before.Combatants) || len(now.Zones) != len(before.Zones) || now.Round != before.Round {
		v.cardZoom = 0
	}
	if v.room.Width > 0 {
		v.fill()
		kit.Settle(v.root)
	}
}

// fill draws as large as fits, since nobody scrolls a TV. Within a round it only shrinks, so that it does not pulse.
func (v *playerView) fill() {
	const smallest, step = 0.7, 0.9
	v.zoom = max(min(v.room.Width/980, v.room.Height/540), 1) / kit.Scaled(1)
	if v.cardZoom == 0 {
		v.cardZoom = 1.4 * v.zoom
	}
	page := v.build()
	for v.cardZoom*kit.Scaled(1) > smallest && kit.HeightAt(page, v.room.Width) > v.room.Height {
		v.cardZoom *= step
		page = v.build()
	}
	kit.Swap(v.page, page)
}

func (v *playerView) build() object {
	e, turn, z, cardZoom := v.public.Encounter, v.public.Turn, min(v.zoom, v.cardZoom), v.cardZoom
	crowded := len(e.Combatants) > 6 || (len(e.Zones) > 0 && len(e.Combatants) > 3)
	cards := make([]object, len(e.Combatants))
	for i := range e.Combatants {
		model := publicCard(e, &e.Combatants[i], crowded)
		model.up = turn.Up.Who == model.id && e.Ending == nil
		cards[i] = model.large(cardZoom)
	}
	var scene []object
	for _, c := range chipsOn(e, 0, false) {
		scene = append(scene, c.button(15*z, nil))
	}
	seats := each(seatsOf(e, turn), func(seat seatModel) object { return seat.button(13*z, nil) })
	return kit.Column(kit.Gap*z, v.header(), v.lastRoll(), kit.Flow(kit.Tight*z, seats...), kit.Flow(kit.Gap, scene...), v.zoneMap(),
		kit.Even(kit.Gap*z, kit.Scaled(280*cardZoom), cards...),
		when(len(cards) == 0, func() object { return kit.Body("Nothing on the scopes yet.").Sized(20 * z).In(kit.Muted) }))
}

func (v *playerView) header() object {
	e, turn, z := v.public.Encounter, v.public.Turn, v.zoom
	state := []object{kit.Pad(kit.Gap, 0, kit.Strong(fmt.Sprintf("%s %d", turn.Period, e.Round)).Sized(17*z).Lines(1))}
	for _, phase := range turn.Phases {
		state = append(state, kit.NewButton(phase.Label, nil).Sized(14*z, true).As(kit.Quiet).In(kit.Muted).Lines(1))
		if phase.Key == e.Phase {
			state[len(state)-1] = kit.NewButton(phase.Label, nil).Sized(14*z, true).As(kit.Primary).Lines(1)
		}
	}
	if e.Ending != nil {
		state = []object{kit.Strong("The encounter is over").Sized(17 * z).In(kit.Accent)}
	}
	return kit.Row(kit.Gap, kit.Grow(kit.Title(e.Name).Sized(22*z).Lines(1)), kit.Flow(kit.Tight, state...), v.tool)
}

func (v *playerView) lastRoll() object {
	shown, z := v.public.Shown, v.zoom
	if shown == nil {
		shown = &encounter.Result{Title: "No dice have fallen yet"}
	}
	e, roll := v.public.Encounter, &shown.Roll
	line := []object{kit.Grow(kit.Pad(0, 6*z, kit.Strong(shown.Title).Sized(17*z).Lines(2)))}
	for role := range roll.Parties {
		party := &roll.Parties[role]
		if role > 0 && roll.Action.Kind != "" && roll.Parties[encounter.Acting].Rolls {
			line = append(line, kit.Small("against").Sized(13*z).Lines(1))
		}
		if party.Thrown {
			line = append(line, kit.Dice(party.Dice, kit.Scaled(28*z)))
		}
		c := e.Combatant(party.Actor.Who)
		if total := fate.Signed(party.Total()); roll.Parties[encounter.Acting].Rolls && (party.Rolls || roll.Action.Kind != "") {
			if c != nil && c.Veiled {
				total = "?"
			}
			line = append(line, kit.Strong(total).Sized(26*z).In(colourOf(e, party.Actor.Who)).Lines(1))
		}
	}
	colour := kit.OutcomeColour(shown.Outcome)
	if shown.Outcome != "" {
		line = append(line, kit.NewButton(outcomeWords[shown.Outcome], nil).As(kit.Chosen).In(colour).Sized(16*z, true).Lines(1))
	}
	return kit.Box{Fill: kit.Surface, Stripe: colour}.Around(kit.Wide*z, kit.Gap*z, kit.Row(kit.Gap*z, line...))
}

func (v *playerView) zoneMap() object {
	model, z := mapOf(v.public.Encounter, v.public.Turn.Up.Who), min(v.zoom, v.cardZoom)
	return when(len(model.zones) > 0, func() object {
		return kit.Network(kit.Scaled(150*z), each(model.zones, func(zone zoneModel) object {
			contents := each(zone.tokens, func(token tokenModel) object { return token.button(13*z, nil) })
			for _, c := range zone.chips {
				contents = append(contents, c.button(12*z, nil))
			}
			return zone.around(kit.Pad(kit.Gap, kit.Tight, kit.Strong(zone.name).Sized(15*z).Lines(2)), contents, nil)
		}), model.links)
	})
}

// large is the card as the players see it.
func (m cardModel) large(z float32) object {
	colour := m.colour
	if m.outside {
		colour = kit.Muted
	}
	extras := each(m.badges, func(b badge) object { return kit.NewButton(b.text, nil).As(kit.Chosen).In(b.colour).Sized(13*z, true) })
	for _, c := range m.chips {
		extras = append(extras, c.button(14*z, nil))
	}
	for _, purse := range m.purses {
		extras = append(extras, purse.button(14*z, nil))
	}
	up := when(m.up, func() object { return kit.NewButton("UP", nil).As(kit.Primary).Sized(13*z, true) })
	return m.box().Around(kit.Wide*z, kit.Gap*z, kit.Column(kit.Tight*z,
		kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Title(m.name).Sized(21*z).In(colour).Lines(1), kit.Small(m.detail).Sized(12*z).Lines(1))), up),
		m.boxes(kit.Scaled(30*z), 10*z, nil, nil), kit.Flow(kit.Tight*z, extras...)))
}
