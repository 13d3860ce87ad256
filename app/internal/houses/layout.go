package houses

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/kit"
)

// shape is all that the arrangement of the screen depends on.
type shape struct {
	// sheet is the width of the sample's pane, and 0 where it goes under the editor.
	sheet, target, scale float32
}

func shapeOf(size fyne.Size) shape {
	s := shape{target: kit.Target(), scale: kit.Scaled(1)}
	if width := size.Width / kit.Scaled(1); width >= 1200 {
		s.sheet = kit.Scaled(440)
	} else if width >= 860 {
		s.sheet = kit.Scaled(350)
	}
	return s
}

// draw builds the whole page anew.
func (s *Screen) draw() {
	s.dropControls()
	s.redraws = nil
	if s.open.ID == "" {
		kit.Swap(s.page, s.gallery())
	} else {
		kit.Swap(s.page, s.workbench())
	}
	s.redraw()
}

// rebuild makes the editor's controls anew, and leaves it scrolled where it was.
func (s *Screen) rebuild() {
	begun := s.controls.newcomers
	s.dropControls()
	s.controls = &controls{Screen: s}
	kit.Swap(s.body, s.controls.panels())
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
	if _, typing := s.canvas().Focused().(*kit.Field); typing || s.controls.busy {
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
	kit.Settle(s.page)
}

// following is a slot that each redraw fills anew. Empty, it leaves no gap.
func following(redraws *[]func(), build func() fyne.CanvasObject) *fyne.Container {
	slot := kit.Slot()
	*redraws = append(*redraws, func() {
		kit.Swap(slot, build())
		slot.Hidden = len(slot.Objects) == 0
	})
	return slot
}

func (s *Screen) workbench() fyne.CanvasObject {
	s.controls = &controls{Screen: s}
	s.body = kit.Slot(s.controls.panels())
	standing, sheet := following(&s.redraws, s.standing), following(&s.redraws, s.sheet)
	if s.shape.sheet == 0 {
		s.scroll = kit.NewScroll(kit.Column(kit.Gap, s.body, sheet))
		return kit.Column(kit.Gap, s.toolbar(), kit.Grow(s.scroll), standing)
	}
	s.scroll = kit.NewScroll(s.body)
	return kit.Column(kit.Gap, s.toolbar(), kit.Grow(kit.Panes(kit.Gap,
		kit.Grow(s.scroll), kit.Width(s.shape.sheet, kit.Column(kit.Gap, standing, kit.Grow(kit.NewScroll(sheet)))))))
}

func (s *Screen) toolbar() fyne.CanvasObject {
	tool := func(label string, icon fyne.Resource, onTap func()) *kit.Button {
		if s.shape.sheet == 0 {
			return kit.IconButton(label, icon, onTap).As(kit.Plain)
		}
		return kit.NewButton(label, onTap).WithIcon(icon).Lines(1)
	}
	title := kit.Title("").Sized(21).Lines(1)
	build := kit.NewButton("Build a ship", func() { s.build(s.open.ID) }).WithIcon(kit.ShipIcon).As(kit.Primary).Lines(1)
	share, printSample := tool("Share", theme.MailSendIcon(), s.Share), tool("Print", theme.DocumentPrintIcon(), s.Print)
	undo := kit.IconButton("Undo", theme.ContentUndoIcon(), s.Undo).As(kit.Plain).Repeating()
	redo := kit.IconButton("Redo", theme.ContentRedoIcon(), s.Redo).As(kit.Plain).Repeating()
	more := kit.IconButton("More", theme.MoreVerticalIcon(), nil).As(kit.Plain)
	more.OnTap = func() {
		kit.ShowMenu(more, fyne.NewMenuItem("Start other rules from these", s.duplicate), fyne.NewMenuItem("Delete", s.delete))
	}
	s.redraws = append(s.redraws, func() {
		title.SetText(s.open.Label)
		for _, button := range []*kit.Button{build, share, printSample} {
			button.EnabledIf(len(s.found) == 0)
		}
		undo.EnabledIf(s.open.CanUndo || s.takeBack != nil)
		redo.EnabledIf(s.open.CanRedo)
	})
	back := kit.NewButton("All rules", func() { s.Select("") }).WithIcon(theme.NavigateBackIcon()).As(kit.Outlined).Lines(1)
	name, history := kit.Grow(kit.Pad(kit.Tight, 0, title)), kit.Row(kit.Tight, undo, redo)
	if s.shape.sheet == 0 {
		return kit.Column(kit.Tight, kit.Row(kit.Tight, back, name, history), kit.Row(kit.Tight, kit.Grow(build), share, printSample, more))
	}
	return kit.Row(kit.Gap, back, name, kit.Row(kit.Tight, build, share, printSample, more), history)
}
