package pdfscan

import (
	"regexp"
	"slices"
	"strings"
)

// longestString is well within what PDF readers accept in a page.
const longestString = 8000

var (
	markStart = regexp.MustCompile(`/Drydock\s*<<\s*/Ships\s*\[`)
	// Release 1 began each page with these line styles, and each after the first with the last page's font.
	unmarkedStart   = regexp.MustCompile(`^0 J\s+1 j\s+[\d.]+ w\s`)
	fontCarriedOver = regexp.MustCompile(`^0 J\s+1 j\s+[\d.]+ w\s+BT`)
	stringEnds      = strings.NewReplacer("(", "", ")", "")
)

// Mark is an operator that draws nothing, and holds share codes. It goes at the start of a page's content.
func Mark(codes []string) string {
	var mark strings.Builder
	mark.WriteString("/Drydock <</Ships [")
	for _, code := range codes {
		for part := range slices.Chunk([]byte(code), longestString) {
			mark.WriteString("(" + string(part) + ")")
		}
	}
	return mark.String() + "]>> DP"
}

func markText(content string) string {
	_, list, _ := strings.Cut(content, "[")
	return stringEnds.Replace(list)
}
