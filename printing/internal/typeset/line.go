package typeset

import (
	"cmp"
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
	Width float64
	// RightToLeft is set in a paragraph that is read from the right.
	RightToLeft     bool
	ascent, descent float64
	// runs are in the order of reading.
	runs []run
	// squeeze is below 1 where the line would be wider than its column, as a single character can be.
	squeeze float64
}

// Height is the distance to the next line.
func (l Line) Height() float64 { return l.ascent + l.descent }

// run is a stretch of a line in one font and direction.
type run struct {
	text     []rune
	style    Style
	level    level
	x, width float64
	// shaped is nil for real text.
	shaped *shaping.Output
	// context is what the shaped glyphs' cluster indexes count in.
	context []rune
}

func (s *Setter) measure(p paragraph) Line {
	line := Line{RightToLeft: p.base.rightToLeft(), squeeze: 1}
	for start, end := 0, 0; start < len(p.text); start = end {
		for end < len(p.text) && p.styles[end] == p.styles[start] && p.levels[end] == p.levels[start] {
			end++
		}
		line.runs = s.addRuns(line.runs, p.text[start:end], *p.styles[start], p.levels[start])
	}
	place(line.runs)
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

// addRuns splits text of one style and level by script and font.
func (s *Setter) addRuns(runs []run, text []rune, style Style, depth level) []run {
	direction := di.DirectionLTR
	if depth.rightToLeft() {
		direction = di.DirectionRTL
	} else if whole, ok := realText(text, style); ok {
		whole.level = depth
		return append(runs, whole)
	}
	s.fonts.use(style.Face)
	input := shaping.Input{Text: text, RunEnd: len(text), Direction: direction, Size: fixed.I(unitsPerEm)}
	for _, part := range s.splitter.Split(input, &s.fonts) {
		next, ok := realText(text[part.RunStart:part.RunEnd], style)
		if next.level = depth; !ok || depth.rightToLeft() {
			part.Direction = direction // the splitter saw only this stretch of the paragraph
			shaped := s.shaper.Shape(part)
			evenSpaces(&shaped, text, style.Face)
			next.shaped, next.context, next.width = &shaped, text, max(ems(shaped.Advance), 0)*style.em()
		}
		runs = append(runs, next)
	}
	return runs
}

// evenSpaces gives each space our own font's width. A space is shaped in the font of the character before it,
// and a colour emoji font may have none.
func evenSpaces(shaped *shaping.Output, text []rune, face Face) {
	widths := embedded[face]().widths
	for i := range shaped.Glyphs {
		glyph := &shaped.Glyphs[i]
		char := text[glyph.ClusterIndex]
		if !unicode.Is(unicode.Zs, char) || glyph.GlyphCount > 1 {
			continue
		}
		if width, own := widths[char]; own || glyph.XAdvance == 0 {
			glyph.XAdvance = fixed.I(int(cmp.Or(width, widths[' '])))
		}
	}
	shaped.RecomputeAdvance()
}

// advances is the width of each character. Those that make one glyph together have it on the first.
func (r run) advances() []float64 {
	advances := make([]float64, len(r.text))
	if r.shaped == nil {
		widths := embedded[r.style.Face]().widths
		for i, char := range r.text {
			advances[i] = (widths[char]/unitsPerEm + r.style.Tracking) * r.style.em()
		}
		return advances
	}
	for _, glyph := range r.shaped.Glyphs {
		advances[glyph.ClusterIndex-r.shaped.Runes.Offset] += ems(glyph.XAdvance) * r.style.em()
	}
	return advances
}

// offsets is the width of the line's first 0, 1, 2 and up to all of its characters.
func (l Line) offsets(characters int) []float64 {
	offsets := make([]float64, 1, characters+1)
	for _, run := range l.runs {
		for _, advance := range run.advances() {
			offsets = append(offsets, offsets[len(offsets)-1]+advance)
		}
	}
	return offsets
}

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(fixed.I(unitsPerEm)) }
