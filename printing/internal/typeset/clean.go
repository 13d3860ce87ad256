package typeset

import (
	"strings"
	"unicode"

	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// mostMarks is more than any script stacks on one letter, and keeps a tower of accents off the next line.
const mostMarks = 6

const (
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
)

var lineEnds = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// clean returns valid, composed text whose only control character is the newline.
func clean(text string) []rune {
	text = norm.NFC.String(lineEnds.Replace(strings.ToValidUTF8(text, string(unicode.ReplacementChar))))
	cleaned := make([]rune, 0, len(text))
	marks := 0
	for _, char := range text {
		switch {
		case char == '\t':
			char, marks = ' ', 0
		case unicode.IsMark(char) || char == zeroWidthJoiner || char == zeroWidthNonJoiner:
			if marks++; marks > mostMarks {
				continue
			}
		case char != '\n' && unicode.In(char, unicode.Cc, unicode.Cf):
			continue
		default:
			marks = 0
		}
		cleaned = append(cleaned, char)
	}
	return cleaned
}

// Property encodes text for a document's properties. gofpdf's own encoder garbles whatever is above U+FFFF.
func Property(text string) string {
	encoded, _ := utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewEncoder().String(string(clean(text))) // clean text cannot fail
	return encoded
}
