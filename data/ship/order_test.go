package ship

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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

func TestTheOrderIsThatOfNumbersPaddedToOneLength(t *testing.T) {
	random, number := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`\d+`)
	name := func() (plain, padded string) {
		for range random.IntN(7) {
			plain += string("0019 a"[random.IntN(6)])
		}
		return plain, number.ReplaceAllStringFunc(plain, func(digits string) string { return fmt.Sprintf("%09s", digits) })
	}
	for range 5000 {
		a, paddedA := name()
		b, paddedB := name()
		require.Equal(t, cmp.Compare(paddedA, paddedB), cmp.Compare(SortKeyOfFolded(a), SortKeyOfFolded(b)), "%q and %q", a, b)
	}
}
