package widgets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// seen writes each line as it is drawn from left to right, with a bar after each piece.
func seen(text string, lines ...string) (drawn []string) {
	for _, line := range inOrder(text, lines) {
		drawn = append(drawn, strings.ReplaceAll(strings.Join(line.pieces, "|"), leftToRightMark, ""))
	}
	return drawn
}

func TestRightToLeftRunsStandAsOnASheet(t *testing.T) {
	for text, pieces := range map[string][]string{
		"נשר 7":                       {"7", " ", "נשר"},
		"نجم Falcon الكبير":           {"الكبير", " ", "Falcon", " ", "نجم"},
		"نجم alpha الكبير":            {"الكبير", " ", "alpha", " ", "نجم"},
		"نجم Falcon":                  {"Falcon", " ", "نجم"},
		"נשר (ישן)":                   {"(", "ישן", ") ", "נשר"},
		"נשר +2":                      {"+2", " ", "נשר"},
		"Hand over to נשר 7 now":      {"Hand over to ", "7", " ", "נשר", " now"},
		"נשר 7 attacks Mule.":         {"7", " ", "נשר", " attacks Mule."},
		"נשר hits עיט. עיט is out.":   {"נשר", " hits ", "עיט", ". ", "עיט", " is out."},
		"Add نجم Falcon الكبير again": {"Add ", "الكبير", " ", "Falcon", " ", "نجم", " again"},
		"نجم Falcon fires.":           {"Falcon", " ", "نجم", " fires."},
		"נשר: 3 shifts":               {"נשר", ": 3 shifts"},
		"נשר · עיט 2":                 {"נשר", " · ", "2", " ", "עיט"},
		"Invoke “אש, עשן!”":           {"Invoke “", "!", "עשן", " ,", "אש", "”"},
	} {
		assert.Equal(t, []string{strings.Join(pieces, "|")}, seen(text, text), text)
	}
}

func TestAWrappedOrCutLineKeepsItsParagraphsDirection(t *testing.T) {
	assert.Equal(t, []string{"نجم", "الكبير| |Falcon", "", "Mule"}, seen("نجم Falcon الكبير\n\nMule", "نجم", "Falcon الكبير", "", "Mule"))
	assert.Equal(t, []string{"…|יש| |7| |נשר"}, seen("נשר 7 ישן", "נשר 7 יש…"))
	assert.Equal(t, []string{"Add |7| |נשר|…"}, seen("Add נשר 7 again", "Add נשר 7…"))
}
