package typeset

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"github.com/jung-kurt/gofpdf"
)

// drawGlyphs draws shaped text as outlines, or for colour emoji as pictures.
func (s *Setter) drawGlyphs(run run, x, baseline float64) {
	em := run.style.em()
	for _, glyph := range run.shaped.Glyphs {
		left, y := x+ems(glyph.XOffset)*em, baseline-ems(glyph.YOffset)*em
		if !s.drawGlyph(run.shaped.Face, glyph, left, y, em) {
			s.drawMissing(run, glyph, x, baseline)
		}
		x += ems(glyph.XAdvance) * em
	}
}

func (s *Setter) drawGlyph(face *font.Face, glyph shaping.Glyph, x, y, em float64) bool {
	if glyph.GlyphID == 0 {
		return false
	}
	scale := em / float64(face.Upem())
	switch data := face.GlyphData(glyph.GlyphID).(type) {
	case font.GlyphOutline:
		return s.drawOutline(data, x, y, scale) || glyph.XAdvance == 0
	case font.GlyphSVG:
		return s.drawOutline(data.Outline, x, y, scale)
	case font.GlyphBitmap:
		name := fmt.Sprintf("%p/%d", face, glyph.GlyphID)
		if s.pdf.GetImageInfo(name) == nil && !s.addPicture(name, data.Data) {
			return data.Outline != nil && s.drawOutline(*data.Outline, x, y, scale)
		}
		s.pdf.ImageOptions(name, x+ems(glyph.XBearing)*em, y-ems(glyph.YBearing)*em,
			ems(glyph.Width)*em, -ems(glyph.Height)*em, false, gofpdf.ImageOptions{}, 0, "")
		return true
	}
	return false
}

func (s *Setter) drawOutline(outline font.GlyphOutline, x, y, scale float64) bool {
	if len(outline.Segments) == 0 {
		return false
	}
	place := func(point font.SegmentPoint) (float64, float64) {
		return x + float64(point.X)*scale, y - float64(point.Y)*scale
	}
	for _, segment := range outline.Segments {
		x0, y0 := place(segment.Args[0])
		x1, y1 := place(segment.Args[1])
		x2, y2 := place(segment.Args[2])
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			s.pdf.MoveTo(x0, y0)
		case opentype.SegmentOpLineTo:
			s.pdf.LineTo(x0, y0)
		case opentype.SegmentOpQuadTo: // PDF has only cubic curves
			fromX, fromY := s.pdf.GetXY()
			s.pdf.CurveBezierCubicTo((fromX+2*x0)/3, (fromY+2*y0)/3, (x1+2*x0)/3, (y1+2*y0)/3, x1, y1)
		case opentype.SegmentOpCubeTo:
			s.pdf.CurveBezierCubicTo(x0, y0, x1, y1, x2, y2)
		}
	}
	s.pdf.DrawPath("F")
	return true
}

// addPicture writes the PNG afresh, since gofpdf reads only some kinds and gives up the document on the others.
func (s *Setter) addPicture(name string, file []byte) bool {
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return false
	}
	plain := image.NewNRGBA(picture.Bounds())
	draw.Draw(plain, plain.Rect, picture, plain.Rect.Min, draw.Src)
	var encoded bytes.Buffer
	if png.Encode(&encoded, plain) != nil {
		return false
	}
	s.pdf.RegisterImageOptionsReader(name, gofpdf.ImageOptions{ImageType: "png"}, &encoded)
	return true
}

// drawMissing draws an empty box, unless the glyph stands for a space.
func (s *Setter) drawMissing(run run, glyph shaping.Glyph, x, baseline float64) {
	cluster := run.context[glyph.ClusterIndex:min(glyph.ClusterIndex+glyph.RuneCount, len(run.context))]
	var visible, lacking []rune
	for _, char := range cluster {
		if unicode.IsSpace(char) || unicode.In(char, unicode.Cf, unicode.Variation_Selector) {
			continue
		}
		visible = append(visible, char)
		if _, found := run.shaped.Face.NominalGlyph(char); !found {
			lacking = append(lacking, char)
		}
	}
	if len(visible) == 0 {
		return
	}
	if len(lacking) == 0 { // the font lists them, in a form that cannot be drawn here
		lacking = visible
	}
	for _, char := range lacking {
		s.undrawn[char] = true
	}
	em, colour := run.style.em(), run.style.Colour
	width := ems(glyph.XAdvance) * em
	s.pdf.SetDrawColor(colour[0], colour[1], colour[2])
	s.pdf.SetLineWidth(0.05 * em)
	s.pdf.Rect(x+0.15*width, baseline-0.68*em, 0.7*width, 0.66*em, "D")
}
