package encounter

import (
	"drydock/data/fate"
	"drydock/data/picture"
	"drydock/data/ship"
)

// Character is a person on foot. It has the personal keys of a ship.Crew.
type Character struct {
	Name   string             `json:"name"`
	Skills map[ship.Skill]int `json:"skills,omitempty"`
	// ShipScale gives them a weapon that can harm ships.
	ShipScale  bool `json:"ship_scale,omitempty"`
	Player     bool `json:"player,omitempty"`
	FatePoints int  `json:"fate_points,omitempty"`
	// Slots are all three where it is nil.
	Slots *[]fate.Severity `json:"consequences,omitempty"`

	Person      string         `json:"person,omitempty"`
	PlayedBy    string         `json:"played_by,omitempty"`
	Refresh     *int           `json:"refresh,omitempty"`
	Aspects     []string       `json:"aspects,omitempty"`
	OtherSkills map[string]int `json:"other_skills,omitempty"`
	Stunts      []ship.Stunt   `json:"stunts,omitempty"`
	Damage      ship.Damage    `json:"damage,omitzero"`
	Notes       string         `json:"notes,omitempty"`

	Picture picture.Picture `json:"picture,omitzero"`

	// GMNotes and HiddenAspects are the GM's secrets. HiddenAspects are those of Aspects that the players do not know.
	GMNotes       string   `json:"gm_notes,omitempty"`
	HiddenAspects []string `json:"hidden_aspects,omitempty"`
}

// CharacterOf is a person on foot. The two share their lists.
func CharacterOf(p ship.Person) Character {
	return Character{
		Person: p.ID, Name: p.Name, Player: p.Player, PlayedBy: p.PlayedBy, Refresh: p.Refresh, FatePoints: p.FatePoints,
		Aspects: p.Aspects, Skills: p.Skills, OtherSkills: p.OtherSkills, Stunts: p.Stunts,
		Slots: p.Slots, Damage: p.Damage, Notes: p.Notes, Picture: p.Picture, GMNotes: p.GMNotes, HiddenAspects: p.HiddenAspects,
	}
}

// AsPerson is the character without their weapon. The two share their lists.
func (c Character) AsPerson() ship.Person {
	return ship.Person{
		ID: c.Person, Name: c.Name, Player: c.Player, PlayedBy: c.PlayedBy, Refresh: c.Refresh, FatePoints: c.FatePoints,
		Aspects: c.Aspects, Skills: c.Skills, OtherSkills: c.OtherSkills, Stunts: c.Stunts,
		Slots: c.Slots, Damage: c.Damage, Notes: c.Notes, Picture: c.Picture, GMNotes: c.GMNotes, HiddenAspects: c.HiddenAspects,
	}
}
