package table

import (
	"fyne.io/fyne/v2"

	"drydock/app/kit"
)

// shape is how the window's size arranges the panes.
type shape struct {
	// portrait stacks the board over the actions; roomy gives the log a pane of its own.
	portrait, roomy bool
	// narrow drops the tools' labels; short drops the cards' details sooner.
	narrow, short bool
	// tall leaves a portrait board all the height that the actions do not need.
	tall bool
}

func shapeOf(size fyne.Size) shape {
	return shape{
		portrait: size.Width < kit.Scaled(760) || size.Width < size.Height,
		roomy:    size.Width >= kit.Scaled(1650),
		narrow:   size.Width < kit.Scaled(680)+7*kit.Target(),
		tall:     size.Height >= kit.Scaled(1000),
		short:    size.Height < kit.Scaled(700),
	}
}

// look is the part of the theme that widgets are built for.
type look struct {
	theme          fyne.Theme
	target, scaled float32
}

func currentLook() look {
	return look{fyne.CurrentApp().Settings().Theme(), kit.Target(), kit.Scaled(1)}
}

// screen holds the slots that redraw fills.
type screen struct {
	root                       *fyne.Container
	look                       look
	shape                      shape
	bar                        bar
	actions, footer, log       *fyne.Container
	boardScroll, actionsScroll *kit.Scroll
	// pinned keeps the order from scrolling away with the cards.
	pinned bool
	// subject is what the action pane is about. It scrolls back to its top when that changes.
	subject subject
}

func (t *Tracker) buildScreen() {
	t.screen.root = kit.Slot()
	t.restyle()
}

// restyle builds everything anew once the theme has changed.
func (t *Tracker) restyle() {
	if now := currentLook(); now != t.screen.look {
		t.screen.look = now
		t.story.forgetWidgets()
		t.rearrange()
	}
}

func (t *Tracker) rearrange() {
	t.screen.actions = nil
	kit.Fill(t.screen.root, kit.Responsive(shapeOf, t.arrange))
}

// pinsOrder reports whether there is room for the order to stay in view.
func (t *Tracker) pinsOrder() bool {
	const mostPinned = 16
	return !t.screen.shape.short && !t.screen.shape.portrait && len(t.turn.Order) <= mostPinned
}

func (t *Tracker) arrange(to shape) object {
	s := &t.screen
	s.shape, s.actions, s.footer, s.log = to, kit.Slot(), kit.Slot(), kit.Slot()
	s.bar, t.board = t.newBar(), newBoard()
	var board object
	if s.pinned = t.pinsOrder(); s.pinned {
		s.boardScroll = kit.NewScroll(t.board.root)
		board = kit.Column(kit.Tight, t.board.order.slot, kit.Grow(s.boardScroll))
	} else {
		s.boardScroll = kit.NewScroll(kit.Column(kit.Tight, t.board.order.slot, kit.Grow(t.board.root)))
		board = s.boardScroll
	}
	pane := kit.Column(kit.Wide, s.actions, s.log)
	var logPane object
	if to.roomy {
		pane = kit.Column(kit.Wide, s.actions)
		logPane = kit.Width(kit.Scaled(360), kit.Panel(kit.Grow(kit.NewScroll(s.log))))
	}
	s.actionsScroll = kit.NewScroll(pane)
	actions := kit.Box{Fill: kit.Surface}.Around(kit.Wide-2, kit.Gap+2, kit.Column(kit.Gap, kit.Grow(s.actionsScroll), s.footer))
	body := kit.Panes(kit.Gap, kit.Grow(board), kit.Width(kit.Scaled(330)+1.7*kit.Target(), actions), logPane)
	if to.portrait && to.tall {
		body = kit.Column(kit.Gap, kit.Grow(board), kit.Height(kit.Scaled(250)+4*kit.Target(), actions))
	} else if to.portrait {
		body = kit.Column(kit.Gap, kit.Grow(board), kit.Grow(actions))
	}
	t.fill()
	return kit.Column(0, s.bar.root, kit.Rule(), kit.Grow(kit.Pad(kit.Gap, kit.Gap, body)))
}

func (t *Tracker) fill() {
	s := &t.screen
	t.drawBar()
	t.drawBoard()
	actions, footer := t.actionPane()
	// Settle lays these out, once, when everything is in place.
	kit.Swap(s.actions, actions)
	kit.Swap(s.footer, footer)
	kit.Swap(s.log, t.recentLog())
}

func (t *Tracker) redraw() {
	if t.players != nil {
		t.players.draw(t.e)
	}
	s := &t.screen
	if s.actions == nil { // the window has no size yet
		return
	}
	if s.pinned != t.pinsOrder() {
		t.rearrange()
		return
	}
	t.fill()
	kit.Settle(s.root)
	if now := t.subject(); now != s.subject {
		if card := t.board.cards[now.actor.Who]; card != nil && now.actor != s.subject.actor && len(t.e.Zones) == 0 {
			s.boardScroll.Reveal(card.slot)
		}
		s.subject = now
		s.actionsScroll.ToTop()
	}
}
