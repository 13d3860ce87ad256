package typeset

import (
	"regexp"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/text/unicode/bidi"
)

// After a right-to-left name, a bonus would otherwise be parted from its sign.
var signedNumber = regexp.MustCompile(` ([+-]\d)`)

const leftToRightMark = "\u200e"

func rightToLeft(char rune) bool { return directionOf([]rune{char}) == di.DirectionRTL }

// directionOf is the direction of the first letter.
func directionOf(text []rune) di.Direction {
	for _, char := range text {
		switch properties, _ := bidi.LookupRune(char); properties.Class() {
		case bidi.L:
			return di.DirectionLTR
		case bidi.R, bidi.AL:
			return di.DirectionRTL
		}
	}
	return di.DirectionLTR
}

// inPageOrder reverses each stretch that goes against the base direction, and a right-to-left line as a whole.
func inPageOrder(parts []shaping.Input, base di.Direction) []shaping.Input {
	for start := 0; start < len(parts); start++ {
		end := start
		for end < len(parts) && parts[end].Direction != base {
			end++
		}
		slices.Reverse(parts[start:end])
		start = end
	}
	if base == di.DirectionRTL {
		slices.Reverse(parts)
	}
	return parts
}
