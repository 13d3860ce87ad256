// Package drawing draws a ship from above, nose up, from its design: once as plain shapes,
// from which come the SVG, the window's raster and the sheet's line art.
package drawing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"drydock/data/ship"
)

// Past these, more of a thing would only be clutter.
const (
	mostRating = 6
	mostLevel  = 5
	mostMounts = 5
	mostPlates = 5
)

// Design is all that a drawing shows of a ship. It is comparable, so that it can be a cache's key.
// The zero Design is a neutral contact mark, for a ship of which nothing is known.
type Design struct {
	seed uint64
	// level is at least 1 for a ship.
	level                                   int
	engines, holds, dishes, aerials, armour int
	// fittings stand for the ratings and stunts that have no part of their own.
	fittings int
	// mounts holds each weapon's weight, from 1, and then zeros.
	mounts  [mostMounts]int
	shuttle bool
}

// Of reads a ship's design.
func Of(s *ship.Ship) Design {
	d, set := Design{seed: s.HullSeed()}, s.RuleSet()
	bought := d.fitRatings(s, set)
	for i, weapon := range s.Weapons[:min(len(s.Weapons), mostMounts)] {
		d.mounts[i] = max(scaled(weapon.Rating, set.MaxRating, mostRating), 1)
	}
	for _, stunt := range s.Stunts {
		switch stunt.Kind {
		case ship.ShuttleStunt:
			d.shuttle = true
		case ship.TrackStunt:
			d.armour++
		default:
			d.fittings++
		}
	}
	d.armour, d.fittings = min(d.armour, mostPlates), min(d.fittings, mostRating)
	d.level = within((bought+2)/3, 1, mostLevel) // a ship entered freely is as large as its ratings
	if s.Level != nil {
		d.level = max(scaled(*s.Level, set.MaxLevel, mostLevel), 1)
	}
	return d
}

// fitRatings returns their sum. A house's own ratings take over the parts of those that it switched off, in order.
func (d *Design) fitRatings(s *ship.Ship, set *ship.RuleSet) (bought int) {
	vacant, builtIn := set.Off, set.Key.Set()
	for _, spec := range set.Ratings {
		part, rating := spec.Key, scaled(s.Ratings[spec.Key], set.MaxRating, mostRating)
		if len(vacant) > 0 && !slices.ContainsFunc(builtIn.Ratings, func(own ship.RatingSpec) bool { return own.Key == part }) {
			part, vacant = vacant[0].Key, vacant[1:]
		}
		d.fit(part, rating)
		bought += rating
	}
	if slices.ContainsFunc(vacant, func(spec ship.RatingSpec) bool { return spec.Key == ship.Thrust || spec.Key == ship.Movement }) {
		d.engines = 2 // ships still fly where engines are not bought
	}
	return bought
}

func (d *Design) fit(part ship.Rating, rating int) {
	switch part {
	case ship.Thrust, ship.Movement:
		d.engines = rating
	case ship.Cargo:
		d.holds = rating
	case ship.Sensors:
		d.dishes = rating
	case ship.EW:
		d.aerials = rating
	case ship.Defence:
		d.armour = rating
	case ship.Guns:
		for i := range (rating + 1) / 2 {
			d.mounts[i] = rating - i
		}
	default:
		d.fittings += rating
	}
}

// scaled brings a number that the rules allow up to limit within 0 to most.
func scaled(n, limit, most int) int {
	limit = max(limit, most)
	return (within(n, 0, limit)*most + limit - 1) / limit
}

// Another is a seed for the ship's Drawing that gives it a hull of the next family, so that asking again shows them all.
func Another(s *ship.Ship) string {
	now := Of(s)
	for chance := rand.New(rand.NewPCG(now.seed, 1)); ; {
		seed := strconv.FormatUint(chance.Uint64()>>34, 36)
		if Of(&ship.Ship{Drawing: seed}).family() == (now.family()+1)%len(families) {
			return seed
		}
	}
}

// Seed is a Drawing that gives the ship's hull to a copy which must not have its id or name.
func Seed(s *ship.Ship) string { return fmt.Sprintf("%016x", Of(s).seed) }

func (d Design) family() int { return int(d.seed % uint64(len(families))) }

func (d Design) weapons() []int {
	if end := slices.Index(d.mounts[:], 0); end >= 0 {
		return d.mounts[:end]
	}
	return d.mounts[:]
}

func within(n, least, most int) int { return min(max(n, least), most) }
