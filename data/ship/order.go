package ship

import (
	"cmp"
	"strings"
)

// CompareNames is the order of every list of names: whatever their case and accents, and with numbers as
// numbers, so that Talon 2 comes before Talon 10. Only identical names are equal.
func CompareNames(a, b string) int {
	return cmp.Or(CompareFolded(Fold(a), Fold(b)), strings.Compare(a, b))
}

// CompareFolded is that order for names that have been through Fold, which a long list should do only once.
func CompareFolded(a, b string) int {
	for {
		at := 0
		for at < len(a) && at < len(b) && a[at] == b[at] {
			at++
		}
		start := at
		for start > 0 && isDigit(a[start-1]) {
			start--
		}
		endA, endB := endOfDigits(a, at), endOfDigits(b, at)
		if endA == start || endB == start || max(endA, endB) == at { // it is not two numbers that differ
			return strings.Compare(a[at:], b[at:])
		}
		// As text, no number is too large.
		first, second := a[start:endA], b[start:endB]
		if first[0] == '0' || second[0] == '0' {
			first, second = strings.TrimLeft(first, "0"), strings.TrimLeft(second, "0")
		}
		if len(first) != len(second) {
			return cmp.Compare(len(first), len(second))
		}
		if order := strings.Compare(first, second); order != 0 {
			return order
		}
		a, b = a[endA:], b[endB:]
	}
}

func endOfDigits(text string, at int) int {
	for at < len(text) && isDigit(text[at]) {
		at++
	}
	return at
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
