package fate

import "slices"

// Absorption is one way to take a hit without being taken out.
type Absorption struct {
	// Stress is a number of points, or the number of one box.
	Stress       int
	Consequences []Severity
}

// Suggest returns the cheapest way to absorb a hit, and false where there is none.
func (z *Sizes) Suggest(hit int, track Track, free []Severity) (Absorption, bool) {
	z = z.orCore()
	for _, slots := range z.preferred {
		if way, ok := z.absorbWith(slots, hit, track, free); ok {
			return way, true
		}
	}
	return Absorption{}, false
}

// Ways lists the ways to absorb a hit, the suggested one first.
// It leaves out those that spend a consequence on nothing.
func (z *Sizes) Ways(hit int, track Track, free []Severity) []Absorption {
	z = z.orCore()
	var ways []Absorption
	for _, slots := range z.preferred {
		if len(slots) > 0 && z.total(slots[1:]) >= hit {
			continue
		}
		way, ok := z.absorbWith(slots, hit, track, free)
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
func (z *Sizes) Holds(a Absorption, hit int, track Track, free []Severity) bool {
	for i, slot := range a.Consequences {
		if !slices.Contains(free, slot) || slices.Contains(a.Consequences[:i], slot) {
			return false
		}
	}
	fit, ok := track.smallestFit(a.Stress)
	return ok && fit == a.Stress && a.Stress+z.orCore().total(a.Consequences) >= hit
}

// absorbWith takes the first free slot of each grade.
func (z *Sizes) absorbWith(grades []Severity, hit int, track Track, free []Severity) (Absorption, bool) {
	if len(grades) > len(free) {
		return Absorption{}, false
	}
	stress, ok := track.smallestFit(hit - z.total(grades))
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
