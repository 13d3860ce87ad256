package table

import (
	"fyne.io/fyne/v2"

	"drydock/app/kit"
)

// shape is how the window's size arranges the panes.
type shape struct {
	// portrait stacks the board over the actions; roomy gives the log a pane of its own.
	portrait, roomy bool
	// narrow drops the tools' labels; short puts the bar on one line, and gives the actions all the height.
	narrow, short bool
	// tall leaves a portrait board all the height that the actions do not need.
	tall bool
}

func shapeOf(size fyne.Size) shape {
	return shape{
		portrait: size.Width < kit.Scaled(760) || size.Width < size.Height,
		roomy:    size.Width >= kit.Scaled(1650),
		narrow:   size.Width < kit.Scaled(680)+7*kit.Target() || size.Height < kit.Scaled(700),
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

// screen is the tracker's panes. They are nil until the window has a size.
type screen struct {
	root    *fyne.Container
	look    look
	shape   shape
	bar     *bar
	board   *board
	actions *actionPane
	log     *logPane
}

func (t *Tracker) buildScreen() {
	t.screen.root = kit.Slot()
	t.restyle()
}

// restyle builds everything anew once the theme has changed.
func (t *Tracker) restyle() {
	if now := currentLook(); now != t.screen.look {
		t.screen.look, t.screen.actions = now, nil
		kit.Fill(t.screen.root, kit.Responsive(shapeOf, t.arrange))
	}
}

func (t *Tracker) arrange(to shape) object {
	s := &t.screen
	s.shape = to
	s.bar, s.board, s.log = newBar(t), newBoard(t), newLogPane(t)
	// The actions have a height of their own, so that the dice, the result and its button stand together.
	width, height := kit.Scaled(330)+1.7*kit.Target(), kit.Scaled(270)+5.4*kit.Target()
	logPanel := func() object { return kit.Panel(kit.Grow(kit.NewScroll(s.log.slot))) }
	var body object
	switch {
	case to.portrait && to.tall:
		s.actions = newActionPane(t, s.log.slot)
		body = kit.Column(kit.Gap, kit.Grow(s.board.root), kit.Height(height-kit.Target(), s.actions.root))
	case to.portrait:
		s.actions = newActionPane(t, s.log.slot)
		body = kit.Column(kit.Gap, kit.Grow(s.board.root), kit.Grow(s.actions.root))
	case to.roomy:
		s.actions = newActionPane(t, nil)
		body = kit.Panes(kit.Gap, kit.Grow(s.board.root), kit.Width(1.25*width, kit.Column(kit.Gap, kit.Height(1.1*height, s.actions.root), kit.Grow(logPanel()))))
	case to.short || kit.Target() >= kit.TouchTarget:
		s.actions = newActionPane(t, s.log.slot)
		body = kit.Panes(kit.Gap, kit.Grow(s.board.root), kit.Width(width, s.actions.root))
	default:
		if t.seen.Map.Possible { // moves and the hand-over join the choices
			height += 2.4 * kit.Target()
		}
		s.actions = newActionPane(t, nil)
		body = kit.Panes(kit.Gap, kit.Grow(s.board.root), kit.Width(width, kit.Column(kit.Gap, kit.Height(height, s.actions.root), kit.Grow(logPanel()))))
	}
	t.fill()
	return kit.Column(0, s.bar.root, kit.Rule(), kit.Grow(kit.Pad(kit.Gap, kit.Gap-2, body)))
}

// fill leaves the layout to one Settle, when everything is in place.
func (t *Tracker) fill() {
	s := &t.screen
	s.bar.draw()
	s.board.draw()
	s.actions.draw()
	s.log.draw()
}

func (t *Tracker) redraw() {
	if s := &t.screen; s.actions != nil {
		t.fill()
		kit.Settle(s.root)
		s.actions.scrollIfMovedOn()
	}
}
