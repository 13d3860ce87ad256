package ship

import "drydock/data/fate"

var phasedSet = RuleSet{
	Key:       Phased,
	Title:     "Space Combat in Fate",
	Source:    `"Space Combat in Fate", on the blog The Imaginarium of Doctor Mitch`,
	Procedure: InPhases,
	Ratings: []RatingSpec{
		{
			Key: Thrust, Label: "Thrust", Use: "Manoeuvre, flee, pursue and dodge fire", AtZero: "a station",
			Post: Pilot, Skill: PilotSkill, Defends: true,
		},
		{
			Key: EW, Label: "EW", Use: "Electronic warfare, in attack and defence",
			Post: Comms, Skill: CommsSkill, Defends: true,
		},
		{Key: Sensors, Label: "Sensors", Use: "Manoeuvre last and strike first"},
		{Key: Cargo, Label: "Cargo", Use: "Carry freight and supplies"},
	},
	Weapons: true,
	Tracks: []TrackSpec{
		{Key: fate.Data, Label: "Data", Length: BaseTrackLength},
		{Key: fate.Heat, Label: "Heat", Length: BaseTrackLength},
		{Key: fate.Hull, Label: "Hull", Length: BaseTrackLength},
	},
	Stunts:         StuntKinds(),
	Posts:          Posts(),
	Skills:         []Skill{PilotSkill, CommsSkill, Shoot, Engineering},
	Options:        []Option{stressOption, escapeOption, helplessOption, teamworkOption},
	PointsPerLevel: 5,
	StuntCost:      1,
	MaxRating:      MaxRating,
	MinLevel:       MinLevel,
	MaxLevel:       MaxLevel,
	MinAspects:     1,
	MaxAspects:     2,
}
