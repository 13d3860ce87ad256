package typeset

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"drydock/printing/internal/pdfupdate"
)

const (
	hiddenName = "/Hidden"
	// standIn is the one glyph of the hidden font. It is never seen, but gives a selection its shape.
	standIn = 'x'
	// mostInBlock is the most entries that one block of a character map may have.
	mostInBlock = 100
)

// hiddenFont lays the characters of drawn glyphs over them unseen, so that a viewer can search for and copy them.
// Few viewers heed ActualText, but all read a font's map to Unicode.
type hiddenFont struct {
	// characters are in the order of their codes, which start at 1.
	characters []rune
	codes      map[rune]int
}

func (f *hiddenFont) codeOf(char rune) int {
	if f.codes == nil {
		f.codes = map[rune]int{}
	}
	if f.codes[char] == 0 && len(f.characters) < math.MaxUint16 {
		f.characters = append(f.characters, char)
		f.codes[char] = len(f.characters)
	}
	return f.codes[char]
}

func standInWidth() float64 { return embedded[Regular]().widths[standIn] }

// drawHidden spreads each word's characters evenly over it: viewers take a mark with no width for a repeat.
// Right-to-left text is mirrored, so that its order is both that of reading and that of the page, whichever a
// viewer goes by. Its letters are parted by empty spans, or pdf.js would turn them round once more.
func (s *Setter) drawHidden(run run, x, baseline float64) {
	_, pageHeight := s.pdf.GetPageSize()
	var text strings.Builder
	text.WriteString("q BT 3 Tr " + hiddenName + " 1 Tf\n")
	advances, passed := run.advances(), 0.0
	for start, end := 0, 0; start < len(run.text); start = end {
		width := 0.0
		for end < len(run.text) && unicode.IsSpace(run.text[end]) == unicode.IsSpace(run.text[start]) {
			width, end = width+advances[end], end+1
		}
		each, from, between := max(width/float64(end-start), run.style.em()/100), x+passed, ""
		if run.level.rightToLeft() {
			each, from, between = -each, x+run.width-passed, "] TJ /Span BMC EMC ["
		}
		fmt.Fprintf(&text, "%.3f 0 0 %.2f %.2f %.2f Tm [", each/mmPerPoint*unitsPerEm/standInWidth(), run.style.Size,
			from/mmPerPoint, (pageHeight-baseline)/mmPerPoint)
		for _, char := range run.text[start:end] {
			fmt.Fprintf(&text, "<%04X>%s", s.hidden.codeOf(char), between)
		}
		text.WriteString("] TJ\n")
		passed += width
	}
	s.pdf.RawWriteStr(text.String() + "ET Q")
}

// Complete adds to the finished PDF what drawn text refers to, and gofpdf has no way to write.
func (s *Setter) Complete(update *pdfupdate.Update) {
	if len(s.hidden.characters) == 0 {
		return
	}
	for i, path := range s.outlines {
		update.NameXObject(outlineName(i), update.Stream("/Subtype /Form /BBox [-32767 -32767 32767 32767] /Resources <<>>", []byte(path)))
	}
	update.NameFont(hiddenName, s.hidden.addTo(update))
}

func (f *hiddenFont) addTo(update *pdfupdate.Update) pdfupdate.Reference {
	file := gofpdf.UTF8CutFont(slices.Clone(embedded[Regular]().file), string(standIn))
	descriptor := update.Object(fmt.Sprintf("/Type /FontDescriptor /FontName %s /Flags 4 /FontBBox [0 -244 1000 928] "+
		"/ItalicAngle 0 /Ascent 928 /Descent -244 /CapHeight 711 /StemV 80 /FontFile2 %s",
		hiddenName, update.Stream(fmt.Sprint("/Length1 ", len(file)), file)))
	glyphs := update.Object(fmt.Sprintf("/Type /Font /Subtype /CIDFontType2 /BaseFont %s /DW %.0f /FontDescriptor %s "+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>> /CIDToGIDMap %s",
		hiddenName, standInWidth(), descriptor, update.Stream("", bytes.Repeat([]byte{0, 1}, len(f.characters)+1))))
	return update.Object(fmt.Sprintf("/Type /Font /Subtype /Type0 /BaseFont %s /Encoding /Identity-H "+
		"/DescendantFonts [%s] /ToUnicode %s", hiddenName, glyphs, update.Stream("", f.toUnicode())))
}

func (f *hiddenFont) toUnicode() []byte {
	out := []byte("/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000> <FFFF> endcodespacerange\n")
	for block := range slices.Chunk(f.characters, mostInBlock) {
		out = fmt.Appendf(out, "%d beginbfchar\n", len(block))
		for _, char := range block {
			out = fmt.Appendf(out, "<%04X> <", f.codes[char])
			for _, unit := range utf16.AppendRune(nil, char) {
				out = fmt.Appendf(out, "%04X", unit)
			}
			out = append(out, ">\n"...)
		}
		out = append(out, "endbfchar\n"...)
	}
	return append(out, "endcmap CMapName currentdict /CMap defineresource pop end end"...)
}
