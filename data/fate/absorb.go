package fate

import "slices"

// Absorption is one way to take a hit without being taken out.
type Absorption struct {
	// Stress is a number of points, or the number of one box.
	Stress       int
	Consequences []Severity
}

// slotSets is every set of grades, each mildest first, in the order of preference:
// least total, then the milder worst slot, then the milder next worst.
var slotSets = [...][]Severity{
	nil, {Mild},
	{Mild, Mild}, {Moderate},
	{Mild, Mild, Mild}, {Mild, Moderate}, {Severe},
	{Mild, Mild, Moderate}, {Mild, Severe},
	{Mild, Mild, Mild, Moderate}, {Mild, Mild, Severe}, {Moderate, Severe},
	{Mild, Mild, Mild, Severe}, {Mild, Moderate, Severe},
	{Mild, Mild, Moderate, Severe}, {Mild, Mild, Mild, Moderate, Severe},
}

// Suggest returns the cheapest way to absorb a hit, and false where there is none.
func Suggest(hit int, track Track, free []Severity) (Absorption, bool) {
	for _, slots := range slotSets {
		if way, ok := absorbWith(slots, hit, track, free); ok {
			return way, true
		}
	}
	return Absorption{}, false
}

// Ways lists the ways to absorb a hit, the suggested one first.
// It leaves out those that spend a consequence on nothing.
func Ways(hit int, track Track, free []Severity) []Absorption {
	var ways []Absorption
	for _, slots := range slotSets {
		if len(slots) > 0 && absorbedBy(slots[1:]) >= hit {
			continue
		}
		way, ok := absorbWith(slots, hit, track, free)
		for ok {
			ways = append(ways, way)
			if track.Mode != Boxes || way.Stress == 0 {
				break
			}
			way.Stress, ok = track.smallestFit(way.Stress + 1)
		}
	}
	return ways
}

// Holds reports whether a is a legal way to absorb all of a hit.
func (a Absorption) Holds(hit int, track Track, free []Severity) bool {
	for i, slot := range a.Consequences {
		if !slices.Contains(free, slot) || slices.Contains(a.Consequences[:i], slot) {
			return false
		}
	}
	fit, ok := track.smallestFit(a.Stress)
	return ok && fit == a.Stress && a.Stress+absorbedBy(a.Consequences) >= hit
}

// absorbWith takes the first free slot of each grade.
func absorbWith(grades []Severity, hit int, track Track, free []Severity) (Absorption, bool) {
	if len(grades) > len(free) {
		return Absorption{}, false
	}
	stress, ok := track.smallestFit(hit - absorbedBy(grades))
	if !ok {
		return Absorption{}, false
	}
	var slots []Severity
	for _, grade := range grades {
		at := slices.IndexFunc(free, func(slot Severity) bool { return slot.Grade() == grade && !slices.Contains(slots, slot) })
		if at < 0 {
			return Absorption{}, false
		}
		slots = append(slots, free[at])
	}
	return Absorption{Stress: stress, Consequences: slots}, true
}

func absorbedBy(slots []Severity) int {
	total := 0
	for _, slot := range slots {
		total += slot.Absorbs()
	}
	return total
}
