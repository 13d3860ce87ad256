package typeset

import "fmt"

// Draw puts a line on the current page, with its top left corner at x, y.
// It goes in the order of reading, which is the order in which viewers copy text.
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
		if run.shaped == nil {
			s.drawText(run, x+run.x, baseline)
		} else {
			s.drawGlyphs(run, x+run.x, baseline)
			s.drawHidden(run, x+run.x, baseline)
		}
	}
}

func (s *Setter) drawText(run run, x, baseline float64) {
	colour := run.style.Colour
	s.pdf.SetTextColor(colour[0], colour[1], colour[2])
	s.selectFont(run.style)
	if run.style.Tracking != 0 {
		s.pdf.RawWriteStr(fmt.Sprintf("%.3f Tc", run.style.Tracking*run.style.Size))
		defer s.pdf.RawWriteStr("0 Tc")
	}
	s.pdf.Text(x, baseline, string(run.text))
}
