package widgets

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// Fyne draws a line as one picture, which comes out black if it is too wide, so a one-line field wraps a long text.
// But the time that Fyne takes to wrap a paragraph grows with the square of its length. So a field shows a text
// with a very long paragraph one part at a time, over buttons that lead to the other parts.
const (
	longestUnwrapped = 200
	longestParagraph = 1200
	// A longer paragraph is cut at cutParagraph, which leaves room to type before it must be cut again.
	cutParagraph = 1000
	longestPart  = 24000
	// Until it has had the focus, a field shows only previewLength of a text that is over longestParagraph.
	previewLength = 160
	ellipsis      = "…"
	unplacedWidth = 600
)

// Value is the field's whole text.
func (f *Field) Value() string {
	if f.preview {
		return strings.TrimSuffix(f.Text, ellipsis) + f.after
	}
	return f.before + f.Text + f.after
}

// partLength is how many bytes at the start of a text Fyne can wrap quickly.
func partLength(text string) int {
	text = text[:min(len(text), (longestPart+longestParagraph+1)*utf8.UTFMax)] // nothing beyond can matter
	length, characters := 0, 0
	for paragraph := range strings.Lines(text) {
		if longerThan(paragraph, longestParagraph) {
			start, _ := splitAt(paragraph, cutParagraph)
			if space := strings.LastIndexByte(start, ' '); space > len(start)/2 {
				return length + space + 1
			}
			return length + len(start)
		}
		if characters += utf8.RuneCountInString(paragraph); characters > longestPart {
			break
		}
		length += len(paragraph)
	}
	return length
}

// canShow reports whether the field can show all of a text as it is set up now.
func (f *Field) canShow(text string) bool {
	if !f.MultiLine {
		return !longerThan(text, longestUnwrapped)
	}
	return partLength(text) == len(text)
}

// show replaces the text without reporting an edit. It shows the part that holds the byte at an offset.
func (f *Field) show(text string, offset int) {
	start, end, shownPart, parts := 0, 0, 1, 0
	for next := 0; next < len(text); {
		length := partLength(text[next:])
		if parts++; next <= offset {
			start, end, shownPart = next, next+length, parts
		}
		next += length
	}
	shown, wrapped, paged := text[start:end], f.MultiLine, f.pager != nil
	if f.preview = f.preview && start == 0 && longerThan(text, longestParagraph); f.preview {
		shown, _ = splitAt(shown, previewLength)
		end, shown = len(shown), shown+ellipsis
	}
	f.quietly(func() {
		if paged && f.SelectedText() != "" { // or the selection would pass to the next part
			f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyLeft})
		}
		f.before, f.after, f.allSelected = text[:start], text[end:], false
		f.updatePager(shownPart, parts)
		if f.oneLine && f.MultiLine != longerThan(text, longestUnwrapped) {
			f.Entry.SetText("")
			f.wrap(!f.MultiLine)
		}
		f.Entry.SetText(shown)
	})
	if wrapped != f.MultiLine || paged != (f.pager != nil) {
		f.Refresh()
		if f.focused { // otherwise the screen is being built or filled, and its owner settles it
			settleCanvas(canvasOf(f))
		}
	}
}

// showWithCursor is show, with the cursor at another offset, which is in that part or at its end.
func (f *Field) showWithCursor(text string, offset, cursor int) {
	f.preview = false
	f.show(text, offset)
	f.placeCursor(utf8.RuneCountInString(text[len(f.before):cursor]))
	f.Refresh()
}

func (f *Field) endPreview() {
	if f.preview {
		text := f.Value()
		f.preview = false
		f.show(text, 0)
	}
}

func (f *Field) showEarlierPart() {
	start := len(f.before)
	f.showWithCursor(f.Value(), max(start-1, 0), start)
}

func (f *Field) showLaterPart() {
	f.endPreview()
	end := len(f.before) + len(f.Text)
	f.showWithCursor(f.Value(), end, end)
}

func (f *Field) wrap(on bool) {
	if f.Size().Width == 0 {
		f.Resize(fyne.NewSize(unplacedWidth, Target())) // with no width yet, Fyne would wrap after every letter
	}
	if f.MultiLine, f.Wrapping = on, fyne.TextWrap(fyne.TextTruncateClip); on {
		f.Wrapping = fyne.TextWrapWord
	}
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

// splitAt parts a text after that many characters.
func splitAt(text string, count int) (start, rest string) {
	for at := range text {
		if count--; count < 0 {
			return text[:at], text[at:]
		}
	}
	return text, ""
}

func longerThan(text string, count int) bool {
	return len(text) > count*utf8.UTFMax || len(text) > count && utf8.RuneCountInString(text) > count
}
