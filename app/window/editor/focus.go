package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
)

// control is a button or a field.
type control interface {
	fyne.Focusable
	fyne.Disableable
}

// controlsIn lists the controls that are shown under root, in the order of the Tab key.
func controlsIn(root fyne.CanvasObject) []control {
	if !root.Visible() {
		return nil
	}
	switch root := root.(type) {
	case control:
		return []control{root}
	case *widgets.Scroll:
		return controlsIn(root.Content())
	case *fyne.Container:
		var controls []control
		for _, child := range root.Objects {
			controls = append(controls, controlsIn(child)...)
		}
		return controls
	}
	return nil
}

func (b *bench) focusIsIn(root fyne.CanvasObject) bool {
	focused, is := b.canvas().Focused().(control)
	return is && slices.Contains(controlsIn(root), focused)
}

// keepingFocus makes a change, and never leaves the focus on a control that has gone.
func (b *bench) keepingFocus(change func()) {
	focused, is := b.canvas().Focused().(control)
	if !is {
		change()
		return
	}
	before := controlsIn(b.root)
	change()
	after, at := controlsIn(b.root), slices.Index(before, focused)
	if at < 0 || slices.Contains(after, focused) {
		return
	}
	b.canvas().Unfocus()
	// What is still being typed into a field that has gone must not press its neighbour.
	if _, typing := focused.(*widgets.Field); !typing {
		if next := heir(before, at, after); next != nil {
			b.canvas().Focus(next)
		}
	}
}

// heir is the control that was built in the place of one that has gone, or else the nearest that works, onwards first.
func heir(before []control, gone int, after []control) control {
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

// focusField puts the cursor in a field of the editor, and scrolls to it even where touch mode spares the cursor.
func (b *bench) focusField(key fieldKey) {
	t := b.fields[key]
	if t == nil || !t.form.live() {
		return
	}
	b.editor.Reveal(t.field)
	widgets.Focus(b.canvas(), t.field)
}

// askForName is focusField for a name that is only there to be typed over.
func (b *bench) askForName() {
	b.focusField(nameField)
	if field, is := b.canvas().Focused().(*widgets.Field); is && field == b.fields[nameField].field {
		field.Suggesting()
	}
}
