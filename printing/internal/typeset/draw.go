package typeset

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

// Draw puts a line on the current page, with its top left corner at x, y.
func (s *Setter) Draw(line Line, x, y float64) {
	baseline := y + line.ascent
	if line.squeeze < 1 {
		s.pdf.TransformBegin()
		defer s.pdf.TransformEnd()
		s.pdf.TransformScaleX(100*line.squeeze, x, baseline)
	}
	for _, run := range line.runs {
		colour := run.style.Colour
		s.pdf.SetFillColor(colour[0], colour[1], colour[2])
		s.pdf.SetTextColor(colour[0], colour[1], colour[2])
		s.selectFont(run.style)
		if run.shaped == nil {
			s.drawText(run, x, baseline)
		} else {
			s.drawGlyphs(run, x, baseline)
			s.describe(run, x, baseline)
		}
		x += run.width
	}
}

func (s *Setter) drawText(run run, x, baseline float64) {
	if run.style.Tracking != 0 {
		s.pdf.RawWriteStr(fmt.Sprintf("%.3f Tc", run.style.Tracking*run.style.Size))
		defer s.pdf.RawWriteStr("0 Tc")
	}
	s.pdf.Text(x, baseline, string(run.text))
}

// describe lets a viewer search for and copy drawn glyphs: one invisible letter is stretched over them,
// and marked as standing for their text.
func (s *Setter) describe(run run, x, baseline float64) {
	var actual strings.Builder
	for _, unit := range utf16.Encode(run.text) {
		fmt.Fprintf(&actual, "%04X", unit)
	}
	standIn, _ := realText([]rune{'x'}, run.style)
	s.pdf.RawWriteStr(fmt.Sprintf("/Span <</ActualText <FEFF%s>>> BDC q 3 Tr %.2f Tz",
		actual.String(), max(100*run.width/standIn.width, 1)))
	s.pdf.Text(x, baseline, string(standIn.text))
	s.pdf.RawWriteStr("Q EMC")
}
