package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Field is a text entry that can be set without reporting an edit, and in which Escape closes a dialog.
type Field struct {
	widget.Entry
	// OnBlur is called when the focus leaves.
	OnBlur func()
	guard  wheelGuard
}

// NewField makes a one-line field. OnEdit, which may be nil, hears only what the user does.
func NewField(placeholder, text string, onEdit func(string)) *Field {
	f := &Field{}
	f.PlaceHolder, f.Text = placeholder, text
	if onEdit != nil {
		f.OnChanged = func(string) { onEdit(f.Value()) }
	}
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.CursorColumn = len([]rune(text))
	f.ExtendBaseWidget(f)
	f.guard.field = f
	f.guard.ExtendBaseWidget(&f.guard)
	return f
}

// NewArea makes a wrapping field of several rows.
func NewArea(placeholder, text string, rows int, onEdit func(string)) *Field {
	f := NewField(placeholder, "", onEdit)
	f.MultiLine, f.Wrapping = true, fyne.TextWrapWord
	f.SetMinRowsVisible(rows)
	f.Resize(fyne.NewSize(600, f.MinSize().Height)) // with no width yet, Fyne would wrap after every letter
	f.Put(text)
	return f
}

// Put shows text without reporting an edit, which after an undo would wipe what can be redone.
func (f *Field) Put(text string) {
	if text != f.Value() {
		onEdit := f.OnChanged
		f.OnChanged = nil
		f.SetText(f.inPieces(text))
		f.OnChanged = onEdit
	}
}

// Caption is the placeholder.
func (f *Field) Caption() string { return f.PlaceHolder }

// AcceptsTab is false so that Tab always moves on.
func (f *Field) AcceptsTab() bool { return false }

// FocusGained implements fyne.Focusable.
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.guard.Hidden = f.MultiLine // an area that is being typed in scrolls its own text
	revealFocused(f)
}

// FocusLost implements fyne.Focusable.
func (f *Field) FocusLost() {
	f.Entry.FocusLost()
	f.guard.Hidden = false
	if f.OnBlur != nil {
		f.OnBlur()
	}
}

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	if !WindowKey(f, event) {
		f.Entry.TypedKey(event)
	}
}
