package ship

import (
	"cmp"
	"encoding/binary"
	"strings"
)

// CompareNames is the order of every list of names: whatever their case and accents, and with numbers as
// numbers, so that Talon 2 comes before Talon 10. Only identical names are equal.
func CompareNames(a, b string) int {
	return cmp.Or(strings.Compare(SortKey(a), SortKey(b)), strings.Compare(a, b))
}

// SortKey is that order as bytes to compare, for a long list to work out once. It is not text to show or store.
func SortKey(name string) string { return SortKeyOfFolded(Fold(name)) }

// SortKeyOfFolded is SortKey for a name that has been through Fold already.
func SortKeyOfFolded(folded string) string {
	key := make([]byte, 0, 64)
	for at := 0; at < len(folded); {
		start := at
		for at < len(folded) && '0' <= folded[at] && folded[at] <= '9' {
			at++
		}
		if at == start {
			key, at = append(key, folded[at]), at+1
			continue
		}
		// A number stands where the digits do in the alphabet, and a longer one is the larger.
		digits := strings.TrimLeft(folded[start:at], "0")
		key = append(binary.BigEndian.AppendUint32(append(key, '0'), uint32(len(digits))), digits...)
	}
	return string(key)
}
