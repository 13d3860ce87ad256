package typeset

import (
	"slices"
	"unicode"
)

// paragraph is cleaned text without newlines, with the style and the level of each character.
type paragraph struct {
	text   []rune
	styles []*Style
	levels []level
	base   level
}

// paragraphsOf leaves out the blank lines at either end.
func paragraphsOf(spans []Span) []paragraph {
	var text []rune
	var styles []*Style
	for i := range spans {
		cleaned := clean(spans[i].Text)
		text, styles = append(text, cleaned...), append(styles, slices.Repeat([]*Style{&spans[i].Style}, len(cleaned))...)
	}
	var paragraphs []paragraph
	for start, end := 0, 0; start < len(text); start = end + 1 {
		for end = start; end < len(text) && text[end] != '\n'; {
			end++
		}
		p := paragraph{text: text[start:end], styles: styles[start:end]}.directed().trimmed()
		if len(p.text) > 0 || len(paragraphs) > 0 {
			paragraphs = append(paragraphs, p)
		}
	}
	for len(paragraphs) > 0 && len(paragraphs[len(paragraphs)-1].text) == 0 {
		paragraphs = paragraphs[:len(paragraphs)-1]
	}
	return paragraphs
}

func (p paragraph) slice(start, end int) paragraph {
	return paragraph{p.text[start:end:end], p.styles[start:end:end], p.levels[start:end:end], p.base}
}

func (p paragraph) trimmed() paragraph { return p.slice(withoutSpaces(p.text)) }

// withoutSpaces is the part of a text that lies between the spaces at its ends.
func withoutSpaces(text []rune) (start, end int) {
	end = len(text)
	for start < end && unicode.IsSpace(text[start]) {
		start++
	}
	for start < end && unicode.IsSpace(text[end-1]) {
		end--
	}
	return start, end
}
