package phrase

import (
	"strings"
	"unicode"
)

// Shorten cuts a text to at most that many characters, the last an ellipsis, and keeps it on one line.
func Shorten(text string, most int) string {
	if most <= 0 {
		return ""
	}
	count, lastKept := 0, 0
	for offset := range text {
		if count++; count > most {
			text = text[:lastKept] + "…"
			break
		}
		lastKept = offset
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
