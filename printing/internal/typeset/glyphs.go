package typeset

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"strconv"
	"strings"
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

// glyphKey names a glyph among all the fonts in use.
type glyphKey struct {
	face *font.Face
	id   font.GID
}

// artwork is the name by which the document has a glyph: as an outline in font units, or as a picture.
type artwork struct {
	outline, picture string
}

func (s *Setter) drawGlyph(face *font.Face, glyph shaping.Glyph, x, y, em float64) bool {
	if glyph.GlyphID == 0 {
		return false
	}
	key := glyphKey{face, glyph.GlyphID}
	art, known := s.artworks[key]
	if !known {
		art = s.artworkOf(face.GlyphData(glyph.GlyphID))
		s.artworks[key] = art
	}
	switch {
	case art.picture != "":
		s.pdf.ImageOptions(art.picture, x+ems(glyph.XBearing)*em, y-ems(glyph.YBearing)*em,
			ems(glyph.Width)*em, -ems(glyph.Height)*em, false, gofpdf.ImageOptions{}, 0, "")
	case art.outline != "":
		_, pageHeight := s.pdf.GetPageSize()
		scale := em / mmPerPoint / float64(face.Upem())
		s.pdf.RawWriteStr(fmt.Sprintf("q %f 0 0 %[1]f %.2f %.2f cm %s Do Q", scale, x/mmPerPoint, (pageHeight-y)/mmPerPoint, art.outline))
	default:
		return glyph.XAdvance == 0
	}
	return true
}

func (s *Setter) artworkOf(data font.GlyphData) artwork {
	switch data := data.(type) {
	case font.GlyphOutline:
		return s.addOutline(data)
	case font.GlyphSVG:
		return s.addOutline(data.Outline)
	case font.GlyphBitmap:
		if name := strconv.Itoa(len(s.artworks)); s.addPicture(name, data.Data) {
			return artwork{picture: name}
		}
		if data.Outline != nil {
			return s.addOutline(*data.Outline)
		}
	}
	return artwork{}
}

// addOutline has the document hold a glyph once, however often it is drawn.
func (s *Setter) addOutline(outline font.GlyphOutline) artwork {
	if len(outline.Segments) == 0 {
		return artwork{}
	}
	s.outlines = append(s.outlines, pathOf(outline)+"f")
	return artwork{outline: outlineName(len(s.outlines) - 1)}
}

func outlineName(index int) string { return "/G" + strconv.Itoa(index) }

func pathOf(outline font.GlyphOutline) string {
	var path strings.Builder
	var at font.SegmentPoint
	step := func(operator string, points ...font.SegmentPoint) {
		for _, at = range points {
			fmt.Fprintf(&path, "%.0f %.0f ", at.X, at.Y)
		}
		path.WriteString(operator)
	}
	for _, segment := range outline.Segments {
		switch points := segment.Args; segment.Op {
		case opentype.SegmentOpMoveTo:
			step("m ", points[0])
		case opentype.SegmentOpLineTo:
			step("l ", points[0])
		case opentype.SegmentOpQuadTo: // PDF has only cubic curves
			step("c ", twoThirds(at, points[0]), twoThirds(points[1], points[0]), points[1])
		case opentype.SegmentOpCubeTo:
			step("c ", points[:]...)
		}
	}
	return path.String()
}

func twoThirds(from, to font.SegmentPoint) font.SegmentPoint {
	return font.SegmentPoint{X: (from.X + 2*to.X) / 3, Y: (from.Y + 2*to.Y) / 3}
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
