package typeset

import (
	"math"
	"unicode"
)

const ellipsis = '…'

// longestKept is the most bytes in a span whose lines are kept, since headings and hints recur on every sheet.
const longestKept = 100

type wrapping struct {
	width float64
	spans [2]Span
}

// Wrap breaks text into lines no wider than width, and loses none of it. The lines must not be changed.
func (s *Setter) Wrap(width float64, spans ...Span) []Line {
	key := wrapping{width: width}
	if copy(key.spans[:], spans) < len(spans) || max(len(key.spans[0].Text), len(key.spans[1].Text)) > longestKept {
		return s.Shorten(width, math.MaxInt, spans...)
	}
	lines, kept := s.wrapped[key]
	if !kept {
		lines = s.Shorten(width, math.MaxInt, spans...)
		s.wrapped[key] = lines
	}
	return lines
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
		if lines = s.addLines(lines, p, width, most, i < len(paragraphs)-1); len(lines) == most {
			break
		}
	}
	return lines
}

// addLines measures a paragraph once to choose its breaks, and then each line once, which keeps the cost linear.
func (s *Setter) addLines(lines []Line, p paragraph, width float64, most int, moreFollows bool) []Line {
	whole := s.measure(p)
	if whole.Width <= width && (len(lines) < most-1 || !moreFollows) {
		return append(lines, whole)
	}
	ruler := ruler{p.text, whole.offsets(len(p.text)), s.breaksOf(p.text)}
	for start := 0; start < len(p.text) && len(lines) < most; {
		end := ruler.lineEnd(start, width, betweenWords)
		cut := len(lines) == most-1 && (end < len(p.text) || moreFollows)
		if cut {
			// A line that is cut short may as well be cut inside a word.
			mark, _ := realText([]rune{ellipsis}, *p.styles[end-1])
			end = ruler.lineEnd(start, width-mark.width, betweenLetters)
		}
		if line := s.lineOf(p.slice(start, end), cut); len(line.runs) > 0 {
			lines = append(lines, line.within(width))
		}
		start = end
	}
	return lines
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

// ruler has, for the place before each character of a paragraph and for its end, the width so far and the boundary.
type ruler struct {
	text    []rune
	offsets []float64
	breaks  []boundary
}

// lineEnd is the furthest place of the best kind, up to best, at which the line from start still fits.
func (r ruler) lineEnd(start int, width float64, best boundary) int {
	for start < len(r.text)-1 && unicode.IsSpace(r.text[start]) {
		start++
	}
	furthest := start
	for furthest < len(r.text) && (r.offsets[furthest+1]-r.offsets[start] <= width || unicode.IsSpace(r.text[furthest])) {
		furthest++
	}
	for kind := best; kind > insideLetter; kind-- {
		for end := furthest; end > start; end-- {
			if r.breaks[end] >= kind {
				return end
			}
		}
	}
	return max(furthest, start+1)
}

func (s *Setter) lineOf(p paragraph, cut bool) Line {
	last := p.styles[len(p.styles)-1]
	p = p.trimmed()
	if cut {
		p.text, p.styles, p.levels = append(p.text, ellipsis), append(p.styles, last), append(p.levels, p.base)
	}
	return s.measure(p)
}

func (l Line) within(width float64) Line {
	if l.Width > width {
		l.Width, l.squeeze = width, width/l.Width
	}
	return l
}
