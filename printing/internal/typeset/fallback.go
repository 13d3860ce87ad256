package typeset

import (
	"io"
	"log"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
)

var weights = [len(embedded)]font.Weight{
	Regular: font.WeightNormal, Italic: font.WeightNormal, Bold: font.WeightBold, Display: font.WeightBold,
}

// fallback finds a face for each character: the embedded one, then one of the machine's.
type fallback struct {
	current Face
	// own and lacking are the same fonts, kept apart so that a character that nothing has gets a run to itself.
	own, lacking [len(embedded)]*font.Face
	machine      *fontscan.FontMap
	asked        font.Weight
	// resolved spares the machine's fonts a second search for a character.
	resolved [len(embedded)]map[rune]*font.Face
}

func (f *fallback) use(face Face) {
	f.current = face
	if f.own[face] == nil {
		f.own[face] = font.NewFace(embedded[face]().font)
		f.lacking[face] = font.NewFace(embedded[face]().font)
		f.resolved[face] = map[rune]*font.Face{}
	}
}

// ResolveFace implements shaping.Fontmap.
func (f *fallback) ResolveFace(char rune) *font.Face {
	face, known := f.resolved[f.current][char]
	if !known {
		face = f.search(char)
		f.resolved[f.current][char] = face
	}
	return face
}

func (f *fallback) search(char rune) *font.Face {
	if _, found := embedded[f.current]().widths[char]; found {
		return f.own[f.current]
	}
	if f.machine == nil {
		f.machine = machineFonts()
	}
	// Each new query makes the map rank every font again.
	if weight := weights[f.current]; weight != f.asked {
		f.asked = weight
		f.machine.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}, Aspect: font.Aspect{Weight: weight}})
	}
	if face := f.machine.ResolveFace(char); face != nil {
		if _, found := face.NominalGlyph(char); found {
			return face
		}
	}
	return f.lacking[f.current]
}

// machineFonts takes a few tenths of a second, so it waits until a character needs it.
func machineFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	// A failed scan leaves the map empty, and the user hears of it through the characters that go undrawn.
	_ = fonts.UseSystemFonts("")
	return fonts
}
