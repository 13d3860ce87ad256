// Package builder prices a ship, judges it, and works out what it comes to in play.
package builder

import (
	"drydock/data/fate"
	"drydock/data/ship"
)

// StuntCost is the price of any stunt without house rules.
const StuntCost = 1

// absurdRating is far past any limit, and keeps a price from overflowing into a refund.
const absurdRating = 1 << 20

// CostLine is one item of a ship's bill.
type CostLine struct {
	Label  string
	Points int
}

// RatingCost is the whole price of a rating: 1 for each step up to the level, and 2 for each above it.
func RatingCost(level, rating int) int {
	rating = min(max(rating, 0), absurdRating)
	return rating + max(rating-max(level, 0), 0)
}

// NextStepCost is the price of raising a rating by one.
func NextStepCost(level, rating int) int {
	rating = min(rating, absurdRating-1)
	return RatingCost(level, rating+1) - RatingCost(level, rating)
}

// NextStuntCost is the price of one more stunt for a ship.
func NextStuntCost(s *ship.Ship) int {
	if s == nil {
		return StuntCost
	}
	return stuntCost(s.RuleSet(), len(s.Stunts))
}

func stuntCost(set *ship.RuleSet, earlier int) int {
	if earlier < set.FreeStunts {
		return 0
	}
	return set.StuntCost
}

// bill itemises a ship that has a level.
func bill(s *ship.Ship) []CostLine {
	var lines []CostLine
	addRating := func(label string, rating int) {
		if rating > 0 {
			lines = append(lines, CostLine{label + " " + fate.Signed(rating), RatingCost(*s.Level, rating)})
		}
	}
	set := s.RuleSet()
	for _, spec := range set.Ratings {
		addRating(spec.Label, s.Ratings[spec.Key])
	}
	for i, weapon := range s.Weapons {
		addRating(s.WeaponName(i+1), weapon.Rating)
	}
	for i, stunt := range s.Stunts {
		lines = append(lines, CostLine{set.StuntTitle(stunt), stuntCost(set, i)})
	}
	return lines
}
