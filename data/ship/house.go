package ship

import (
	"encoding/json"
	"reflect"
	"slices"

	"drydock/data/fate"
)

// HouseRules is what a table changes in a rule set's description. Whatever is left out stays the rule set's own.
type HouseRules struct {
	Name string `json:"name"`
	// Base is the rule set that they change. A ship's leave it out, and change the ship's.
	Base         Rules          `json:"rules,omitempty"`
	Budget       HouseBudget    `json:"budget,omitzero"`
	StuntCost    *int           `json:"stunt_cost,omitempty"`
	FreeStunts   int            `json:"free_stunts,omitempty"`
	Limits       HouseLimits    `json:"limits,omitzero"`
	Ratings      []HouseRating  `json:"ratings,omitempty"`
	Tracks       []HouseTrack   `json:"tracks,omitempty"`
	Skills       []Named[Skill] `json:"skills,omitempty"`
	Posts        []Named[Post]  `json:"posts,omitempty"`
	Consequences HouseSizes     `json:"consequences,omitzero"`
	// Text is rules in plain words, which the table applies by hand.
	Text string `json:"text,omitempty"`
}

// HouseBudget is Base points, and PerLevel more for each level.
type HouseBudget struct {
	Base     int  `json:"base,omitempty"`
	PerLevel *int `json:"per_level,omitempty"`
}

// Range is a least and a most.
type Range [2]int

// HouseLimits are the ranges of a rating, of the level and of the number of aspects.
type HouseLimits struct {
	Rating  *Range `json:"rating,omitempty"`
	Level   *Range `json:"level,omitempty"`
	Aspects *Range `json:"aspects,omitempty"`
}

// HouseRating changes the rating of that key, or adds one.
type HouseRating struct {
	Key   Rating `json:"key"`
	Label string `json:"label,omitempty"`
	Off   bool   `json:"off,omitempty"`
}

// HouseTrack changes the track of that key, or adds one. Its fields are those of TrackSpec.
type HouseTrack struct {
	Key    fate.TrackKey   `json:"key"`
	Label  string          `json:"label,omitempty"`
	Length *int            `json:"length,omitempty"`
	Counts fate.StressMode `json:"counts,omitempty"`
	Before fate.TrackKey   `json:"before,omitempty"`
	Lasts  bool            `json:"lasts,omitempty"`
}

// Named renames the skill or post of that key, or adds one.
type Named[K Skill | Post] struct {
	Key   K      `json:"key"`
	Label string `json:"label,omitempty"`
}

// HouseSizes is what each severity absorbs.
type HouseSizes struct {
	Mild     *int `json:"mild,omitempty"`
	Moderate *int `json:"moderate,omitempty"`
	Severe   *int `json:"severe,omitempty"`
}

// clone returns rules that share nothing with r.
func (r HouseRules) clone() HouseRules {
	r.Ratings, r.Tracks = slices.Clone(r.Ratings), slices.Clone(r.Tracks)
	r.Skills, r.Posts = slices.Clone(r.Skills), slices.Clone(r.Posts)
	unshare(&r.Budget.PerLevel, &r.StuntCost, &r.Consequences.Mild, &r.Consequences.Moderate, &r.Consequences.Severe)
	unshare(&r.Limits.Rating, &r.Limits.Level, &r.Limits.Aspects)
	for i := range r.Tracks {
		unshare(&r.Tracks[i].Length)
	}
	return r
}

func unshare[T any](pointers ...**T) {
	for _, pointer := range pointers {
		if *pointer != nil {
			*pointer = new(**pointer)
		}
	}
}

// House is house rules in force. It never changes, so ships and goroutines share one, and the rule set that
// it comes to is worked out once. A nil House changes nothing. Its JSON is that of its HouseRules.
type House struct {
	rules HouseRules
	// sets has what it makes of each built-in rule set.
	sets []*RuleSet
}

// NewHouse takes a copy of the rules as they are. Check says whether they are sound.
func NewHouse(rules HouseRules) *House {
	h := new(House)
	h.adopt(rules.clone())
	return h
}

func (h *House) adopt(rules HouseRules) {
	h.rules, h.sets = rules, make([]*RuleSet, len(ruleSets))
	for i, base := range ruleSets {
		h.sets[i] = rules.apply(base)
		h.sets[i].House = h
	}
}

// Rules returns a copy to read or edit.
func (h *House) Rules() HouseRules {
	if h == nil {
		return HouseRules{}
	}
	return h.rules.clone()
}

// Over is the rule set of that key with these house rules applied. It is shared, and must not be changed.
func (h *House) Over(rules Rules) *RuleSet {
	if h != nil {
		for _, set := range h.sets {
			if set.Key == rules || rules == "" {
				return set
			}
		}
	}
	return rules.Set()
}

// Set is the rule set that the rules come to, over their Base.
func (r HouseRules) Set() *RuleSet {
	base := r.Base
	r.Base = ""
	return NewHouse(r).Over(base)
}

// HouseRules is what the set changes, with its Base. For a built-in set that is nothing.
func (s *RuleSet) HouseRules() HouseRules {
	rules := s.House.Rules()
	rules.Base = s.Key
	return rules
}

// Same reports whether two sets have one name and describe the same ships, however their house rules were written.
func (s *RuleSet) Same(other *RuleSet) bool {
	if s == other || s == nil || other == nil {
		return s == other
	}
	a, b := *s, *other
	if (a.House == nil) != (b.House == nil) {
		return false
	}
	a.House, b.House, a.Options, b.Options = nil, nil, nil, nil // the key decides the options
	return reflect.DeepEqual(a, b)
}

// MarshalJSON writes the HouseRules.
func (h *House) MarshalJSON() ([]byte, error) { return json.Marshal(h.Rules()) }

// UnmarshalJSON reads HouseRules, and is only for a House that nobody shares yet.
func (h *House) UnmarshalJSON(text []byte) error {
	var rules HouseRules
	err := json.Unmarshal(text, &rules)
	h.adopt(rules)
	return err
}
