package shipyard

import (
	"drydock/data/fate"
	"drydock/data/ship"
)

// ReadyHouses are the house rules that Drydock comes with, to play or to start from.
func ReadyHouses() []*ship.RuleSet {
	var sets []*ship.RuleSet
	for _, rules := range []ship.HouseRules{{
		Name: "Deflectors Up", Base: ship.Phased, Budget: ship.HouseBudget{Base: 2},
		Limits: ship.HouseLimits{Aspects: &ship.Range{1, 3}},
		Tracks: []ship.HouseTrack{{Key: "shields", Label: "Shields", Length: new(3), Before: fate.Hull}},
		Posts:  []ship.Named[ship.Post]{{Key: "captain", Label: "Captain"}},
	}, {
		Name: "Cold Numbers", Base: ship.Phased, Budget: ship.HouseBudget{Base: 4, PerLevel: new(6)},
		Limits: ship.HouseLimits{Rating: &ship.Range{0, 6}, Aspects: &ship.Range{1, 5}},
		Ratings: []ship.HouseRating{
			{Key: ship.Thrust, Label: "Burn"}, {Key: ship.Cargo, Label: "Payload"},
			{Key: "endurance", Label: "Endurance"},
		},
		Tracks: []ship.HouseTrack{
			{Key: fate.Data, Counts: fate.Boxes}, {Key: fate.Heat, Label: "Radiators", Length: new(3), Counts: fate.Boxes},
			{Key: fate.Hull, Label: "Structure", Length: new(3), Counts: fate.Boxes},
			{Key: "propellant", Label: "Propellant", Length: new(4), Counts: fate.Points},
		},
		Skills: []ship.Named[ship.Skill]{{Key: ship.Shoot, Label: "Fire control"}, {Key: "astrogation", Label: "Astrogation"}},
		Posts:  []ship.Named[ship.Post]{{Key: "astrogator", Label: "Astrogator"}},
	}, {
		// The four attributes keep their jobs under new names, so that there is still something to attack and dodge with.
		Name: "Six Approaches", Base: ship.Opera, Budget: ship.HouseBudget{Base: 6, PerLevel: new(1)}, FreeStunts: 1,
		Limits: ship.HouseLimits{Rating: &ship.Range{-1, 3}, Level: &ship.Range{3, 5}, Aspects: &ship.Range{2, 5}},
		Ratings: []ship.HouseRating{
			{Key: ship.Defence, Label: "Careful"}, {Key: ship.Movement, Label: "Quick"}, {Key: ship.Guns, Label: "Forceful"},
			{Key: ship.Sensors, Label: "Clever"}, {Key: "flashy", Label: "Flashy"}, {Key: "sneaky", Label: "Sneaky"},
		},
		Tracks: []ship.HouseTrack{{Key: fate.Hull, Label: "Stress", Length: new(3)}},
	}, {
		Name: "Dogfight", Base: ship.Phased, FreeStunts: 1,
		Limits:       ship.HouseLimits{Level: &ship.Range{1, 3}},
		Ratings:      []ship.HouseRating{{Key: ship.Thrust, Label: "Agility"}, {Key: ship.Cargo, Off: true}},
		Posts:        []ship.Named[ship.Post]{{Key: ship.Comms, Label: "Back-seater"}},
		Consequences: ship.HouseSizes{Mild: new(1), Moderate: new(2), Severe: new(3)},
	}} {
		sets = append(sets, rules.Set())
	}
	return sets
}
