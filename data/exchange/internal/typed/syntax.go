package typed

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// checkSyntax refuses, with its line, text that is not one JSON value in UTF-8.
func checkSyntax(text []byte) error {
	for offset := 0; offset < len(text); {
		r, size := utf8.DecodeRune(text[offset:])
		if r == utf8.RuneError && size == 1 {
			return fmt.Errorf("line %d: the text is not UTF-8; save the file again as UTF-8", lineAt(text, offset))
		}
		offset += size
	}
	fault, found := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	if !found {
		return nil
	}
	offset := max(int(fault.Offset)-1, 0)
	return fmt.Errorf("line %d: bad JSON: %s", lineAt(text, offset), explain(fault, text[:offset], text[offset:]))
}

// explain words the commonest slips for somebody who is not a programmer.
func explain(fault *json.SyntaxError, before, from []byte) string {
	char, _ := utf8.DecodeRune(from)
	switch {
	case strings.HasPrefix(fault.Error(), "unexpected end"):
		return "it stops before its end, so it was cut short or lacks a closing bracket"
	case char >= utf8.RuneSelf: // encoding/json would name its first byte, which nobody typed
		return fmt.Sprintf("%q cannot stand here; JSON takes plain quotes and spaces", char)
	case (char == '}' || char == ']') && bytes.HasSuffix(bytes.TrimSpace(before), []byte(",")):
		return fmt.Sprintf("remove the comma before %c", char)
	case char == '/' || char == '#':
		return "JSON has no comments; put them in notes"
	case char == '`':
		return "remove the ``` marks around it"
	}
	return fault.Error()
}

func lineAt(text []byte, offset int) int {
	before := text[:offset]
	return 1 + max(bytes.Count(before, []byte("\n")), bytes.Count(before, []byte("\r")))
}
