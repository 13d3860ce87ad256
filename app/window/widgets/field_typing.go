package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
)

// TypedKey implements fyne.Focusable.
func (f *Field) TypedKey(event *fyne.KeyEvent) {
	f.ignoreNextSpace = false
	enter := event.Name == fyne.KeyReturn || event.Name == fyne.KeyEnter
	switch {
	case WindowKey(f, event):
	case enter && f.oneLine:
		if f.OnSubmitted != nil {
			f.OnSubmitted(f.Value())
		}
	case (event.Name == fyne.KeyBackspace || event.Name == fyne.KeyDelete) && f.allPartsSelected():
		f.SetText("")
	default:
		if enter {
			f.eraseSelectedParts()
		}
		f.turnToPartFor(event.Name)
		f.edit(func() { f.Entry.TypedKey(event) })
	}
}

// TypedRune implements fyne.Focusable.
func (f *Field) TypedRune(r rune) {
	ignored := f.ignoreNextSpace && r == ' '
	if f.ignoreNextSpace = false; ignored {
		return
	}
	f.eraseSelectedParts()
	f.edit(func() { f.Entry.TypedRune(r) })
}

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	offerToWindow(f, shortcut)
	switch asked := shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		f.selectAll()
		return
	case *fyne.ShortcutPaste:
		f.paste(asked.Clipboard)
		return
	case *fyne.ShortcutCopy:
		if f.allPartsSelected() {
			asked.Clipboard.SetContent(f.Value())
			return
		}
	case *fyne.ShortcutCut:
		if f.allPartsSelected() {
			asked.Clipboard.SetContent(f.Value())
			f.SetText("")
			return
		}
	}
	f.edit(func() { f.Entry.TypedShortcut(shortcut) })
}

// edit lets Fyne change the part on show, and cuts the text anew if that part has grown too long or is gone.
func (f *Field) edit(change func()) {
	f.endPreview()
	was := f.Text
	change()
	if f.Text != was && (!f.canShow(f.Text) || f.Text == "" && f.pager != nil) {
		f.insert("")
	}
}

// insert adds text at the cursor, and shows the part where it ends. It reports no edit.
func (f *Field) insert(text string) {
	left, right := f.aroundCursor()
	left = f.before + left + text
	f.showWithCursor(left+right+f.after, max(len(left)-1, 0), len(left))
}

func (f *Field) aroundCursor() (left, right string) { return splitAt(f.Text, f.CursorTextOffset()) }

// turnToPartFor shows the next or the previous part, if a key leads out of this one.
func (f *Field) turnToPartFor(key fyne.KeyName) {
	if f.pager == nil || f.SelectedText() != "" {
		return
	}
	left, right := f.aroundCursor()
	switch key {
	case fyne.KeyBackspace, fyne.KeyLeft, fyne.KeyUp:
		if left == "" && f.before != "" {
			f.showEarlierPart()
		}
	case fyne.KeyDelete, fyne.KeyRight, fyne.KeyDown:
		if right == "" && f.after != "" {
			f.showLaterPart()
		}
	}
}

func (f *Field) selectAll() {
	f.endPreview()
	f.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	f.allSelected = true
}

// allPartsSelected is true after Select All in a text of several parts. A selection made by hand is of one part only.
func (f *Field) allPartsSelected() bool {
	f.allSelected = f.allSelected && f.pager != nil && f.SelectedText() == f.Text
	return f.allSelected
}

// eraseSelectedParts makes way for typing that replaces every part. It reports no edit.
func (f *Field) eraseSelectedParts() {
	if f.allPartsSelected() {
		f.show("", 0)
	}
}

var onOneLine = strings.NewReplacer("\r\n", " ", "\n", " ")

func (f *Field) paste(clipboard fyne.Clipboard) {
	text := clipboard.Content()
	if f.oneLine {
		text = onOneLine.Replace(text)
	}
	f.endPreview()
	if left, right := f.aroundCursor(); !f.allPartsSelected() && f.canShow(left+text+right) {
		f.edit(func() { f.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fixedClipboard(text)}) })
		return
	}
	f.eraseSelectedParts()
	if f.SelectedText() != "" {
		f.quietly(func() { f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDelete}) })
	}
	f.insert(text)
	f.report()
}

// fixedClipboard hands Fyne a text to paste, so that its own undo knows of the paste.
type fixedClipboard string

func (c fixedClipboard) Content() string { return string(c) }
func (fixedClipboard) SetContent(string) {}
