// Package rtl is what the window and the printed sheets both need to know of scripts that are read from right to left.
package rtl

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"
)

// firstLetter is where Hebrew starts. Most text has nothing from there on.
const firstLetter = '\u0590'

// Class is a character's class in Unicode's bidirectional algorithm.
func Class(char rune) bidi.Class {
	properties, _ := bidi.LookupRune(char)
	return properties.Class()
}

// IsLetter reports whether a character is a letter that is read from the right.
func IsLetter(char rune) bool {
	return char >= firstLetter && (Class(char) == bidi.R || Class(char) == bidi.AL)
}

// In reports whether a text has any such letter.
func In(text string) bool { return strings.ContainsFunc(text, IsLetter) }

// SignsAsLetters is a copy of a text for the bidirectional algorithm, in which the sign of a bonus such as +2
// is a Latin letter. That keeps it before its digits.
func SignsAsLetters(text []rune) []rune {
	copied := slices.Clone(text)
	for i := 1; i+1 < len(text); i++ {
		if text[i-1] == ' ' && (text[i] == '+' || text[i] == '-') && Class(text[i+1]) == bidi.EN {
			copied[i] = 'a'
		}
	}
	return copied
}
