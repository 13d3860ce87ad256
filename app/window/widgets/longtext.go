package widgets

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Fyne draws a line as one picture, which comes out black where it is too wide, and wraps a paragraph in a time
// that grows with the square of its length. So a field wraps a long line, breaks a long paragraph itself, and
// folds away the end of a long text behind a mark. Neither the breaks nor the mark are part of its Value.
const (
	longestUnwrapped = 200
	longestParagraph = 1200
	shortestLine     = 8
	unplacedWidth    = 600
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
	if text = f.inLines(text, f.folded); f.folded != "" {
		text += foldMark
	}
	f.quietly(func() {
		if f.oneLine && f.MultiLine != longerThan(text, longestUnwrapped) {
			f.SetText("")
			f.wrap(!f.MultiLine)
		}
		if text != f.Text {
			f.SetText(text)
		}
	})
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

// inLines breaks the long paragraphs of a text where the field would. The last may go on in rest.
func (f *Field) inLines(text, rest string) string {
	const slack = 0.98 // for what the estimate misses
	face := typeface{theme.TextSize(), f.TextStyle.Bold}
	width := slack * (cmp.Or(f.width, unplacedWidth) - 2*theme.InnerPadding())
	rest, _, _ = strings.Cut(rest, "\n")
	rest, _ = splitAt(rest, longestParagraph)
	var shown strings.Builder
	for paragraph := range strings.Lines(text) {
		if !longerThan(paragraph, longestParagraph) && (strings.HasSuffix(paragraph, "\n") || !longerThan(paragraph+rest, longestParagraph)) {
			shown.WriteString(paragraph)
			continue
		}
		for left := []rune(paragraph); len(left) > 0; {
			end, _ := face.fitting(left[:min(len(left), longestLine)], width)
			if end = max(end, shortestLine); end >= len(left)-1 {
				shown.WriteString(string(left))
				break
			}
			end = wordEnd(left, end-1) + 1
			shown.WriteString(string(left[:end]) + softBreak)
			left = left[end:]
		}
	}
	return shown.String()
}

// Resize breaks the lines anew, in the order that never leaves Fyne one that is too wide.
func (f *Field) Resize(size fyne.Size) {
	changed := size.Width != f.width && strings.Contains(f.Text, softBreak)
	if size.Width > f.Size().Width {
		f.Entry.Resize(size)
	}
	if f.width = size.Width; changed {
		f.inPlace(func() { f.insert("") })
	}
	f.Entry.Resize(size)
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
