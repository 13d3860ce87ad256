package exchange_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBadJSONIsRefusedWithItsLineQuoted(t *testing.T) {
	// Each mistake is the third line of a file.
	long := strings.Repeat("é", 100)
	for mistake, want := range map[string]struct{ reason, quoted string }{
		`"level": 2`:                     {`line 4: bad JSON: invalid character '"' after object key:value pair`, `"notes": ""`},
		`  "aspects": ["Old",],`:         {"line 3: bad JSON: invalid character ']'", `"aspects": ["Old",],`},
		`“level”: 2,`:                    {"line 3: bad JSON: invalid character '“'", `“level”: 2,`},
		`"id": "abc,`:                    {"line 3: bad JSON: invalid character", `"id": "abc,`},
		"\"id\": \"a\x1b[2Jb\",":         {`line 3: bad JSON: invalid character '\x1b'`, `"id": "a\x1b[2Jb",`},
		"\u00a0\"level\": 2,":            {`line 3: bad JSON: invalid character '\u00a0'`, `\u00a0"level": 2,`},
		`"ratings": {"ew": 1,`:           {"line 5: bad JSON: it stops before its end", "}"},
		`"id": "` + long + `"; "` + long: {"line 3: bad JSON: invalid character ';'", "…" + long[:78] + `"; "` + long[:74] + "…"},
	} {
		for _, end := range []string{"\n", "\r\n"} {
			got := refusal(t, strings.Join([]string{"{", `"name": "A",`, mistake, `"notes": ""`, "}", ""}, end))
			assert.Contains(t, got, want.reason, mistake)
			_, quoted, _ := strings.Cut(got, "the line reads: ")
			assert.Equal(t, want.quoted, quoted, mistake)
		}
	}
}

func TestAFileCutOffAnywhereIsSaidToBe(t *testing.T) {
	whole := strings.Replace(strings.TrimSpace(example(t, "kestrel.ship.json")), "Ada", `Żó\u0142ć`, 1)
	for length := 1; length < len(whole); length++ {
		assert.Contains(t, refusal(t, whole[:length]), "cut short", whole[max(length-20, 0):length])
	}
}

// zipped takes names and contents in turn.
func zipped(t *testing.T, entries ...string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for pair := range slices.Chunk(entries, 2) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: pair[0]})
		require.NoError(t, err)
		_, err = entry.Write([]byte(pair[1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return file.String()
}

func TestAForeignFileGetsNoFalseCause(t *testing.T) {
	for file, kind := range map[string]string{
		`{"fariType": "full", "characters": []}`:                                   "from Fari",
		`{"name": "Zird", "type": "npc", "system": {"skills": {}}}`:                "from Foundry",
		`{"name": "Zird", "version": 4, "leaves": [], "wide": false}`:              `does not look like a Drydock ship or fight, which has no key such as "leaves", "wide"`,
		`{"name": "app", "version": "1.0.3", "main": "", "scripts": {}}`:           "does not look like a Drydock",
		`{"version": 9, "steps": [], "env": {}, "on": "push"}`:                     "does not look like a Drydock",
		`{"compilerOptions": {}}`:                                                  "does not look like a Drydock",
		`{\rtf1\ansi \{"name": "A"\}}`:                                             "RTF document from a word processor",
		zipped(t, "[Content_Types].xml", "", "word/document.xml", `{"name": "A"}`): "Word document (docx)",
		zipped(t, "mimetype", "application/vnd.oasis.opendocument.text"):           "OpenDocument text (odt)",
		zipped(t, "[Content_Types].xml", "", "xl/workbook.xml", ""):                "spreadsheet",
		zipped(t, "sheet.pdf", "%PDF-1.3 endobj"):                                  "zip archive",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00":                                     "Word (doc)",
		"SQLite format 3\x00":                                                      "restore",
		"\x00\x00\x00\x18ftypheic\x00":                                             "HEIC",
		"<!DOCTYPE html><style>p { margin: 0 }</style>":                            "web page",
		"func main() {}":         "there is no ship here",
		"{GM} see you on Friday": "there is no ship here",
	} {
		reason := refusal(t, file)
		assert.Contains(t, reason, kind)
		assert.NotRegexp(t, "update Drydock|unknown key|bad JSON|UTF-8", reason)
	}
}
