// Package phrase fills in messages. Each is written whole, with its values named in braces,
// so that a translation can put them in another order.
package phrase

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// With is the values of a message, by name.
type With map[string]string

// Fill puts in the values. Braces within a value are text, and a name that has no value stays as it is.
func Fill(message string, values With) string {
	var filled strings.Builder
	for {
		before, rest, opened := strings.Cut(message, "{")
		name, after, closed := strings.Cut(rest, "}")
		if !opened || !closed {
			return filled.String() + message
		}
		value, given := values[name]
		if !given {
			value = "{" + name + "}"
		}
		filled.WriteString(before)
		filled.WriteString(value)
		message = after
	}
}

// Counted picks the message that suits a number, and puts that in for {n}. Other names are left for Fill.
func Counted(n int, one, many string) string {
	if n == 1 {
		many = one
	}
	return Numbered(many, n)
}

// Numbered puts a number in for {n}, where no word has to agree with it.
func Numbered(message string, n int) string { return Fill(message, With{"n": strconv.Itoa(n)}) }

// List is "Ada, Bo and Cy".
func List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return Fill("{others} and {last}", With{"others": strings.Join(names[:last], ", "), "last": names[last]})
}

// Percent never rounds a possible thing to 0, or an uncertain one to 100.
func Percent(share float64) string {
	switch {
	case share > 0 && share <= 0.005:
		return "<1%"
	case share >= 0.995 && share < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// Capitalised gives a text a capital first letter.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives a message, such as an error's, a capital and a full stop.
func Sentence(text string) string {
	if text == "" {
		return ""
	}
	return Capitalised(strings.TrimSuffix(text, ".")) + "."
}
