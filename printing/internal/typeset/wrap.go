package typeset

import (
	"math"
	"sort"
)

// longestLine is more characters than fit across a page. It keeps the cost of wrapping linear.
const longestLine = 300

const ellipsis = '…'

// Wrap breaks text into lines no wider than width, and loses none of it.
func (s *Setter) Wrap(width float64, spans ...Span) []Line {
	return s.Shorten(width, math.MaxInt, spans...)
}

// Shorten is Wrap with a limit on the lines. Where text is left out, the last line ends in an ellipsis.
func (s *Setter) Shorten(width float64, most int, spans ...Span) []Line {
	var lines []Line
	paragraphs := paragraphsOf(spans)
	for i, p := range paragraphs {
		if len(p.text) == 0 {
			if len(lines) < most-1 {
				lines = append(lines, Line{ascent: spans[0].Style.em() / 2, squeeze: 1})
			}
			continue
		}
		breaks := s.breaksOf(p.text)
		for start := 0; start < len(p.text); {
			end := s.lineEnd(p, breaks, start, width, false)
			cut := len(lines) == most-1 && (end < len(p.text) || i < len(paragraphs)-1)
			if cut {
				end = s.lineEnd(p, breaks, start, width, true)
			}
			if line := s.lineOf(p.slice(start, end), cut); len(line.runs) > 0 {
				lines = append(lines, line.within(width))
			}
			if len(lines) == most {
				return lines
			}
			start = end
		}
	}
	return lines
}

// paragraphsOf leaves out the blank lines at either end.
func paragraphsOf(spans []Span) []paragraph {
	var whole paragraph
	for i := range spans {
		for _, char := range clean(spans[i].Text) {
			whole.text, whole.styles = append(whole.text, char), append(whole.styles, &spans[i].Style)
		}
	}
	whole = whole.trimmed()
	var paragraphs []paragraph
	start := 0
	for i, char := range whole.text {
		if char == '\n' {
			paragraphs, start = append(paragraphs, whole.slice(start, i).trimmed()), i+1
		}
	}
	if start < len(whole.text) {
		paragraphs = append(paragraphs, whole.slice(start, len(whole.text)).trimmed())
	}
	return paragraphs
}

// boundary is how good a place is for a line to end.
type boundary uint8

const (
	insideLetter boundary = iota
	betweenLetters
	betweenWords
)

// breaksOf rates the place before each character, and the end.
func (s *Setter) breaksOf(text []rune) []boundary {
	breaks := make([]boundary, len(text)+1)
	s.breaker.Init(text)
	for letters := s.breaker.GraphemeIterator(); letters.Next(); {
		breaks[letters.Grapheme().Offset] = betweenLetters
	}
	for words := s.breaker.LineIterator(); words.Next(); {
		breaks[words.Line().Offset] = betweenWords
	}
	breaks[len(text)] = betweenWords
	return breaks
}

// lineEnd is the furthest place of the best kind at which the line from start still fits.
// A line that is cut short may as well be cut inside a word.
func (s *Setter) lineEnd(p paragraph, breaks []boundary, start int, width float64, cut bool) int {
	kinds := []boundary{betweenWords, betweenLetters, insideLetter}
	if cut {
		kinds = kinds[1:]
	}
	for _, kind := range kinds {
		var ends []int
		for end := start + 1; end <= min(start+longestLine, len(p.text)); end++ {
			if breaks[end] >= kind {
				ends = append(ends, end)
			}
		}
		fitting := sort.Search(len(ends), func(i int) bool {
			return s.lineOf(p.slice(start, ends[i]), cut).Width > width
		})
		if fitting > 0 {
			return ends[fitting-1]
		}
	}
	return start + 1
}

func (s *Setter) lineOf(p paragraph, cut bool) Line {
	last := p.styles[len(p.styles)-1]
	p = p.trimmed()
	if cut {
		p = paragraph{append(p.text, ellipsis), append(p.styles, last)}
	}
	return s.measure(p)
}

func (l Line) within(width float64) Line {
	if l.Width > width {
		l.Width, l.squeeze = width, width/l.Width
	}
	return l
}
