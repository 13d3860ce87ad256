package ship

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"drydock/data/fate"
	"drydock/data/picture"
)

// A person starts with BaseRefresh, and pays one of it for each stunt past FreeStunts.
const (
	BaseRefresh = 3
	FreeStunts  = 3
)

// Person is a character, the same aboard any ship and on foot. Its JSON is the body of a person file.
type Person struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name"`
	Player   bool   `json:"player,omitempty"`
	PlayedBy string `json:"played_by,omitempty"`
	// Refresh is nil where it follows SuggestedRefresh.
	Refresh    *int          `json:"refresh,omitempty"`
	FatePoints int           `json:"fate_points,omitempty"`
	Aspects    []string      `json:"aspects,omitempty"`
	Skills     map[Skill]int `json:"skills,omitempty"`
	// OtherSkills are a game's own, by name.
	OtherSkills map[string]int `json:"other_skills,omitempty"`
	Stunts      []Stunt        `json:"stunts,omitempty"`
	// Slots are the consequences that they can take on foot: all three where it is nil.
	Slots  *[]fate.Severity `json:"consequences,omitempty"`
	Damage Damage           `json:"damage,omitzero"`
	Notes  string           `json:"notes,omitempty"`

	Picture picture.Picture `json:"picture,omitzero"`

	// GMNotes and HiddenAspects are the GM's secrets. HiddenAspects are those of Aspects that the players do not know.
	GMNotes       string   `json:"gm_notes,omitempty"`
	HiddenAspects []string `json:"hidden_aspects,omitempty"`
}

// Clone returns a person who shares nothing with p.
func (p Person) Clone() Person { return p.AsCrew().clone().AsPerson() }

// Normalised returns a copy with defaults filled in, so that two spellings of one person have the same JSON.
func (p Person) Normalised() Person {
	member := p.AsCrew().clone()
	member.normalise(ruleSets[0])
	return member.AsPerson()
}

// SuggestedRefresh is what Fate Core leaves somebody with that many stunts.
func SuggestedRefresh(stunts int) int { return max(BaseRefresh-max(stunts-FreeStunts, 0), 1) }

// RefreshInPlay is the refresh that the table set, or else the suggested one.
func (p Person) RefreshInPlay() int {
	if p.Refresh != nil {
		return *p.Refresh
	}
	return SuggestedRefresh(len(p.Stunts))
}

// WrittenAspects are the aspects that are not blank.
func (p Person) WrittenAspects() []string { return slices.DeleteFunc(slices.Clone(p.Aspects), isBlank) }

// SlotList is the consequences that they can take on foot, as a ship lists them.
func (p Person) SlotList() []fate.Severity {
	if p.Slots == nil {
		return fate.Severities()
	}
	return append([]fate.Severity{}, *p.Slots...)
}

// StandIn is a ship with all that ships and people have alike, for code that serves both. The two share their lists.
func (p Person) StandIn() Ship {
	return Ship{
		ID: p.ID, Name: p.Name, Rules: Opera, Aspects: p.Aspects, Stunts: p.Stunts,
		Slots: p.SlotList(), Damage: p.Damage, Notes: p.Notes, Picture: p.Picture, GMNotes: p.GMNotes, HiddenAspects: p.HiddenAspects,
	}
}

// RankedSkill is a skill of either list, as it is shown.
type RankedSkill struct {
	Label string
	Rank  int
}

// RankedSkills lists Skills and OtherSkills together, the best first.
func (p Person) RankedSkills() []RankedSkill {
	var ranked []RankedSkill
	for skill, rank := range p.Skills {
		ranked = append(ranked, RankedSkill{skill.Label(), rank})
	}
	for name, rank := range p.OtherSkills {
		ranked = append(ranked, RankedSkill{name, rank})
	}
	slices.SortFunc(ranked, func(a, b RankedSkill) int { return cmp.Or(b.Rank-a.Rank, CompareNames(a.Label, b.Label)) })
	return ranked
}

// Validate returns the first reason why the person cannot be stored.
func (p Person) Validate() error {
	if isBlank(p.Name) {
		return errors.New("the person has no name")
	}
	carrier := Ship{Name: p.Name, Rules: Phased, Crew: []Crew{p.AsCrew()}}
	return carrier.Validate()
}

// checkPersonal checks what a member has beyond a name, a post and the rules' skills.
func (s *Ship) checkPersonal(c *Crew) error {
	var first firstError
	first.keep(CheckName("a person's id", c.Person), CheckName("played_by", c.PlayedBy), CheckText("a person's notes", c.Notes),
		CheckText("a person's gm_notes", c.GMNotes), CheckList("a person's aspects", len(c.Aspects)), CheckList("a person's stunts", len(c.Stunts)),
		CheckList("other_skills", len(c.OtherSkills)), c.Damage.check())
	if first.err != nil {
		return first.err
	}
	if c.Refresh != nil {
		first.keep(CheckNumber("refresh", *c.Refresh))
	}
	if c.Slots != nil {
		first.keep(checkSlots(*c.Slots))
	}
	for _, aspect := range c.Aspects {
		first.keep(CheckText("an aspect", aspect))
	}
	for _, name := range slices.Sorted(maps.Keys(c.OtherSkills)) {
		if isBlank(name) {
			first.keep(errors.New("one of other_skills has no name"))
		}
		first.keep(CheckName("a skill's name", name), checkRank(skillPastLimit, name, c.OtherSkills[name]))
	}
	for _, stunt := range c.Stunts {
		if stunt.Kind = cmp.Or(stunt.Kind, CustomStunt); stunt.Kind != CustomStunt {
			first.keep(fmt.Errorf("a person cannot have a stunt of the kind %q, which is a ship's", stunt.Kind))
		}
		first.keep(s.checkStunt(stunt))
	}
	return first.err
}
