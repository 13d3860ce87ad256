package typeset

import (
	"slices"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
)

// The room that a line takes above and below its baseline, in ems, unless its glyphs need more.
const (
	ascent  = 0.98
	descent = 0.28
)

// Line is one measured line of text.
type Line struct {
	Width           float64
	ascent, descent float64
	// runs are in the order in which they stand on the page.
	runs []run
	// squeeze is below 1 where a single character is wider than its column.
	squeeze float64
}

// Height is the distance to the next line.
func (l Line) Height() float64 { return l.ascent + l.descent }

// run is a stretch of a line in one font and direction.
type run struct {
	text  []rune
	style Style
	width float64
	// shaped is nil for real text.
	shaped *shaping.Output
	// context is what the shaped glyphs' cluster indexes count in.
	context []rune
}

// paragraph is cleaned text without newlines, and the style of each character.
type paragraph struct {
	text   []rune
	styles []*Style
}

func (p paragraph) slice(start, end int) paragraph {
	return paragraph{p.text[start:end:end], p.styles[start:end:end]}
}

func (p paragraph) trimmed() paragraph {
	start, end := 0, len(p.text)
	for start < end && unicode.IsSpace(p.text[start]) {
		start++
	}
	for start < end && unicode.IsSpace(p.text[end-1]) {
		end--
	}
	return p.slice(start, end)
}

func (s *Setter) measure(p paragraph) Line {
	line := Line{squeeze: 1}
	for start, end := 0, 0; start < len(p.text); start = end {
		for end < len(p.text) && p.styles[end] == p.styles[start] {
			end++
		}
		line.runs = append(line.runs, s.runs(p.text[start:end], *p.styles[start])...)
	}
	for _, run := range line.runs {
		above, below := ascent, descent
		if run.shaped != nil {
			above = max(above, ems(run.shaped.GlyphBounds.Ascent))
			below = max(below, -ems(run.shaped.GlyphBounds.Descent))
		}
		line.Width += run.width
		line.ascent = max(line.ascent, above*run.style.em())
		line.descent = max(line.descent, below*run.style.em())
	}
	return line
}

func realText(text []rune, style Style) (run, bool) {
	width, found := embedded[style.Face]().width(text)
	return run{text: text, style: style, width: (width + style.Tracking*float64(len(text))) * style.em()}, found
}

// runs splits text of one style by font and direction, and puts the parts in the order of the page.
func (s *Setter) runs(text []rune, style Style) []run {
	if whole, ok := realText(text, style); ok {
		return []run{whole}
	}
	s.fonts.use(style.Face)
	base := directionOf(text)
	if slices.ContainsFunc(text, rightToLeft) {
		text = []rune(signedNumber.ReplaceAllString(string(text), " "+leftToRightMark+"$1"))
	}
	parts := s.splitter.Split(
		shaping.Input{Text: text, RunEnd: len(text), Direction: base, Size: fixed.I(unitsPerEm)}, &s.fonts)
	var runs []run
	for _, part := range inPageOrder(parts, base) {
		next, ok := realText(text[part.RunStart:part.RunEnd], style)
		if !ok || part.Direction != di.DirectionLTR {
			shaped := s.shaper.Shape(part)
			next.shaped, next.context, next.width = &shaped, text, max(ems(shaped.Advance), 0)*style.em()
		}
		runs = append(runs, next)
	}
	return runs
}

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(unitsPerEm)) }
