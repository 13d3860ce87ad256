package kit

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
)

// Fyne draws a line as one picture, which comes out black where it is too wide, and wraps a paragraph in a time
// that grows with the square of its length. So a field wraps a long line, shows a long paragraph in pieces, and
// folds away the end of a long text behind a mark. Neither the breaks nor the mark are part of its Value.
const (
	longestUnwrapped = 200
	longestParagraph = 1200
	pieceLength      = 500
	// Until it has had the focus, a field shows only previewLength of a text that is over longestParagraph.
	previewLength = 400
	mostShown     = 24000

	joiner    = "\u2060"
	softBreak = joiner + "\n"
	foldMark  = joiner + "…"
)

var withoutBreaks = strings.NewReplacer(softBreak, "", joiner, "")

// Value is the field's text as the user means it.
func (f *Field) Value() string { return f.meant(f.Text) }

func (f *Field) meant(shown string) string {
	if !f.MultiLine {
		return shown
	}
	if before, after, marked := strings.Cut(shown, foldMark); marked && f.folded != "" {
		return withoutBreaks.Replace(before) + f.folded + withoutBreaks.Replace(after)
	}
	return withoutBreaks.Replace(shown)
}

// show replaces the text without reporting an edit.
func (f *Field) show(text string) {
	most := mostShown
	if f.preview = !f.focused && longerThan(text, longestParagraph); f.preview {
		most = previewLength
	}
	text, f.folded = splitAt(text, most)
	if text = inPieces(text); f.folded != "" {
		text += foldMark
	}
	f.quietly(func() {
		if f.oneLine && f.MultiLine != longerThan(text, longestUnwrapped) {
			f.SetText("")
			f.wrap(!f.MultiLine)
		}
		f.SetText(text)
	})
}

func (f *Field) wrap(on bool) {
	if f.MultiLine, f.Wrapping = on, fyne.TextWrap(fyne.TextTruncateClip); on {
		f.Wrapping = fyne.TextWrapWord
	}
	f.Refresh()
	if f.Size().Width == 0 {
		f.Resize(fyne.NewSize(600, f.MinSize().Height)) // with no width yet, Fyne would wrap after every letter
	}
}

func inPieces(text string) string {
	var shown strings.Builder
	for paragraph := range strings.Lines(text) {
		rest := []rune(paragraph)
		for long := len(rest) > longestParagraph; long && len(rest) > pieceLength+1; {
			end := wordEnd(rest, pieceLength) + 1
			shown.WriteString(string(rest[:end]) + softBreak)
			rest = rest[end:]
		}
		shown.WriteString(string(rest))
	}
	return shown.String()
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
	return len(text) > count && utf8.RuneCountInString(text) > count
}
