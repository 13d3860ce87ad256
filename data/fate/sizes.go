package fate

import (
	"cmp"
	"slices"
)

// Sizes is what each grade of consequence absorbs. A nil one is Fate Core's 2, 4 and 6.
type Sizes struct {
	mild, moderate, severe int
	// preferred is every set of grades, each mildest first, in the order of preference:
	// least total, then the milder worst slot, then the milder next worst.
	preferred [][]Severity
}

var coreSizes = NewSizes(Mild.Absorbs(), Moderate.Absorbs(), Severe.Absorbs())

// NewSizes is for a game whose consequences absorb other amounts.
func NewSizes(mild, moderate, severe int) *Sizes {
	z := &Sizes{mild: mild, moderate: moderate, severe: severe}
	for _, worse := range [][]Severity{nil, {Moderate}, {Severe}, {Moderate, Severe}} {
		for milds := range 4 {
			z.preferred = append(z.preferred, slices.Concat(slices.Repeat([]Severity{Mild}, milds), worse))
		}
	}
	slices.SortStableFunc(z.preferred, func(a, b []Severity) int { return cmp.Compare(z.total(a), z.total(b)) })
	return z
}

func (z *Sizes) orCore() *Sizes {
	if z == nil || z.preferred == nil {
		return coreSizes
	}
	return z
}

// Absorbs is the shifts that a slot takes, and also the difficulty of starting its recovery.
func (z *Sizes) Absorbs(slot Severity) int { return z.orCore().of(slot) }

func (z *Sizes) of(slot Severity) int {
	switch slot.Grade() {
	case Mild:
		return z.mild
	case Moderate:
		return z.moderate
	case Severe:
		return z.severe
	}
	return 0
}

func (z *Sizes) total(slots []Severity) int {
	total := 0
	for _, slot := range slots {
		total += z.of(slot)
	}
	return total
}
