// Package shiptest has house rules for the tests of every package that must work from a description alone.
package shiptest

import (
	"fmt"
	"math/rand/v2"

	"drydock/data/fate"
	"drydock/data/ship"
)

// RandomHouse changes some of everything in a built-in set, without contradicting itself. One seed gives one house.
// Whatever it names is called "Odd" and a number, so that a test can tell where an old label still shows.
func RandomHouse(base ship.Rules, seed uint64) *ship.RuleSet {
	random, set, named := rand.New(rand.NewPCG(seed, 15)), base.Set(), 0
	label := func() string { named++; return fmt.Sprintf("Odd %d", named) }
	between := func(least, most int) int { return least + random.IntN(most-least+1) }
	mild := between(1, 3)
	moderate := mild + between(1, 3)
	rules := ship.HouseRules{
		Name: fmt.Sprintf("House %d", seed), Base: base,
		Budget:    ship.HouseBudget{Base: between(0, 6), PerLevel: new(between(3, 7))},
		StuntCost: new(between(0, 3)), FreeStunts: between(0, 2),
		Limits: ship.HouseLimits{
			Rating: &ship.Range{between(-2, 0), between(2, 7)}, Level: &ship.Range{between(0, 1), between(5, 8)},
			Aspects: &ship.Range{between(0, 3), between(3, 6)},
		},
		Consequences: ship.HouseSizes{Mild: &mild, Moderate: &moderate, Severe: new(moderate + between(1, 4))},
	}
	for _, spec := range set.Ratings {
		rules.Ratings = append(rules.Ratings, ship.HouseRating{Key: spec.Key, Label: label(), Off: random.IntN(7) == 0})
	}
	for i := range between(0, 4) {
		rules.Ratings = append(rules.Ratings, ship.HouseRating{Key: ship.Rating(fmt.Sprintf("extra_%d", i)), Label: label()})
	}
	modes := []fate.StressMode{"", fate.Points, fate.Boxes}
	for _, key := range set.TrackKeys() {
		rules.Tracks = append(rules.Tracks, ship.HouseTrack{Key: key, Label: label(), Length: new(between(0, 4)), Counts: modes[between(0, 2)]})
		if random.IntN(2) == 0 {
			rules.Tracks = append(rules.Tracks, ship.HouseTrack{Key: key + "_screen", Label: label(), Length: new(between(0, 3)), Before: key})
		}
	}
	rules.Tracks = append(rules.Tracks, ship.HouseTrack{Key: "fuel", Label: label(), Length: new(between(0, 3)), Counts: modes[between(0, 2)]})
	for _, skill := range append([]ship.Skill{"tactics"}, set.Skills...) {
		rules.Skills = append(rules.Skills, ship.Named[ship.Skill]{Key: skill, Label: label()})
	}
	for _, post := range append([]ship.Post{"captain"}, set.Posts...) {
		rules.Posts = append(rules.Posts, ship.Named[ship.Post]{Key: post, Label: label()})
	}
	return rules.Set()
}

// CrowdedHouse has twelve ratings and six tracks, all with long labels: the most that every layout must hold.
func CrowdedHouse() *ship.RuleSet {
	rules := ship.HouseRules{
		Name: "The Admiralty's Complete Regulations", Budget: ship.HouseBudget{Base: 15},
		Tracks: []ship.HouseTrack{
			{Key: fate.Data, Label: "Computer core integrity"}, {Key: fate.Heat, Label: "Waste heat accumulation"},
			{Key: fate.Hull, Label: "Pressure hull and framing", Length: new(4)},
			{Key: "shields", Label: "Forward deflector screens", Length: new(4), Before: fate.Hull},
			{Key: "morale", Label: "Morale of the lower decks"}, {Key: "fuel", Label: "Reaction mass reserves", Length: new(5)},
		},
	}
	keys := ship.Phased.Set().KnownRatings()
	for i, label := range []string{
		"Main drive acceleration", "Signals intelligence suite", "Long-range sensor arrays", "Pressurised cargo space",
		"Emission control and stealth", "Marine boarding complement", "Medical bay and surgery", "Diplomatic accommodation",
		"Science laboratories", "Machine shops and stores", "Atmospheric handling", "Faster-than-light range",
	} {
		if i >= len(keys) {
			keys = append(keys, ship.Rating(ship.KeyFor(label)))
		}
		rules.Ratings = append(rules.Ratings, ship.HouseRating{Key: keys[i], Label: label})
	}
	return rules.Set()
}
