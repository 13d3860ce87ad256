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
	for a != "" && b != "" {
		if !isDigit(a[0]) || !isDigit(b[0]) {
			if a[0] != b[0] {
				return cmp.Compare(a[0], b[0])
			}
			a, b = a[1:], b[1:]
			continue
		}
		var first, second string
		first, a = cutNumber(a)
		second, b = cutNumber(b)
		if len(first) != len(second) {
			return cmp.Compare(len(first), len(second))
		}
		if order := strings.Compare(first, second); order != 0 {
			return order
		}
	}
	return cmp.Compare(len(a), len(b))
}

// cutNumber gives the digits at the start, less leading zeros. As text, no number is too large.
func cutNumber(text string) (digits, rest string) {
	start, end := 0, 0
	for ; end < len(text) && isDigit(text[end]); end++ {
		if start == end && text[end] == '0' {
			start++
		}
	}
	return text[start:end], text[end:]
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
