// Package typeset stands between users' text and gofpdf, whose own text calls panic on emoji and lose
// characters. What the embedded font has is set as real text; the rest is drawn from the machine's fonts.
// Lengths are in millimetres, and type sizes in points.
package typeset

import (
	"bytes"
	"math"
	"sync"
	"unicode"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotocondensedbold"
	"eliasnaur.com/font/roboto/robotoitalic"
	"eliasnaur.com/font/roboto/robotoregular"
	"github.com/go-text/typesetting/font"
)

const (
	mmPerPoint = 25.4 / 72
	// unitsPerEm is the scale of a PDF font's widths. Shaping uses it too.
	unitsPerEm = 1000
)

// Face is one cut of the embedded typeface.
type Face int

// The faces.
const (
	Regular Face = iota
	Italic
	Bold
	Display
)

// Colour is red, green and blue, each from 0 to 255.
type Colour [3]int

// Style is how text looks.
type Style struct {
	Face   Face
	Size   float64
	Colour Colour
	// Tracking is extra space after each letter, in ems.
	Tracking float64
}

// Span is text in one style. The text may be any bytes at all.
type Span struct {
	Text  string
	Style Style
}

// Of sets text in the style.
func (s Style) Of(text string) Span { return Span{text, s} }

// In is the style in another colour.
func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

// At is the style at another size.
func (s Style) At(size float64) Style {
	s.Size = size
	return s
}

func (s Style) em() float64 { return s.Size * mmPerPoint }

// embeddedFont is read-only once loaded, so documents on different goroutines share it.
type embeddedFont struct {
	name string
	file []byte
	font *font.Font
	// widths has an entry for each character that gofpdf can be trusted with.
	widths map[rune]float64
}

var embedded = [...]func() *embeddedFont{
	Regular: embed("roboto", robotoregular.TTF),
	Italic:  embed("robotoitalic", robotoitalic.TTF),
	Bold:    embed("robotobold", robotobold.TTF),
	Display: embed("robotocondensedbold", robotocondensedbold.TTF),
}

func embed(name string, file []byte) func() *embeddedFont {
	return sync.OnceValue(func() *embeddedFont {
		face, err := font.ParseTTF(bytes.NewReader(file))
		if err != nil {
			panic("typeset: the built-in font " + name + " is damaged: " + err.Error())
		}
		widths := map[rune]float64{}
		for chars := face.Cmap.Iter(); chars.Next(); {
			char, glyph := chars.Char()
			width := math.Round(float64(face.HorizontalAdvance(glyph)) * unitsPerEm / float64(face.Upem()))
			// Accents have no width, and need a shaper to place them.
			if char <= math.MaxUint16 && width > 0 && unicode.IsGraphic(char) {
				widths[char] = width
			}
		}
		return &embeddedFont{name, file, face.Font, widths}
	})
}

// width measures text in ems, and is false where the font lacks any of it.
func (f *embeddedFont) width(text []rune) (float64, bool) {
	total := 0.0
	for _, char := range text {
		width, found := f.widths[char]
		if !found {
			return 0, false
		}
		total += width
	}
	return total / unitsPerEm, true
}
