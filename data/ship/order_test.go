package ship

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNamesAreOrderedWithNumbersAsNumbers(t *testing.T) {
	ordered := []string{
		"", "0", "9 Lives", "10 Lives", "Ébène", "Echo", "Talon", "Talon 02", "Talon 2", "talon 2", "Talon 2 b", "Talon 2-9", "Talon 2-10",
		"TALON ３", "Talon 10", "Talon 99999999999999999999998", "Talon 100000000000000000000000", "Talon A", "星風 2", "星風 10",
	}
	for i, a := range ordered {
		for j, b := range ordered {
			assert.Equal(t, cmp.Compare(i, j), CompareNames(a, b), "%q and %q", a, b)
		}
	}
}
