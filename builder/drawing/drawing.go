// Package drawing draws a ship from above, nose up, from its design: once as plain shapes,
// from which come the SVG, the window's raster and the sheet's line art.
package drawing

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"

	"drydock/data/ship"
)

// Past these, more of a thing would only be clutter.
const (
	mostRating = 6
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
	// fittings stand for the ratings that a house has added.
	fittings int
	// mounts holds each weapon's weight, from 1, and then zeros.
	mounts  [mostMounts]int
	shuttle bool
}

// Of reads a ship's design. The hull comes from its Drawing seed, or else its id, or else its name.
func Of(s *ship.Ship) Design {
	if s == nil {
		return Design{}
	}
	d := Design{seed: seedOf(cmp.Or(s.Drawing, s.ID, s.Name))}
	bought := 0
	for _, spec := range s.RuleSet().Ratings {
		rating := within(s.Ratings[spec.Key], 0, mostRating)
		bought += rating
		d.fit(spec.Key, rating)
	}
	for i, weapon := range s.Weapons[:min(len(s.Weapons), mostMounts)] {
		d.mounts[i] = within(weapon.Rating, 1, mostRating)
	}
	for _, stunt := range s.Stunts {
		d.shuttle = d.shuttle || stunt.Kind == ship.ShuttleStunt
		if stunt.Kind == ship.TrackStunt {
			d.armour++
		}
	}
	d.armour, d.fittings = min(d.armour, mostPlates), min(d.fittings, mostRating)
	d.level = (bought + 2) / 3 // a ship entered freely is as large as its ratings
	if s.Level != nil {
		d.level = *s.Level
	}
	d.level = within(d.level, ship.MinLevel, ship.MaxLevel)
	return d
}

func (d *Design) fit(key ship.Rating, rating int) {
	switch key {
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

// Another is a seed for the ship's Drawing that gives it a hull of the next family, so that asking again shows them all.
func Another(s *ship.Ship) string {
	now := Of(s)
	for chance := rand.New(rand.NewPCG(now.seed, 1)); ; {
		seed := strconv.FormatUint(chance.Uint64()>>34, 36)
		if (Design{seed: seedOf(seed)}).family() == (now.family()+1)%len(families) {
			return seed
		}
	}
}

// Seed is a Drawing that gives the ship's hull to a copy which must not have its id or name.
func Seed(s *ship.Ship) string { return fmt.Sprintf("%016x", Of(s).seed) }

func seedOf(text string) uint64 {
	if seed, err := strconv.ParseUint(text, 16, 64); err == nil && len(text) == 16 {
		return seed
	}
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash takes everything
	return rand.NewPCG(hash.Sum64(), 0).Uint64()
}

func (d Design) family() int { return int(d.seed % uint64(len(families))) }

func (d Design) weapons() []int {
	if end := slices.Index(d.mounts[:], 0); end >= 0 {
		return d.mounts[:end]
	}
	return d.mounts[:]
}

func within(n, least, most int) int { return min(max(n, least), most) }
