package livetest

import (
	"bytes"
	"image"
	"image/png"
	"slices"

	"drydock/app/view"
	"drydock/builder/drawing"
	"drydock/data/encounter"
	"drydock/data/picture"
	"drydock/data/ship"
)

// Marker is in every secret. No message has it in any case, so a view that has it has leaked.
const Marker = "zqx"

// secretShip has the marker in all that is part of its design.
func secretShip(from *ship.Ship, name string) *ship.Ship {
	s := from.Clone()
	s.ID, s.Name, s.Notes, s.Tags, s.Aspects = Marker+name, Marker+name, Marker, []string{Marker}, nil
	for i := range s.Weapons {
		s.Weapons[i].Name = Marker + " gun"
	}
	s.Stunts = append(s.Stunts, ship.Stunt{Kind: ship.CustomStunt, Name: Marker, Text: Marker})
	s.Stunts = append(s.Stunts, secretStunts()...)
	s.Picture, s.Drawing, s.GMNotes = SecretPicture, Marker, Marker
	if name == "ally" || name == "contact" { // these show their drawings
		s.Picture = picture.Picture{}
	}
	return &s
}

// SecretPicture is the marker among pictures.
var SecretPicture = func() picture.Picture {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 3, 1))) // the tests of secrets see to it that there is one
	p, _ := picture.Read(&file)
	return p
}()

// SecretLooks is all by which the looks of the secret ships could be known.
func SecretLooks(e *encounter.Encounter) []string {
	looks := []string{SecretPicture.Key(), view.PersonLikeness(SecretPicture).Key(), drawing.Seed(&ship.Ship{Drawing: Marker})}
	for i := range e.Combatants {
		if s := &e.Combatants[i].Ship; s.Drawing == Marker {
			looks = append(looks, view.Likeness{Drawing: drawing.Of(s)}.Key())
		}
	}
	return looks
}

// secretStunts cover any roll, with each kind of effect and gate.
func secretStunts() (stunts []ship.Stunt) {
	for _, effect := range []ship.Effect{
		{Does: ship.AddsBonus, Amount: new(1)}, {Does: ship.AddsBonus, When: Marker}, {Does: ship.AddsBonus, Cost: 1}, {Does: ship.Rerolls, Limit: ship.OnceARound},
		{Does: ship.AddsWeapon, Amount: new(1)}, {Does: ship.AddsArmour, Limit: ship.OnceARound}, {Does: ship.SwapsSkill, Use: Marker + " lore"},
	} {
		stunts = append(stunts, ship.Stunt{Kind: ship.CustomStunt, Name: Marker + " " + string(effect.Does), Text: Marker, Effect: &effect})
	}
	return stunts
}

// secretPerson has the marker in all but their name.
func secretPerson(name string) ship.Person {
	return ship.Person{
		Name: name, PlayedBy: Marker, Notes: Marker, GMNotes: Marker, Aspects: []string{Marker + " grudge"}, Skills: map[ship.Skill]int{ship.PilotSkill: 4, ship.Shoot: 2},
		OtherSkills: map[string]int{Marker + " lore": 5}, Stunts: append(secretStunts(), ship.Stunt{Kind: ship.CustomStunt, Name: Marker + " tale"}),
	}
}

// secretHouse has the marker in every label, and in a track of its own.
func secretHouse(set *ship.RuleSet) *ship.House {
	rules := ship.HouseRules{Name: Marker, Tracks: []ship.HouseTrack{{Key: Marker, Label: Marker + " screens"}}}
	for _, key := range set.KnownRatings() {
		rules.Ratings = append(rules.Ratings, ship.HouseRating{Key: key, Label: Marker + " " + string(key)})
	}
	for _, key := range set.Key.Set().TrackKeys() {
		rules.Tracks = append(rules.Tracks, ship.HouseTrack{Key: key, Label: Marker + " " + string(key)})
	}
	for _, key := range set.Skills {
		rules.Skills = append(rules.Skills, ship.Named[ship.Skill]{Key: key, Label: Marker + " " + string(key) + " skill"})
	}
	rules.Posts = []ship.Named[ship.Post]{{Key: ship.Engineer, Label: Marker + " stoker"}}
	return ship.NewHouse(rules)
}

func pilot(p ship.Person) []ship.Crew {
	member := ship.Crew{Person: p}
	member.Post = ship.Pilot
	return []ship.Crew{member}
}

