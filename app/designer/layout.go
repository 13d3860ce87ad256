package designer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
)

// pane is one of the screen's three parts. Those that do not fit beside the others are tabs.
type pane int

const (
	libraryPane pane = iota
	designPane
	costPane
)

// shape is all that the arrangement of the screen depends on.
type shape struct {
	abreast                 int
	library, cost           float32
	targetSize, scaledWidth float32
}

func shapeOf(size fyne.Size) shape {
	s := shape{abreast: 1, library: kit.Scaled(290), cost: kit.Scaled(280), targetSize: kit.Target(), scaledWidth: kit.Scaled(1)}
	switch width := size.Width / kit.Scaled(1); {
	case width >= 1600:
		s.abreast, s.library, s.cost = 3, kit.Scaled(330), kit.Scaled(350)
	case width >= 1140:
		s.abreast = 3
	case width >= 940:
		s.abreast, s.cost = 2, kit.Scaled(330)
	case width >= 760:
		s.abreast, s.cost = 2, kit.Scaled(260)
	}
	return s
}

// shows reports whether a pane is in view.
func (s *Screen) shows(p pane) bool {
	switch s.shape.abreast {
	case 3:
		return true
	case 2:
		return (p == libraryPane) == (s.pane == libraryPane)
	}
	return p == s.pane
}

func (s *Screen) turnTo(p pane) {
	before := s.shows(libraryPane)
	s.pane = p
	if before != s.shows(libraryPane) {
		s.canvas().Unfocus()
	}
	s.redraw()
	canvas.Refresh(s.root)
}

func (s *Screen) build(shape shape) fyne.CanvasObject {
	s.shape = shape
	return kit.Pad(kit.Gap, kit.Gap, part(s.newForm(s), s.listing.empty, func(f *form, empty bool) fyne.CanvasObject {
		if empty {
			return f.welcome()
		}
		library, workbench := kit.Width(shape.library, f.library()), kit.Grow(f.workbench())
		if shape.abreast < 3 {
			library = kit.Grow(library.Objects[0])
		}
		f.follow(func() {
			library.Hidden, workbench.Hidden = !s.shows(libraryPane), !s.shows(designPane) && !s.shows(costPane)
		})
		return kit.Panes(kit.Gap, library, workbench)
	}))
}

// workbench is the open ship: its tools, its editor and what it comes to.
func (f *form) workbench() fyne.CanvasObject {
	s := f.screen
	return kit.Column(kit.Gap, f.toolbar(), kit.Grow(part(f, s.hasShip, func(f *form, open bool) fyne.CanvasObject {
		if !open {
			return kit.Empty("No ship is open", "Choose one from the library, or start a new one.")
		}
		s.editor = kit.NewScroll(f.editor())
		design := kit.Grow(s.editor)
		if s.shape.abreast > 1 {
			return kit.Panes(kit.Gap, design, kit.Width(s.shape.cost, f.summary(f.meter())))
		}
		cost := kit.Grow(f.summary(nil))
		f.follow(func() { design.Hidden, cost.Hidden = !s.shows(designPane), !s.shows(costPane) })
		return kit.Column(kit.Gap, kit.Pad(kit.Tight, 0, f.meter()), design, cost)
	})))
}

func (f *form) toolbar() fyne.CanvasObject {
	s := f.screen
	tool := func(label string, icon fyne.Resource, onTap func(), enabled func() bool) *kit.Button {
		button := kit.NewButton(label, onTap).Lines(1)
		if s.shape.abreast > 1 {
			button.WithIcon(icon)
		}
		return f.enabled(button, enabled)
	}
	history := kit.Row(kit.Tight,
		f.enabled(kit.IconButton("Undo", theme.ContentUndoIcon(), s.Undo).As(kit.Plain).Repeating(), s.canUndo),
		f.enabled(kit.IconButton("Redo", theme.ContentRedoIcon(), s.Redo).As(kit.Plain).Repeating(), func() bool { return s.open.CanRedo }))
	tools := kit.Row(kit.Tight,
		tool("Print", theme.DocumentPrintIcon(), s.Print, s.hasShip),
		tool("Share", theme.MailSendIcon(), s.Share, s.hasShip),
		tool("Duplicate", theme.ContentCopyIcon(), s.duplicate, s.hasShip),
		tool("Delete", theme.DeleteIcon(), func() { s.delete(s.open.Ship.ID) }, s.hasShip))
	back := kit.NewButton("Library", func() { s.turnTo(libraryPane) }).WithIcon(theme.NavigateBackIcon()).As(kit.Outlined)
	title := kit.Grow(kit.Pad(kit.Tight, 0, f.label(kit.Title("").Sized(21).Lines(1), func() string { return s.open.Ship.Name })))
	switch s.shape.abreast {
	case 3:
		return kit.Row(kit.Wide, title, tools, history)
	case 2:
		return kit.Row(kit.Gap, back, title, tools, history)
	}
	return kit.Column(kit.Tight, kit.Row(kit.Tight, back, f.tab("Design", designPane), f.tab("Cost", costPane), kit.Spring(), history),
		kit.Row(kit.Gap, title, tools))
}

func (f *form) tab(label string, p pane) *kit.Button {
	button := kit.NewButton(label, func() { f.screen.turnTo(p) })
	f.follow(func() { button.Set(label, chosenIf(f.screen.pane == p)) })
	return button
}

func chosenIf(chosen bool) kit.Look {
	if chosen {
		return kit.Chosen
	}
	return kit.Outlined
}

// welcome stands in for the whole screen while the library is empty.
func (f *form) welcome() fyne.CanvasObject {
	s := f.screen
	more := kit.NewButton("More", nil).WithIcon(theme.MoreHorizontalIcon())
	more.OnTap = func() { s.showLibraryMenu(more) }
	return part(f, func() bool { return s.fleetOffered }, func(_ *form, offered bool) fyne.CanvasObject {
		if offered {
			return kit.Empty("The dock is empty", "Build a ship, have one generated, or import one that you were sent.",
				append(s.adders(kit.Primary), more)...)
		}
		welcome := kit.Empty("Welcome to Drydock",
			"Begin with the starter fleet: ships that are ready to fly, print or take apart. Or make one of your own.",
			kit.NewButton("Add the starter fleet", s.addFleet).WithIcon(kit.ShipIcon).As(kit.Primary))
		welcome.Objects[0] = kit.Column(kit.Gap, welcome.Objects[0], kit.Even(kit.Gap, kit.Scaled(105), append(s.adders(kit.Plain), more)...))
		return welcome
	})
}
