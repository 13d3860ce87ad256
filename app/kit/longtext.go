package kit

import (
	"strings"

	"fyne.io/fyne/v2"
)

// Fyne wraps a paragraph in a time that grows with the square of its length: seconds, for one of 20,000
// characters. So an area shows a very long one in pieces, with breaks that are no part of its Value.
const (
	longestParagraph = 2500
	pieceLength      = 500
	joiner           = "\u2060"
)

var withoutBreaks = strings.NewReplacer(joiner+"\n", "", joiner, "")

// Value is the field's text as the user means it.
func (f *Field) Value() string {
	if f.MultiLine {
		return withoutBreaks.Replace(f.Text)
	}
	return f.Text
}

func (f *Field) inPieces(text string) string {
	if !f.MultiLine || len(text) <= longestParagraph {
		return text
	}
	var shown strings.Builder
	for paragraph := range strings.Lines(text) {
		rest := []rune(paragraph)
		for long := len(rest) > longestParagraph; long && len(rest) > pieceLength+1; {
			end := wordEnd(rest, pieceLength) + 1
			shown.WriteString(string(rest[:end]) + joiner + "\n")
			rest = rest[end:]
		}
		shown.WriteString(string(rest))
	}
	return shown.String()
}

// filtered is a clipboard whose text is changed on the way in or out.
type filtered struct {
	fyne.Clipboard
	change func(string) string
}

func (c filtered) Content() string        { return c.change(c.Clipboard.Content()) }
func (c filtered) SetContent(text string) { c.Clipboard.SetContent(c.change(text)) }

// TypedShortcut implements fyne.Shortcutable.
func (f *Field) TypedShortcut(shortcut fyne.Shortcut) {
	switch asked := shortcut.(type) {
	case *fyne.ShortcutPaste:
		shortcut = &fyne.ShortcutPaste{Clipboard: filtered{asked.Clipboard, f.inPieces}}
	case *fyne.ShortcutCopy:
		shortcut = &fyne.ShortcutCopy{Clipboard: filtered{asked.Clipboard, withoutBreaks.Replace}}
	case *fyne.ShortcutCut:
		shortcut = &fyne.ShortcutCut{Clipboard: filtered{asked.Clipboard, withoutBreaks.Replace}}
	}
	f.Entry.TypedShortcut(shortcut)
	offerToWindow(f, shortcut)
}
