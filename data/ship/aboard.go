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
		Slots: p.Slots, Damage: p.Damage, Notes: p.Notes, Picture: p.Picture,
	}
}

// AsPerson is the member apart from their place aboard. The two share their lists.
func (c Crew) AsPerson() Person {
	return Person{
		ID: c.Person, Name: c.Name, Player: c.Player, PlayedBy: c.PlayedBy, Refresh: c.Refresh, FatePoints: c.FatePoints,
		Aspects: c.Aspects, Skills: c.Skills, OtherSkills: c.OtherSkills, Stunts: c.Stunts,
		Slots: c.Slots, Damage: c.Damage, Notes: c.Notes, Picture: c.Picture,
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
	if c.Slots != nil {
		if sortSlots(*c.Slots); slices.Equal(*c.Slots, fate.Severities()) {
			c.Slots = nil
		}
	}
	if len(c.Damage.Recovering) == 0 {
		c.Damage.Recovering = nil
	}
}