// WithSecrets adds a combatant for each way of being secret.
func WithSecrets(fight encounter.Fight) encounter.Fight {
	enemy := fight.Combatants[slices.IndexFunc(fight.Combatants, func(c encounter.FightCombatant) bool { return c.Side != fight.Combatants[0].Side })]
	whole := func(name string, side encounter.Side) encounter.FightCombatant {
		s := secretShip(enemy.Ship, name)
		s.Aspects, s.Recurring, s.Damage = []string{Marker + " past"}, true, ship.Damage{Mild: Marker + " dent"}
		s.Crew = pilot(secretPerson(Marker + " pilot"))
		s.Crew[0].Picture = SecretPicture
		return encounter.FightCombatant{Side: side, Ship: s, Zone: enemy.Zone}
	}
	hidden, ally, aliased, reserve := whole("lurker", Marker+" side"), whole("ally", enemy.Side), whole("contact", Marker+" fleet"), whole("reserve", Marker+" wave")
	hidden.Hidden, ally.Hidden, aliased.Alias, reserve.Reserve = true, true, "Unknown contact", true
	veiled := encounter.FightCombatant{Name: "Freighter", Side: enemy.Side, Ship: secretShip(enemy.Ship, "class"), Zone: enemy.Zone, Veiled: true}
	veiled.Ship.Crew = append(pilot(secretPerson("Skipper")), ship.Crew{Post: ship.Engineer, Person: ship.Person{Skills: map[ship.Skill]int{ship.Engineer.Skill(): 1}}})
	veiled.Ship.House = secretHouse(veiled.Ship.RuleSet())
	// Of an opponent in plain sight, the notes are secret, and the stunts that are not used: these two cannot be.
	unused := []ship.Stunt{{Kind: ship.CustomStunt, Name: Marker + " tale"}, {Kind: ship.CustomStunt, Name: Marker + " trick", Effect: &ship.Effect{Does: ship.Rerolls, With: Marker}}}
	enemy.Ship.Stunts, enemy.Ship.Crew = append(enemy.Ship.Stunts, unused...), pilot(ship.Person{Name: "Ace", Notes: Marker, GMNotes: Marker, Stunts: unused})
	enemy.Ship.GMNotes = Marker
	// A shuttle's design is not known until it is launched, and its secrets not even then.
	shuttle := ship.Stunt{Kind: ship.ShuttleStunt, Name: "Gig", Craft: &ship.Ship{Name: Marker, GMNotes: Marker, Aspects: []string{Marker + " leak"}, HiddenAspects: []string{Marker + " leak"}}}
	enemy.Ship.Stunts = append(enemy.Ship.Stunts, shuttle)
	hidden.Ship.Stunts = append(hidden.Ship.Stunts, ship.Stunt{Kind: ship.ShuttleStunt, Name: Marker + " pod"})
	if fight.Rules == ship.Opera {
		sniper, stranger := encounter.Character{Person: secretPerson(Marker + " sniper")}, encounter.Character{Person: secretPerson("Stranger")}
		fight.Combatants = append(fight.Combatants, encounter.FightCombatant{Side: enemy.Side, Character: &sniper, Zone: enemy.Zone, Alias: "A shadow"},
			encounter.FightCombatant{Side: enemy.Side, Character: &stranger, Zone: enemy.Zone, Veiled: true})
	}
	fight.Combatants[0].Aspects = []encounter.FightAspect{{Name: Marker + " flaw", Hidden: true, Free: []encounter.Side{""}}}
	fight.Combatants = append(fight.Combatants, hidden, ally, aliased, reserve, veiled)
	fight.Name, fight.Notes = Marker+" ambush", Marker
	own := fight.Combatants[0].Ship
	own.GMNotes, own.Aspects, own.HiddenAspects = Marker, append(own.Aspects, Marker+" curse"), []string{Marker + " curse"}
	for i := range fight.Combatants[0].Ship.Crew {
		member := &fight.Combatants[0].Ship.Crew[i]
		member.Player, member.Notes, member.Aspects = true, Marker, []string{"Brave", Marker + " debt"}
		member.GMNotes, member.HiddenAspects = Marker, []string{Marker + " debt"}
	}
	fight.Aspects = []encounter.FightAspect{{Name: Marker + " mines", Hidden: true, Rating: new(2), Free: []encounter.Side{"", ""}}, {Name: "Debris"}}
	fight.Counters = []encounter.FightCounter{{Name: Marker + " countdown", Length: 4, Hidden: true}}
	return fight
}
