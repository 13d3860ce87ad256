package exchange_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASlipIsGivenByLineInPlainWords(t *testing.T) {
	// Each slip is the third line of a file.
	for slip, reason := range map[string]string{
		`"level": 2`:                      "line 4: bad JSON: a comma is missing at the end of line 3",
		`"aspects": ["Old" "Fast"],`:      `line 3: bad JSON: a comma is missing before "Fast"`,
		`"aspects": ["Old",],`:            "line 3: bad JSON: remove the comma before ]",
		`"level": 2,,`:                    "line 3: bad JSON: there is one comma too many",
		`"level": 2;`:                     "line 3: bad JSON: type a comma in place of the semicolon",
		`"level": 2，`:                     "line 3: bad JSON: ， cannot stand outside a text",
		`“level”: 2,`:                     "line 3: bad JSON: “ is a curly quote",
		`"id": "abc”,`:                    "line 3: bad JSON: a text ends in a curly quote",
		`"id”: "abc",`:                    "line 3: bad JSON: a text ends in a curly quote",
		`"id": ‘abc’,`:                    "line 3: bad JSON: ‘ is a curly quote",
		`'level': 2,`:                     "line 3: bad JSON: keys and texts take double quotes",
		`level: 2,`:                       "line 3: bad JSON: the key level needs double quotes",
		`"rules": phased,`:                "line 3: bad JSON: the text phased needs double quotes",
		`"id": tramp,`:                    "line 3: bad JSON: the text tramp needs double quotes",
		`"id": 7th,`:                      "line 3: bad JSON: the text 7th needs double quotes",
		`"recurring": True,`:              "line 3: bad JSON: write True in small letters",
		`"level": +2,`:                    "line 3: bad JSON: write the number +2 in plain digits",
		`"level": 02,`:                    "line 3: bad JSON: write the number 02 in plain digits",
		`"level": –2,`:                    "line 3: bad JSON: – is a dash",
		`"level" 2,`:                      `line 3: bad JSON: a colon is missing after the key "level"`,
		`"level" = 2,`:                    "line 3: bad JSON: a colon is missing",
		`"level": ,`:                      "line 3: bad JSON: a value is missing",
		`"level": 2, // raised`:           "line 3: bad JSON: JSON has no comments",
		`/* old */`:                       "line 3: bad JSON: JSON has no comments",
		`"aspects": ["Old",`:              "line 4: bad JSON: the [ on line 3 is not closed",
		`"weapons": [{"rating": 1],`:      "line 3: bad JSON: the { on line 3 is not closed before this ]",
		`"weapons": [{"rating": 1, {}],`:  "line 3: bad JSON: a key is missing before {",
		`"ratings": {"ew": 1,`:            "line 5: bad JSON: it stops before its end: the { on line 1 is not closed",
		`"level": 2},`:                    "line 3: bad JSON: there is more after the closing bracket on line 3",
		`"id": "abc,`:                     "line 3: bad JSON: a text runs past the end of its line; add its closing quote",
		"\"id\": \"a\nb\",":               `line 3: bad JSON: a text runs past the end of its line; add its closing quote, or write the line break as \n`,
		`"id": "abc, "level": 2,`:         "line 3: bad JSON: a quote is missing or one too many before level",
		`"id": "the "Old" one",`:          `inside a text, write \"`,
		"\"id\": \"a\tb\",":               "line 3: bad JSON: a text has a tab",
		`"id": "C:\ships",`:               "line 3: bad JSON: a text has a backslash",
		"\u00a0\u00a0\"level\": 2,":       "line 3: bad JSON: there is a no-break space",
		"\"level\":\u200b2,":              "line 3: bad JSON: there is an invisible character (U+200B)",
		`"id": "a “good” one" "level": 2`: "line 3: bad JSON: a comma is missing",
	} {
		for _, end := range []string{"\n", "\r\n"} {
			file := strings.Join([]string{"{", `"name": "A",`, slip, `"notes": ""`, "}", ""}, end)
			assert.Contains(t, refusal(t, file), reason, slip)
		}
	}
	for file, reason := range map[string]string{
		"{\n“name”: “A”\n}":                "line 2: bad JSON: “ is a curly quote",
		"{name: 'A'}":                      "line 1: bad JSON: the key name needs double quotes",
		`"name": "A"}`:                     "the opening brace of the file is missing",
		"Here it is:\n{\"name\": \"A\"}":   "line 1: bad JSON: remove what stands before the opening brace",
		"{\"name\": \"A\"}\n}":             "line 2: bad JSON: there is one } too many",
		"{\n\"name\": \"A\",\n\n}":         "remove the comma before }, on line 2",
		"\u00a0{\u00a0\"level\": 2\u00a0}": "no-break space",
	} {
		assert.Contains(t, refusal(t, file), reason, file)
	}
}

func TestAFileCutOffAnywhereIsSaidToBe(t *testing.T) {
	whole := strings.Replace(strings.TrimSpace(example(t, "kestrel.ship.json")), "Ada", `Żó\u0142ć`, 1)
	for length := 1; length < len(whole); length++ {
		assert.Contains(t, refusal(t, whole[:length]), "cut short", whole[max(length-20, 0):length])
	}
}

func zipped(t *testing.T, name, content string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name})
	require.NoError(t, err)
	_, err = entry.Write([]byte(content))
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	return file.String()
}

func TestAForeignFileGetsNoFalseCause(t *testing.T) {
	for file, kind := range map[string]string{
		`{"fariType": "full", "characters": []}`:                         "from Fari",
		`{"name": "Zird", "type": "npc", "system": {"skills": {}}}`:      "from Foundry",
		`{"name": "Zird", "version": 4, "leaves": [], "wide": false}`:    `does not look like a Drydock ship or fight, which has no key such as "leaves", "wide"`,
		`{"name": "app", "version": "1.0.3", "main": "", "scripts": {}}`: "does not look like a Drydock",
		`{"version": 9, "steps": [], "env": {}, "on": "push"}`:           "does not look like a Drydock",
		`{"compilerOptions": {}}`:                                        "does not look like a Drydock",
		`{\rtf1\ansi \{"name": "A"\}}`:                                   "RTF document from a word processor",
		zipped(t, "word/document.xml", `{"name": "A"}`):                  "Word document (docx)",
		zipped(t, "mimetype", "application/vnd.oasis.opendocument.text"): "OpenDocument text (odt)",
		zipped(t, "xl/workbook.xml", ""):                                 "spreadsheet",
		zipped(t, "sheet.pdf", "%PDF-1.3 endobj"):                        "zip archive",
		"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00":                           "Word (doc)",
		"SQLite format 3\x00":                                            "restore",
		"\x00\x00\x00\x18ftypheic\x00":                                   "HEIC",
		"<!DOCTYPE html><style>p { margin: 0 }</style>":                  "web page",
		"func main() {}":         "there is no ship here",
		"{GM} see you on Friday": "there is no ship here",
	} {
		reason := refusal(t, file)
		assert.Contains(t, reason, kind)
		assert.NotRegexp(t, "update Drydock|unknown key|bad JSON|UTF-8", reason)
	}
}
