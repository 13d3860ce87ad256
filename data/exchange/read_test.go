package exchange_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"drydock/data/exchange"
	"drydock/data/exchange/exchangetest"
	"drydock/data/fate"
	"drydock/data/ship"
)

func utf16(t *testing.T, order unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	return encoded
}

func TestOnlyTheNameIsRequired(t *testing.T) {
	assert.Equal(t, ship.Ship{
		Name: "Bare", Rules: ship.Phased, Level: new(1), Slots: fate.Severities(),
		Ratings: map[ship.Rating]int{ship.Cargo: 0, ship.EW: 0, ship.Sensors: 0, ship.Thrust: 0},
	}, readOne(t, `{"name": "Bare"}`))
	assert.Empty(t, readOne(t, `{"name": "Bare", "consequences": []}`).Slots)
	assert.Nil(t, readOne(t, `{"name": "Free", "rules": "opera"}`).Level)
	assert.Equal(t, "1701", readOne(t, `{"name": 1701}`).Name)
	assert.Equal(t, readOne(t, `{"name": "Bare"}`),
		readOne(t, `{"name": "Bare", "level": null, "consequences": null, "crew": [], "version": null}`))
}

func TestTypedFilesReadAsTheCleanOne(t *testing.T) {
	clean := example(t, "kestrel.ship.json")
	respelt := func(pairs ...string) string {
		for i := 0; i < len(pairs); i += 2 {
			require.Contains(t, clean, pairs[i])
		}
		return strings.NewReplacer(pairs...).Replace(clean)
	}
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + clean,
		"UTF-16 LE":       utf16(t, unicode.LittleEndian, clean),
		"UTF-16 BE":       utf16(t, unicode.BigEndian, clean),
		"CRLF":            respelt("\n", "\r\n"),
		"letter case": respelt(`"name"`, `"NAME"`, `"thrust"`, `"Thrust"`, `"pilot"`, `"PILOT"`, `"hull"`, `"Hull"`,
			`"phased"`, `"Phased"`, `"format": "drydock-ship"`, `"Format": "Drydock-Ship"`),
		"aliases": respelt(`"defence"`, `"Defense"`, `"ew"`, `"electronic_warfare"`),
		"spaces":  respelt(`"ew"`, `"Electronic Warfare"`, `"fate_points"`, `"fate points"`, `"gunner"`, `" gunner "`),
		"numbers": respelt(`"level": 3`, `"level": "3"`, `"rating": 3`, `"rating": "+3"`, `"thrust": 4`, `"thrust": 4.0`,
			`"version": 1`, `"version": "1.0"`, `true`, `"True"`),
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, readOne(t, clean), readOne(t, text)) })
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	list := func(entry string) string { return "[" + strings.Repeat(entry+",", 100) + entry + "]" }
	for text, reason := range map[string]string{
		``:                                  "empty",
		`hello`:                             "no ship here",
		"\x89PNG\x00{":                      "neither a PDF, a picture nor text",
		`{}`:                                "no name",
		`[{"name": "A"}]`:                   "not a list",
		"{\n\"name\": \"A\",\n}":            "line 3: bad JSON: invalid character '}'",
		"// mine\n{\"name\": \"A\"}":        "line 1: bad JSON: invalid character '/'",
		"```json\n{\"name\": \"A\"}\n```":   "the line reads: ```json",
		"{\r\n\"name\": \"A\"\r\n\"level\"": "line 3: bad JSON",
		"{\n\"name\": “A”}":                 `line 2: bad JSON: invalid character '“'`,
		"{\n\"name\": \"A\", \"lev":         "line 2: bad JSON: it stops before its end",
		`{"name": "A"} {"name": "B"}`:       "bad JSON",
		"{\n\"name\": \"Caf\xe9\"}":         "line 2: the text is not UTF-8",

		"{\"name\": \"A\",\n\"ratings\": {\"Thrsut\": 1}}":               `line 2: unknown key in ratings: "Thrsut"`,
		`{"name": "A", "colour": null}`:                                  `"colour"`,
		`{"name": "A", "rules": "homebrew"}`:                             `"homebrew"`,
		`{"name": "A", "crew": [{"post": "cook"}]}`:                      `"cook"`,
		`{"name": "A", "crew": [{"skills": {"shot": 1}}]}`:               `"shot"`,
		`{"name": "A", "ratings": {"guns": 1}}`:                          `"guns"`,
		`{"name": "A", "stunts": [{"name": "Kindless"}]}`:                "stunt kind is missing",
		`{"name": "A", "format": "other"}`:                               `"other"`,
		`{"name": "A", "name": "B"}`:                                     "given twice",
		`{"name": "A", "Name": null}`:                                    "given twice",
		`{"name": "A", "version": 1, "VERSION": 1}`:                      "given twice",
		`{"name": "A", "ratings": {"ew": 1, "electronic_warfare": 2}}`:   `"electronic_warfare" is given twice, first as "ew"`,
		`{"shields": 3, "name": "A", "version": 4}`:                      "update Drydock",
		`{"name": "A", "version": 0}`:                                    "no version 0",
		`{"name": "A", "level": 2.5}`:                                    "level takes a whole number, not 2.5",
		`{"name": "A", "level": "three"}`:                                `not "three"`,
		`{"name": "A", "level": ""}`:                                     "whole number",
		`{"name": "A", "level": "NaN"}`:                                  "whole number",
		`{"name": "A", "level": true}`:                                   "whole number",
		`{"name": "A", "recurring": "maybe"}`:                            "true or false",
		`{"name": "A", "aspects": "One"}`:                                "aspects takes a list",
		`{"name": "A", "aspects": [null]}`:                               "not null",
		`{"name": "A", "level": 1e999}`:                                  "level is 1e999, which is far past the limit",
		`{"name": "A", "ratings": {"thrust": 100}}`:                      "thrust is 100; the limit is -99 to 99",
		`{"name": "` + strings.Repeat("é", 201) + `"}`:                   "the limit is 200",
		`{"name": "A", "notes": "` + strings.Repeat("n", 20001) + `"}`:   "the limit is 20000",
		`{"name": "A", "tags": ` + list(`"t"`) + `}`:                     "tags has too many entries; the limit is 100",
		`{"name": "A", "consequences": ` + list(`"mild"`) + `}`:          "consequences has too many entries",
		`{"name": "A", "damage": {"recovering":` + list(`"mild"`) + `}}`: "recovering has too many entries",
		`{"name": "A", "tags": ` + strings.Repeat("[", 100000):           "bad JSON",
	} {
		assert.Contains(t, refusal(t, text), reason, "%.80s", text)
	}
}

