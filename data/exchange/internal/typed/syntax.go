package typed

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"drydock/data/phrase"
)

// checkSyntax refuses, with its line, text that is not one JSON value in UTF-8.
func checkSyntax(text []byte) error {
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRune(text[offset:])
		if r == utf8.RuneError && size == 1 && utf8.FullRune(text[offset:]) { // a cut can fall within a character
			return fmt.Errorf("line %d: the text is not UTF-8; save the file again as UTF-8", lineAt(text, offset))
		}
		offset += size
	}
	if json.Valid(text) {
		return nil
	}
	// A byte that can stand nowhere gives a text that ends too soon a fault just past its end.
	offset := len(text)
	if fault, is := errors.AsType[*json.SyntaxError](json.Unmarshal(append(slices.Clip(text), 0), new(json.RawMessage))); is {
		offset = int(fault.Offset) - 1
	}
	at := positionOf(text, offset)
	return fmt.Errorf("line %d: bad JSON: %s", at.line, phrase.Fill(at.slip(), at.values(text)))
}

// want is what JSON allows next.
type want int

const (
	wantsValue want = iota
	wantsKey
	wantsColon
	wantsComma
)

// position is how things stand where a text stops being JSON.
type position struct {
	rest  []byte
	wants want
	// open has the brackets that are not yet closed.
	open []bracket
	// last is the last byte that meant anything, and lastText the last text in quotes, or as much as there is of it.
	last     byte
	lastText []byte
	// touching is set where no space comes after last.
	inText, touching  bool
	line, earlierLine int
}

type bracket struct {
	kind   byte
	offset int
}

func (p position) bracket() byte {
	if len(p.open) == 0 {
		return 0
	}
	return p.open[len(p.open)-1].kind
}

func inWord(char byte) bool { return wordStart.Match([]byte{char}) }

// positionOf follows the text up to the fault, as far as which it is sound.
func positionOf(text []byte, fault int) position {
	var p position
	lastAt := 0
	for i := 0; i < fault; i++ {
		switch char := text[i]; char {
		case ' ', '\t', '\r', '\n':
			continue
		case '"':
			end := textEnd(text[:fault], i)
			p.lastText, p.inText, i = text[i+1:end], end == fault, end
			if p.wants == wantsKey {
				p.wants = wantsColon
			} else {
				p.wants = wantsComma
			}
		case '{', '[', ',':
			if char != ',' {
				p.open = append(p.open, bracket{char, i})
			}
			if p.wants = wantsValue; p.bracket() == '{' {
				p.wants = wantsKey
			}
		case ':':
			p.wants = wantsValue
		case '}', ']':
			p.open, p.wants = p.open[:len(p.open)-1], wantsComma
		default:
			end := i
			for end < fault && strings.IndexByte(" \t\r\n,]}", text[end]) < 0 {
				end++
			}
			if end == fault && fault < len(text) && (inWord(text[fault]) || !json.Valid(text[i:end])) {
				fault = i // the whole word is at fault, though it starts as a number or as true might
				continue
			}
			p.wants, i = wantsComma, end-1
		}
		lastAt = min(i, fault-1)
		p.last = text[lastAt]
	}
	p.rest, p.touching = text[fault:], lastAt == fault-1
	p.line, p.earlierLine = lineAt(text, fault), lineAt(text, lastAt)
	if len(p.rest) == 0 {
		p.line = p.earlierLine
	}
	return p
}

// textEnd is the place of the quote that closes the one at start, or the length of the text.
func textEnd(text []byte, start int) int {
	for i := start + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return len(text)
}

func (p position) values(text []byte) phrase.With {
	char, _ := utf8.DecodeRune(p.rest)
	values := phrase.With{
		"char": string(char), "code": fmt.Sprintf("%U", char), "found": string(char),
		"last": quoted(string(p.lastText)), "earlier": strconv.Itoa(p.earlierLine),
	}
	if word := wordStart.Find(p.rest); word != nil {
		values["found"] = shortened(string(word))
	} else if char == '"' {
		values["found"] = quoted(string(p.rest[1:textEnd(p.rest, 0)]))
	}
	if len(p.open) > 0 {
		values["bracket"], values["opened"] = string(p.bracket()), strconv.Itoa(lineAt(text, p.open[len(p.open)-1].offset))
	}
	return values
}

func lineAt(text []byte, offset int) int {
	before := text[:offset]
	return 1 + max(bytes.Count(before, []byte("\n")), bytes.Count(before, []byte("\r")))
}
