package ship

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Unicode does not split these letters into a base and an accent, but people type them as their base.
var strokedLetters = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ħ", "h", "ı", "i", "æ", "ae", "œ", "oe")

// Fold strips case, accents and outer space, for searching and for comparing names.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) { // most names, and much quicker
		return strings.ToLower(strings.TrimSpace(text))
	}
	fold := transform.Chain(cases.Fold(), norm.NFKD, runes.Remove(runes.In(unicode.Mn)))
	folded, _, _ := transform.String(fold, strings.TrimSpace(text)) // none of the three can fail
	return strokedLetters.Replace(folded)
}
