package widgets

import "fyne.io/fyne/v2"

// Suggesting lets typing replace the text that the field holds: while it is unchanged, the focus and the
// first tap select all of it. An arrow key or another tap places the cursor, to edit it.
func (f *Field) Suggesting() *Field {
	f.suggestion, f.taps = f.Value(), 0
	if f.focused {
		f.selectSuggestion()
	}
	return f
}

func (f *Field) holdsSuggestion() bool { return f.suggestion != "" && f.suggestion == f.Value() }

func (f *Field) selectSuggestion() {
	if f.holdsSuggestion() {
		f.selectAll()
	}
}

// Tapped implements fyne.Tappable. On a tablet, Fyne's own drops the selection that the tap has just made.
func (f *Field) Tapped(event *fyne.PointEvent) {
	if f.taps > 1 || !f.holdsSuggestion() {
		f.Entry.Tapped(event)
	}
}
