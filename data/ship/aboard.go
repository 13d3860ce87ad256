package ship

import (
	"cmp"
	"maps"
	"slices"

	"drydock/data/fate"
)

// AsCrew is the person as a crew entry with no post. The two share their lists.
func (p Person) AsCrew() Crew {
	return Crew{
		Person: p.ID, Name: p.Name, Player: p.Player, PlayedBy: p.PlayedBy, Refresh: p.Refresh, FatePoints: p.FatePoints,
		Aspects: p.Aspects, Skills: p.Skills, OtherSkills: p.OtherSkills, Stunts: p.Stunts,
		Slots: p.Slots, Damage: p.Damage, Notes: p.Notes, Picture: p.Picture, GMNotes: p.GMNotes, HiddenAspects: p.HiddenAspects,
	}
}

// AsPerson is the member apart from their place aboard. The two share their lists.
func (c Crew) AsPerson() Person {
	return Person{
		ID: c.Person, Name: c.Name, Player: c.Player, PlayedBy: c.PlayedBy, Refresh: c.Refresh, FatePoints: c.FatePoints,
		Aspects: c.Aspects, Skills: c.Skills, OtherSkills: c.OtherSkills, Stunts: c.Stunts,
		Slots: c.Slots, Damage: c.Damage, Notes: c.Notes, Picture: c.Picture, GMNotes: c.GMNotes, HiddenAspects: c.HiddenAspects,
	}
}

// Become puts a copy of the person in the member's place, at the same post.
func (c *Crew) Become(p Person) {
	member := p.AsCrew().clone()
	member.ID, member.Post, member.Weapon = c.ID, c.Post, c.Weapon
	*c = member
}

func (c Crew) clone() Crew {
	c.Skills, c.OtherSkills = maps.Clone(c.Skills), maps.Clone(c.OtherSkills)
	c.Aspects, c.Stunts = slices.Clone(c.Aspects), CloneStunts(c.Stunts)
	c.HiddenAspects = slices.Clone(c.HiddenAspects)
	c.Damage.Recovering = slices.Clone(c.Damage.Recovering)
	if c.Refresh != nil {
		c.Refresh = new(*c.Refresh)
	}
	if c.Slots != nil {
		c.Slots = new(append([]fate.Severity{}, *c.Slots...))
	}
	return c
}

// normalise is for a clone, since it edits the lists.
func (c *Crew) normalise(set *RuleSet) {
	for i := range c.Stunts {
		c.Stunts[i].Kind = cmp.Or(c.Stunts[i].Kind, CustomStunt)
		c.Stunts[i].normalise(set)
	}
	c.HiddenAspects = hiddenAmong(c.Aspects, c.Damage, c.HiddenAspects)
	if c.Slots != nil {
		if sortSlots(*c.Slots); slices.Equal(*c.Slots, fate.Severities()) {
			c.Slots = nil
		}
	}
	if len(c.Damage.Recovering) == 0 {
		c.Damage.Recovering = nil
	}
}

// Seat puts a person in the place of the entry at that index. Those of their OtherSkills
// that the ship's house rules have added count aboard as the rules' own.
func (s *Ship) Seat(index int, p Person) {
	if index < 0 || index >= len(s.Crew) {
		return
	}
	member, set := &s.Crew[index], s.RuleSet()
	member.Become(p)
	member.normalise(set)
	for _, skill := range set.KnownSkills() {
		for _, name := range slices.Sorted(maps.Keys(member.OtherSkills)) {
			if _, listed := member.Skills[skill]; !listed && !slices.Contains(Skills(), skill) && Fold(name) == Fold(set.SkillLabel(skill)) {
				member.SetSkill(skill, member.OtherSkills[name])
				delete(member.OtherSkills, name)
			}
		}
	}
}

// PersonAt is the entry at that index as they are away from this ship and its house rules: the reverse of Seat.
func (s *Ship) PersonAt(index int) Person {
	if index < 0 || index >= len(s.Crew) {
		return Person{}
	}
	p := s.Crew[index].AsPerson().Normalised()
	for skill, rank := range p.Skills {
		if !slices.Contains(Skills(), skill) {
			delete(p.Skills, skill)
			p.SetOtherSkill(s.RuleSet().SkillLabel(skill), rank)
		}
	}
	return p
}

// PlaceOf is the index of the entry that is the library's person of that id, or -1.
func (s *Ship) PlaceOf(personID string) int {
	return slices.IndexFunc(s.Crew, func(member Crew) bool { return personID != "" && member.Person == personID })
}

// SetSkill rates a skill, listed or not.
func (c *Crew) SetSkill(skill Skill, rank int) { c.Skills = ranked(c.Skills, skill, rank) }

// SetSkill rates a skill, listed or not.
func (p *Person) SetSkill(skill Skill, rank int) { p.Skills = ranked(p.Skills, skill, rank) }

// SetOtherSkill rates one of a game's own skills, listed or not.
func (p *Person) SetOtherSkill(name string, rank int) {
	p.OtherSkills = ranked(p.OtherSkills, name, rank)
}

func ranked[K comparable](ranks map[K]int, key K, rank int) map[K]int {
	if ranks == nil {
		ranks = map[K]int{}
	}
	ranks[key] = rank
	return ranks
}
