package houses

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
)

// shape is all that the arrangement of the screen depends on.
type shape struct {
	// sheet is the width of the sample's pane, and 0 where it goes under the editor.
	sheet, target, scale float32
}

func shapeOf(size fyne.Size) shape {
	s := shape{target: widgets.Target(), scale: widgets.Scaled(1)}
	if width := size.Width / widgets.Scaled(1); width >= 1200 {
		s.sheet = widgets.Scaled(440)
	} else if width >= 860 {
		s.sheet = widgets.Scaled(350)
	}
	return s
}

// draw builds the whole page anew.
func (s *Screen) draw() {
	s.dropControls()
	s.redraws = nil
	if s.open.ID == "" {
		widgets.Swap(s.page, s.gallery())
	} else {
		widgets.Swap(s.page, s.workbench())
	}
	s.redraw()
}

// rebuild makes the editor's controls anew, and leaves it scrolled where it was.
func (s *Screen) rebuild() {
	begun := s.controls.newcomers
	s.dropControls()
	s.controls = &controls{Screen: s}
	widgets.Swap(s.body, s.controls.panels())
	for part, field := range begun {
		s.controls.newcomers[part].SetText(field.Value())
	}
	s.redraw()
}

func (s *Screen) dropControls() {
	if s.controls == nil {
		return
	}
	// Undo and Redo keep the focus, to be pressed again.
	if _, typing := s.canvas().Focused().(*widgets.Field); typing || s.controls.busy {
		s.canvas().Unfocus()
	}
	s.controls.dropped, s.controls = true, nil
}

// redraw brings all that is only read into line with the open set. It never issues an edit.
func (s *Screen) redraw() {
	for _, redraw := range s.redraws {
		redraw()
	}
	if s.controls != nil {
		for _, redraw := range s.controls.redraws {
			redraw()
		}
	}
	widgets.Settle(s.page)
}

// following is a slot that each redraw fills anew. Empty, it leaves no gap.
func following(redraws *[]func(), build func() fyne.CanvasObject) *fyne.Container {
	slot := widgets.Slot()
	*redraws = append(*redraws, func() {
		widgets.Swap(slot, build())
		slot.Hidden = len(slot.Objects) == 0
	})
	return slot
}

func (s *Screen) workbench() fyne.CanvasObject {
	s.controls = &controls{Screen: s}
	s.body = widgets.Slot(s.controls.panels())
	standing, sheet := following(&s.redraws, s.standing), following(&s.redraws, s.sheet)
	if s.shape.sheet == 0 {
		s.scroll = widgets.NewScroll(widgets.Column(widgets.Gap, s.body, sheet))
		return widgets.Column(widgets.Gap, s.toolbar(), widgets.Grow(s.scroll), standing)
	}
	s.scroll = widgets.NewScroll(s.body)
	return widgets.Column(widgets.Gap, s.toolbar(), widgets.Grow(widgets.Panes(widgets.Gap,
		widgets.Grow(s.scroll), widgets.Width(s.shape.sheet, widgets.Column(widgets.Gap, standing, widgets.Grow(widgets.NewScroll(sheet)))))))
}

func (s *Screen) toolbar() fyne.CanvasObject {
	tool := func(label string, icon fyne.Resource, onTap func()) *widgets.Button {
		if s.shape.sheet == 0 {
			return widgets.IconButton(label, icon, onTap).As(widgets.Plain)
		}
		return widgets.NewButton(label, onTap).WithIcon(icon).Lines(1)
	}
	title := widgets.Title("").Sized(21).Lines(1)
	build := widgets.NewButton("Build a ship", func() { s.build(s.open.ID) }).WithIcon(widgets.ShipIcon).As(widgets.Primary).Lines(1)
	share, printSample := tool("Share", theme.MailSendIcon(), s.Share), tool("Print", theme.DocumentPrintIcon(), s.Print)
	undo := widgets.IconButton("Undo", theme.ContentUndoIcon(), s.Undo).As(widgets.Plain).Repeating()
	redo := widgets.IconButton("Redo", theme.ContentRedoIcon(), s.Redo).As(widgets.Plain).Repeating()
	more := widgets.IconButton("More", theme.MoreVerticalIcon(), nil).As(widgets.Plain)
	more.OnTap = func() {
		widgets.ShowMenu(more, fyne.NewMenuItem("Start other rules from these", s.duplicate), fyne.NewMenuItem("Delete", s.delete))
	}
	s.redraws = append(s.redraws, func() {
		title.SetText(s.open.Name)
		for _, button := range []*widgets.Button{build, share, printSample} {
			button.EnabledIf(len(s.found) == 0)
		}
		undo.EnabledIf(s.open.CanUndo || s.takeBack != nil)
		redo.EnabledIf(s.open.CanRedo)
	})
	back := widgets.NewButton("All rules", func() { s.Select("") }).WithIcon(theme.NavigateBackIcon()).As(widgets.Outlined).Lines(1)
	name, history := widgets.Grow(widgets.Pad(widgets.Tight, 0, title)), widgets.Row(widgets.Tight, undo, redo)
	if s.shape.sheet == 0 {
		return widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, back, name, history), widgets.Row(widgets.Tight, widgets.Grow(build), share, printSample, more))
	}
	return widgets.Row(widgets.Gap, back, name, widgets.Row(widgets.Tight, build, share, printSample, more), history)
}
