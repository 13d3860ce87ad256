package typeset

import (
	"maps"
	"slices"

	"github.com/go-text/typesetting/segmenter"
	"github.com/go-text/typesetting/shaping"
	"github.com/jung-kurt/gofpdf"
)

// fontsKept is how many fonts the shaper keeps ready. By itself it keeps none, and prepares one for every run.
const fontsKept = 64

// Setter sets the text of one document, on one goroutine.
type Setter struct {
	pdf      *gofpdf.Fpdf
	added    map[Face]bool
	undrawn  map[rune]bool
	artworks map[glyphKey]artwork
	wrapped  map[wrapping][]Line
	// outlines and hidden are what Complete adds to the document.
	outlines []string
	hidden   hiddenFont

	breaker  segmenter.Segmenter
	splitter shaping.Segmenter
	shaper   shaping.HarfbuzzShaper
	fonts    fallback
}

// New returns a setter for a document that is measured in millimetres.
func New(pdf *gofpdf.Fpdf) *Setter {
	s := &Setter{pdf: pdf, added: map[Face]bool{}, undrawn: map[rune]bool{}, artworks: map[glyphKey]artwork{}, wrapped: map[wrapping][]Line{}}
	s.shaper.SetFontCacheSize(fontsKept)
	return s
}

// Undrawn lists the characters, in order of code point, for which an empty box had to be drawn.
func (s *Setter) Undrawn() []rune { return slices.Sorted(maps.Keys(s.undrawn)) }

func (s *Setter) selectFont(style Style) {
	font := embedded[style.Face]()
	if !s.added[style.Face] {
		s.added[style.Face] = true
		s.pdf.AddUTF8FontFromBytes(font.name, "", slices.Clone(font.file)) // gofpdf writes into the bytes
	}
	s.pdf.SetFont(font.name, "", style.Size)
}
