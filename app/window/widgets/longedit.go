package widgets

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	offerToWindow(f, shortcut)
	switch asked := shortcut.(type) {
	case nil:
	case *fyne.ShortcutPaste:
		f.paste(orSystem(asked.Clipboard))
	case *fyne.ShortcutCopy:
		f.Entry.TypedShortcut(&fyne.ShortcutCopy{Clipboard: filtered{orSystem(asked.Clipboard), f.meant}})
	case *fyne.ShortcutCut:
		f.edit(func() {
			f.Entry.TypedShortcut(&fyne.ShortcutCut{Clipboard: filtered{orSystem(asked.Clipboard), f.meant}})
		})
	default:
		f.edit(func() { f.Entry.TypedShortcut(shortcut) })
	}
}

func orSystem(clipboard fyne.Clipboard) fyne.Clipboard {
	if clipboard == nil {
		return fyne.CurrentApp().Clipboard()
	}
	return clipboard
}

// filtered is a clipboard whose text is changed on the way in or out.
type filtered struct {
	fyne.Clipboard
	change func(string) string
}

func (c filtered) Content() string        { return c.change(c.Clipboard.Content()) }
func (c filtered) SetContent(text string) { c.Clipboard.SetContent(c.change(text)) }

var onOneLine = strings.NewReplacer("\r\n", " ", "\n", " ")

func (f *Field) paste(clipboard fyne.Clipboard) {
	text := clipboard.Content()
	if f.oneLine {
		text = onOneLine.Replace(text)
	}
	f.stepOverBreak("")
	if !f.tooLongWith(text) {
		f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: filtered{clipboard, func(string) string { return text }}})
		return
	}
	if was := f.Text; f.SelectedText() != "" {
		f.quietly(func() { f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
		f.mendBreak(was)
	}
	f.insert(text)
	f.report()
}

// edit lets Fyne make a change, and then brings the breaks into line with it.
func (f *Field) edit(change func()) {
	was := f.Text
	if !strings.Contains(was, joiner) {
		if change(); f.Text != was && f.tooLongWith("") {
			f.insert("")
		}
		return
	}
	if f.quietly(change); f.Text != was {
		f.mendBreak(was)
		f.insert("")
		f.report()
	}
}

// mendBreak keeps a break soft whose joiner went with a selection that reached to the end of its row.
func (f *Field) mendBreak(was string) {
	before, after := f.aroundCursor()
	if strings.HasPrefix(after, "\n") && strings.HasSuffix(was, joiner+after) && !strings.HasSuffix(before, joiner) {
		f.quietly(func() { f.SetText(before + joiner + after) })
	}
}

func (f *Field) report() {
	if f.OnChanged != nil {
		f.OnChanged(f.Text)
	}
}

func (f *Field) aroundCursor() (before, after string) { return splitAt(f.Text, f.CursorTextOffset()) }

// tooLongWith reports whether text at the cursor would be more than Fyne can be left to show by itself.
func (f *Field) tooLongWith(text string) bool {
	if !f.MultiLine {
		return longerThan(f.Text+text, longestUnwrapped)
	}
	if strings.Contains(f.Text, joiner) {
		return true
	}
	before, after := f.aroundCursor()
	after, _, _ = strings.Cut(after, "\n")
	return longerThan(before[strings.LastIndex(before, "\n")+1:]+text+after, longestParagraph) ||
		(text != "" && longerThan(f.Text+text, mostShown))
}

// insert shows the whole text anew with more at the cursor, and reports no edit.
func (f *Field) insert(text string) {
	before, after := f.aroundCursor()
	if strings.HasSuffix(before, joiner) { // in the middle of a break or of the mark
		before, after = strings.TrimSuffix(before, joiner), joiner+after
	}
	before, after = f.meant(before)+text, f.meant(after)
	shown, wrapped := f.Text, f.MultiLine
	if f.show(before + after); f.Text == shown {
		return
	}
	if f.MultiLine != wrapped {
		settleCanvas(canvasOf(f))
	}
	offset, left := 0, utf8.RuneCountInString(before)
	for piece := range strings.SplitSeq(f.Text, softBreak) {
		length := utf8.RuneCountInString(piece)
		if offset += min(left, length); left <= length {
			break
		}
		offset, left = offset+utf8.RuneCountInString(softBreak), left-length
	}
	f.placeCursor(offset)
	f.Refresh()
}

// placeCursor finds the row by trial, since Fyne tells only where a given one begins: at 0, past the last.
func (f *Field) placeCursor(offset int) {
	row, begins := 0, 0
	for f.CursorRow, f.CursorColumn = 1, 0; f.CursorTextOffset() > begins && f.CursorTextOffset() <= offset; f.CursorRow++ {
		row, begins = f.CursorRow, f.CursorTextOffset()
	}
	f.CursorRow, f.CursorColumn = row, offset-begins
}

// stepOverBreak moves the cursor to the side of a soft break on which a key does what it seems to.
func (f *Field) stepOverBreak(key fyne.KeyName) {
	if !strings.Contains(f.Text, softBreak) || f.SelectedText() != "" {
		return
	}
	before, after := f.aroundCursor()
	offset := f.CursorTextOffset()
	if strings.HasSuffix(before, joiner) && strings.HasPrefix(after, "\n") {
		offset, after = offset-1, joiner+after
	}
	switch length := utf8.RuneCountInString(softBreak); {
	case (key == fyne.KeyBackspace || key == fyne.KeyLeft) && strings.HasSuffix(before, softBreak):
		offset -= length
	case (key == fyne.KeyDelete || key == fyne.KeyRight) && strings.HasPrefix(after, softBreak):
		offset += length
	}
	if offset != f.CursorTextOffset() {
		f.placeCursor(offset)
	}
}
