package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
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
	s := shape{abreast: 1, library: widgets.Scaled(290), cost: widgets.Scaled(280), targetSize: widgets.Target(), scaledWidth: widgets.Scaled(1)}
	switch width := size.Width / widgets.Scaled(1); {
	case width >= 1600:
		s.abreast, s.library, s.cost = 3, widgets.Scaled(330), widgets.Scaled(350)
	case width >= 1140:
		s.abreast = 3
	case width >= 940:
		s.abreast, s.cost = 2, widgets.Scaled(330)
	case width >= 760:
		s.abreast, s.cost = 2, widgets.Scaled(260)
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
	return widgets.Pad(widgets.Gap, widgets.Gap, part(s.newForm(s), s.listing.empty, func(f *form, empty bool) fyne.CanvasObject {
		if empty {
			return f.welcome()
		}
		library, workbench := widgets.Width(shape.library, f.library()), widgets.Grow(f.workbench())
		if shape.abreast < 3 {
			library = widgets.Grow(library.Objects[0])
		}
		f.follow(func() {
			library.Hidden, workbench.Hidden = !s.shows(libraryPane), !s.shows(designPane) && !s.shows(costPane)
		})
		return widgets.Panes(widgets.Gap, library, workbench)
	}))
}

// workbench is the open ship: its tools, its editor and what it comes to.
func (f *form) workbench() fyne.CanvasObject {
	s := f.screen
	return widgets.Column(widgets.Gap, f.toolbar(), widgets.Grow(part(f, s.hasShip, func(f *form, open bool) fyne.CanvasObject {
		if !open {
			return widgets.Empty("No ship is open", "Choose one from the library, or start a new one.")
		}
		s.editor = widgets.NewScroll(f.editor())
		design := widgets.Grow(s.editor)
		if s.shape.abreast > 1 {
			return widgets.Panes(widgets.Gap, design, widgets.Width(s.shape.cost, f.summary(f.meter())))
		}
		cost := widgets.Grow(f.summary(nil))
		f.follow(func() { design.Hidden, cost.Hidden = !s.shows(designPane), !s.shows(costPane) })
		return widgets.Column(widgets.Gap, widgets.Pad(widgets.Tight, 0, f.meter()), design, cost)
	})))
}

func (f *form) toolbar() fyne.CanvasObject {
	s := f.screen
	tool := func(label string, icon fyne.Resource, onTap func(), enabled func() bool) *widgets.Button {
		button := widgets.NewButton(label, onTap).Lines(1)
		if s.shape.abreast > 1 {
			button.WithIcon(icon)
		}
		return f.enabled(button, enabled)
	}
	history := widgets.Row(widgets.Tight,
		f.enabled(widgets.IconButton("Undo", theme.ContentUndoIcon(), s.Undo).As(widgets.Plain).Repeating(), s.canUndo),
		f.enabled(widgets.IconButton("Redo", theme.ContentRedoIcon(), s.Redo).As(widgets.Plain).Repeating(), func() bool { return s.open.CanRedo }))
	tools := widgets.Row(widgets.Tight,
		tool("Print", theme.DocumentPrintIcon(), s.Print, s.hasShip),
		tool("Share", theme.MailSendIcon(), s.Share, s.hasShip),
		tool("Duplicate", theme.ContentCopyIcon(), s.duplicate, s.hasShip),
		tool("Delete", theme.DeleteIcon(), func() { s.delete(s.open.Value.ID) }, s.hasShip))
	back := widgets.NewButton("Library", func() { s.turnTo(libraryPane) }).WithIcon(theme.NavigateBackIcon()).As(widgets.Outlined)
	title := widgets.Grow(widgets.Pad(widgets.Tight, 0, f.label(widgets.Title("").Sized(21).Lines(1), func() string { return s.open.Value.Name })))
	switch s.shape.abreast {
	case 3:
		return widgets.Row(widgets.Wide, title, tools, history)
	case 2:
		return widgets.Row(widgets.Gap, back, title, tools, history)
	}
	return widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, back, f.tab("Design", designPane), f.tab("Cost", costPane), widgets.Spring(), history),
		widgets.Row(widgets.Gap, title, tools))
}

func (f *form) tab(label string, p pane) *widgets.Button {
	button := widgets.NewButton(label, func() { f.screen.turnTo(p) })
	f.follow(func() { button.Set(label, chosenIf(f.screen.pane == p)) })
	return button
}

func chosenIf(chosen bool) widgets.Look {
	if chosen {
		return widgets.Chosen
	}
	return widgets.Outlined
}

// welcome stands in for the whole screen while the library is empty.
func (f *form) welcome() fyne.CanvasObject {
	s := f.screen
	more := widgets.NewButton("More", nil).WithIcon(theme.MoreHorizontalIcon())
	more.OnTap = func() { s.showLibraryMenu(more) }
	return part(f, func() bool { return s.fleetOffered }, func(_ *form, offered bool) fyne.CanvasObject {
		if offered {
			return widgets.Empty("The dock is empty", "Build a ship, have one generated, or import one that you were sent.",
				append(s.adders(widgets.Primary), more)...)
		}
		welcome := widgets.Empty("Welcome to Drydock",
			"Begin with the starter fleet: ships that are ready to fly, print or take apart. Or make one of your own.",
			widgets.NewButton("Add the starter fleet", s.addFleet).WithIcon(widgets.ShipIcon).As(widgets.Primary))
		welcome.Objects[0] = widgets.Column(widgets.Gap, welcome.Objects[0], widgets.Even(widgets.Gap, widgets.Scaled(105), append(s.adders(widgets.Plain), more)...))
		return welcome
	})
}
