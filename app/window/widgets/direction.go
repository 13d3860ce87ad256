package widgets

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"drydock/data/rtl"
)

// level is a character's depth in Unicode's bidirectional algorithm.
type level uint8

const (
	leftToRight level = iota
	rightToLeft
	// embedded is a number or a Latin word within right-to-left text.
	embedded
)

// A label is a finished sentence, with no marks around the names in it, so they are found in its outline.
var (
	// rightToLeftName is in quotes, or runs on through numbers, brackets and Latin words that have a capital.
	rightToLeftName = regexp.MustCompile(`<R[^>]*>|R(?:[ ,0]*R|(?: +A[Aa0,]*)+ +R| *\(R[ ,0R]*\))*(?: +A[Aa0]*(?:,[A0][Aa0]*)*)*(?: ?,?0+(?:,0+)*)?`)
	rightToLeftWord = regexp.MustCompile(`R+`)
	latinWord       = regexp.MustCompile(`[Aa]+`)
	// ourWording is a word in lower case, or one after a colon: a name's Latin words have capitals.
	ourWording  = regexp.MustCompile(` a|\| A`)
	endsInLatin = regexp.MustCompile(`[Aa][^R]*$`)
)

// outline has a byte for each character: R for a right-to-left letter, A and a for other letters, 0 for a digit,
// < and > for quotes, | for what parts a name from the next, and a comma for other signs. Spaces and round brackets stay.
func outline(text []rune) string {
	kinds := make([]byte, len(text))
	for i, char := range text {
		switch class := rtl.Class(char); {
		case rtl.IsLetter(char):
			kinds[i] = 'R'
		case i > 0 && (class == bidi.NSM || class == bidi.BN):
			kinds[i] = kinds[i-1]
		case unicode.IsUpper(char):
			kinds[i] = 'A'
		case class == bidi.L:
			kinds[i] = 'a'
		case class == bidi.EN || class == bidi.AN:
			kinds[i] = '0'
		case char == ' ' || char == '(' || char == ')':
			kinds[i] = byte(char)
		case char == '“':
			kinds[i] = '<'
		case char == '”':
			kinds[i] = '>'
		case strings.ContainsRune(":·+×→", char), char == '.' && i+1 < len(text) && text[i+1] == ' ':
			kinds[i] = '|'
		default:
			kinds[i] = ','
		}
	}
	return string(kinds)
}

// directionOf is that of the first letter, unless that only starts a name at the head of English words or of a list.
func directionOf(text []rune, kinds string) level {
	if first := strings.IndexAny(kinds, "RAa"); first < 0 || kinds[first] != 'R' || slices.Contains(text, '·') {
		return leftToRight
	}
	latin, others := len(latinWord.FindAllString(kinds, -1)), len(rightToLeftWord.FindAllString(kinds, -1))
	if ourWording.MatchString(kinds) && (latin > 1 || endsInLatin.MatchString(kinds)) && 3*latin >= others {
		return leftToRight
	}
	return rightToLeft
}

// levelsOf gives a paragraph its direction, and each character its level. As on a printed sheet, a name in an
// English sentence is ordered within itself.
func levelsOf(text []rune) (base level, levels []level) {
	kinds := outline(text)
	if directionOf(text, kinds) == rightToLeft {
		return rightToLeft, levelsFromRight(text)
	}
	levels = make([]level, len(text))
	for _, name := range rightToLeftName.FindAllStringIndex(kinds, -1) {
		start, end := name[0], name[1]
		if kinds[start] == '<' {
			start, end = start+1, end-1
		}
		copy(levels[start:], levelsFromRight(text[start:end]))
	}
	return leftToRight, levels
}

func levelsFromRight(text []rune) []level {
	probe := rtl.SignsAsLetters(text)
	levels := slices.Repeat([]level{rightToLeft}, len(text))
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(string(probe), bidi.DefaultDirection(bidi.RightToLeft)); err != nil {
		return levels
	}
	order, err := paragraph.Order()
	for i := 0; err == nil && i < order.NumRuns(); i++ {
		if run := order.Run(i); run.Direction() == bidi.LeftToRight {
			for at, last := run.Pos(); at <= last; at++ {
				levels[at] = embedded
			}
		}
	}
	return levels
}

// leftToRightMark starts each right-to-left word. Fyne takes a text's baseline from the font of its first run,
// which this makes the same for all.
const leftToRightMark = "\u200e"

// piecesOf cuts a line into texts that Fyne draws rightly, from left to right. Fyne turns a right-to-left run
// round, but leaves the runs in the order they were typed, and starts a new one at each change of font.
func piecesOf(line []rune, levels []level) []string {
	inWord := func(at int) bool {
		return rtl.IsLetter(line[at]) || rtl.Class(line[at]) == bidi.NSM || rtl.Class(line[at]) == bidi.BN
	}
	var pieces []string
	turnedFrom := 0 // the first piece of the right-to-left stretch that is being read
	for start, end := 0, 0; start < len(line); start = end {
		depth := levels[start]
		for end < len(line) && levels[end] == depth && (depth != rightToLeft || inWord(end) == inWord(start)) {
			end++
		}
		piece := string(line[start:end])
		switch {
		case depth == leftToRight:
			slices.Reverse(pieces[turnedFrom:])
			turnedFrom = len(pieces) + 1
		case depth == rightToLeft && inWord(start):
			piece = leftToRightMark + piece
		case depth == rightToLeft:
			piece = bidi.ReverseString(piece) // which also mirrors brackets
		}
		pieces = append(pieces, piece)
	}
	slices.Reverse(pieces[turnedFrom:])
	return pieces
}

// orderedLine is a line's pieces from left to right, and the direction of its paragraph.
type orderedLine struct {
	pieces []string
	base   level
}

// inOrder orders the lines that a text was broken into, each as a part of its whole paragraph.
func inOrder(text string, lines []string) []orderedLine {
	ordered := make([]orderedLine, 0, len(lines))
	for paragraph := range strings.SplitSeq(text, "\n") {
		rest := []rune(strings.Map(spaceForControl, paragraph))
		base, levels := levelsOf(rest)
		for more := true; more; more = len(rest) > 0 {
			if len(ordered) == len(lines) {
				return ordered
			}
			line := []rune(lines[len(ordered)])
			own, used := slices.Repeat([]level{base}, len(line)), 0 // an ellipsis keeps the paragraph's level
			for ; used < min(len(line), len(rest)) && line[used] == rest[used]; used++ {
				own[used] = levels[used]
			}
			ordered = append(ordered, orderedLine{piecesOf(line, own), base})
			for used < len(rest) && rest[used] == ' ' {
				used++
			}
			rest, levels = rest[used:], levels[used:]
		}
	}
	return ordered
}
