package editing

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
)

// Control is a button or a field.
type Control interface {
	fyne.Focusable
	fyne.Disableable
}

// ControlsIn lists the controls that are shown under root, in the order of the Tab key.
func ControlsIn(root fyne.CanvasObject) []Control {
	if !root.Visible() {
		return nil
	}
	switch root := root.(type) {
	case Control:
		return []Control{root}
	case *widgets.Scroll:
		return ControlsIn(root.Content())
	case *fyne.Container:
		var controls []Control
		for _, child := range root.Objects {
			controls = append(controls, ControlsIn(child)...)
		}
		return controls
	}
	return nil
}

// unfocusIn takes the focus away if a control under root has it.
func (fr *Frame[T]) unfocusIn(root fyne.CanvasObject) {
	if focused, is := fr.Canvas().Focused().(Control); is && slices.Contains(ControlsIn(root), focused) {
		fr.Canvas().Unfocus()
	}
}

// keepingFocus makes a change, and never leaves the focus on a control that has gone.
func (fr *Frame[T]) keepingFocus(change func()) {
	focused, is := fr.Canvas().Focused().(Control)
	if !is {
		change()
		return
	}
	before := ControlsIn(fr.root)
	change()
	after, at := ControlsIn(fr.root), slices.Index(before, focused)
	if at < 0 || slices.Contains(after, focused) {
		return
	}
	fr.Canvas().Unfocus()
	// What is still being typed into a field that has gone must not press its neighbour.
	if _, typing := focused.(*widgets.Field); !typing {
		if next := nextFocus(before, at, after); next != nil {
			fr.Canvas().Focus(next)
		}
	}
}

// nextFocus is the control that was built in the place of one that has gone, or else the nearest that works, onwards first.
func nextFocus(before []Control, gone int, after []Control) Control {
	anchor := gone - 1
	for anchor >= 0 && !slices.Contains(after, before[anchor]) {
		anchor--
	}
	place := 0
	if anchor >= 0 {
		place = slices.Index(after, before[anchor]) + 1
	}
	for skip := gone - anchor - 1; skip > 0 && place+1 < len(after) && !slices.Contains(before, after[place]) &&
		!slices.Contains(before, after[place+1]); skip-- {
		place++
	}
	earlier := slices.Clone(after[:place])
	slices.Reverse(earlier)
	for _, candidate := range slices.Concat(after[place:], earlier) {
		if !candidate.Disabled() {
			return candidate
		}
	}
	return nil
}

// FocusField puts the cursor in a field of the editor, and scrolls to it even in touch mode, where it gets no cursor.
func (fr *Frame[T]) FocusField(key FieldKey) {
	t := fr.fields[key]
	if t == nil || !t.form.live() {
		return
	}
	fr.Editor.Reveal(t.field)
	widgets.Focus(fr.Canvas(), t.field)
}

// AskForName is FocusField for a name that is only there to be typed over.
func (fr *Frame[T]) AskForName() {
	fr.FocusField(NameField)
	if field, is := fr.Canvas().Focused().(*widgets.Field); is && field == fr.fields[NameField].field {
		field.Suggesting()
	}
}
