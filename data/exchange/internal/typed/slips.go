package typed

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const curlyQuotes = "“”„‟«»″＂"

var wordStart = regexp.MustCompile(`^[\pL\pN_+.-]+`)

// slip words what is wrong at the place where the JSON stopped making sense, for somebody who is not a programmer.
// Its values are {found}, {bracket}, {opened} and {earlier}.
func (p position) slip() string {
	char, _ := utf8.DecodeRune(p.rest)
	switch {
	case p.inText:
		return p.slipInText(char)
	case len(p.rest) == 0 && len(p.open) == 0:
		return "it stops before its end"
	case len(p.rest) == 0:
		return "it stops before its end: the {bracket} on line {opened} is not closed, or the file was cut short"
	case p.last == '"' && bytes.ContainsAny(p.lastText, curlyQuotes) && wordStart.Match(p.rest):
		return curlyEnd
	}
	if slip := strayCharacter(char); slip != "" {
		return slip
	}
	if char == '}' || char == ']' {
		return p.slipAtBracket(char)
	}
	switch p.wants {
	case wantsKey:
		return slipAtKey(char)
	case wantsColon:
		if p.touching && wordStart.Match(p.rest) {
			return unevenQuotes
		}
		return "a colon is missing after the key {last}"
	case wantsComma:
		return p.slipAfterValue(char)
	}
	return p.slipAtValue(char)
}

const (
	curlyEnd     = `a text ends in a curly quote; type a straight " in its place`
	unevenQuotes = `a quote is missing or one too many before {found}; inside a text, write \"`
)

func (p position) slipInText(char rune) string {
	switch {
	case bytes.ContainsAny(p.lastText[max(len(p.lastText)-8, 0):], curlyQuotes):
		return curlyEnd
	case len(p.rest) == 0:
		return "it stops before its end, inside a text: a closing quote is missing, or the file was cut short"
	case char == '\n' || char == '\r':
		return `a text runs past the end of its line; add its closing quote, or write the line break as \n`
	case char == '\t':
		return `a text has a tab in it; write \t or a space`
	case char < ' ':
		return "a text has the control character {code} in it; remove that"
	}
	return `a text has a backslash that means nothing; write \\ for a backslash`
}

// strayCharacter is for what has no place anywhere outside a text.
func strayCharacter(char rune) string {
	switch {
	case strings.ContainsRune(curlyQuotes+"‘’‚", char):
		return `{char} is a curly quote; type a straight " in its place`
	case char == '\'':
		return `keys and texts take double quotes ("), not single quotes`
	case char == '/' || char == '#':
		return "JSON has no comments; put them in notes"
	case char == '`':
		return "remove the ``` marks around it"
	case char == '\u00a0' || char == '\u202f':
		return "there is a no-break space ({code}); type an ordinary space in its place"
	case unicode.IsSpace(char) || !unicode.IsGraphic(char):
		return "there is an invisible character ({code}); remove it"
	case char == '−' || char == '–' || char == '—':
		return "{char} is a dash; type a plain - in its place"
	case char >= utf8.RuneSelf && !unicode.IsLetter(char):
		return "{char} cannot stand outside a text; JSON takes plain commas, colons and brackets"
	}
	return ""
}

func (p position) slipAtBracket(char rune) string {
	switch {
	case len(p.open) == 0:
		return "there is one {char} too many"
	case p.last == ',':
		return "remove the comma before {char}, on line {earlier}"
	case p.last == ':':
		return "a value is missing after the colon"
	case (p.bracket() == '{') != (char == '}'):
		return "the {bracket} on line {opened} is not closed before this {char}"
	}
	return "a colon and a value are missing after the key {last}"
}

func slipAtKey(char rune) string {
	switch char {
	case ',':
		return "there is one comma too many"
	case '{', '[':
		return "a key is missing before {char}, or the {bracket} on line {opened} is not closed"
	}
	return `the key {found} needs double quotes around it`
}

func (p position) slipAfterValue(char rune) string {
	switch {
	case len(p.open) == 0 && char == ':':
		return "the opening brace of the file is missing"
	case len(p.open) == 0:
		return "there is more after the closing bracket on line {earlier}; a file holds one ship or fight, so remove the rest or that bracket"
	case char == ':' && p.bracket() == '[':
		return "the [ on line {opened} is not closed before the key {last}, or an opening brace is missing"
	case char == ':':
		return "a value or a comma is missing before the key {last}"
	case char == ';':
		return "type a comma in place of the semicolon"
	case p.last == '"' && p.touching && wordStart.Match(p.rest):
		return unevenQuotes
	case p.earlierLine < p.line:
		return "a comma is missing at the end of line {earlier}"
	}
	return "a comma is missing before {found}"
}

func (p position) slipAtValue(char rune) string {
	word := string(wordStart.Find(p.rest))
	_, notNumber := strconv.ParseFloat(word, 64)
	switch {
	case char == ',' && p.last == ':':
		return "a value is missing after the colon"
	case char == ',':
		return "there is one comma too many"
	case char == '{' || char == '[':
		return "its brackets are nested too deeply"
	case len(p.open) == 0:
		return "remove what stands before the opening brace, from {found} on"
	case word == "":
		return "{char} cannot stand here"
	case strings.EqualFold(word, "true") || strings.EqualFold(word, "false") || strings.EqualFold(word, "null"):
		return "write {found} in small letters"
	case notNumber == nil && !unicode.IsLetter(char):
		return "write the number {found} in plain digits, with no plus sign or leading zero"
	}
	return "the text {found} needs double quotes around it"
}