func TestWhatIsAtALimitIsRead(t *testing.T) {
	text := fmt.Sprintf(`{"name": %q, "notes": %q, "level": -99, "tags": [%s"t"]}`,
		strings.Repeat("é", 200), strings.Repeat("星", 20000), strings.Repeat(`"t",`, 99))
	assert.Len(t, readOne(t, text+strings.Repeat(" ", 8<<20-len(text))).Tags, 100)
}

type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestReadingStopsAtTheSizeLimit(t *testing.T) {
	for opening, megabytes := range map[string]int{`{"name": "%PDF-`: 8, "%PDF-1.4": 64} {
		var rest endless
		_, err := exchangetest.ReadShips(io.MultiReader(strings.NewReader(opening), &rest))
		require.ErrorContains(t, err, fmt.Sprintf("the limit is %d MB", megabytes))
		assert.LessOrEqual(t, rest.read, megabytes<<20)
	}
}

func TestWrittenShipsReadBackWhole(t *testing.T) {
	slotless := ship.New("Slotless", ship.Opera)
	slotless.Slots = nil
	for _, s := range []ship.Ship{kestrel(t), awkward(), slotless, readOne(t, example(t, "wren.ship.json"))} {
		for _, format := range []exchange.Format{exchange.JSON, exchange.Code} {
			assert.Equal(t, s.Normalised(), readOne(t, written(t, s, format)), format)
		}
	}
	assert.Regexp(t, `^\{\s+"format": "drydock-ship",\s+"version": 3,\s+"id": "7f0c`, written(t, kestrel(t), exchange.JSON))
}

func TestWhatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	huge := ship.New("Huge", ship.Phased)
	for range ship.MaxListLength {
		text := strings.Repeat("星", ship.MaxTextLength)
		huge.Aspects, huge.Tags = append(huge.Aspects, text), append(huge.Tags, text)
	}
	var out bytes.Buffer
	require.ErrorContains(t, exchange.WriteShip(&out, huge, exchange.JSON), "8 MB")
	require.ErrorContains(t, exchange.WriteShip(&out, ship.Ship{}, exchange.Fari), "no name")
	require.ErrorContains(t, exchange.WriteShip(&out, kestrel(t), "yaml"), `unknown format "yaml"`)
	assert.Empty(t, out.String())
}
