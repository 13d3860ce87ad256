package tracker

import (
	"errors"
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

// SetTrait sets a rating or a weapon of the actor's ship, or a skill of the actor, for this encounter only.
type SetTrait struct {
	Actor encounter.Actor
	Trait encounter.Trait
	Value int
}

func (c SetTrait) apply(t table) error {
	return t.on(c.Actor.Who, func(who *encounter.Combatant) error {
		switch member := t.Person(c.Actor); {
		case who.Ship.HasWeapon(c.Trait.Weapon):
			who.Ship.Weapons[c.Trait.Weapon-1].Rating = c.Value
		case c.Trait.Rating != "" && who.OnFoot:
			return errors.New("a character on foot has skills, and no ratings")
		case c.Trait.Rating != "":
			who.Ship.Ratings[c.Trait.Rating] = c.Value
		case member != nil:
			if member.Skills == nil {
				member.Skills = map[ship.Skill]int{}
			}
			member.Skills[c.Trait.Skill] = c.Value
		default:
			return rules.ErrNoTrait
		}
		t.Logf("The GM sets %s of %s to %s.", rules.TraitLabel(who, c.Trait), t.ActorName(c.Actor), fate.Signed(c.Value))
		return who.Ship.Validate()
	})
}

// Flag is something that is true of a combatant or not.
type Flag string

// The flags, worded to follow a name.
const (
	Hidden          Flag = "is hidden from the players"
	Veiled          Flag = "keeps its numbers from the players"
	CannotDodge     Flag = "cannot dodge"
	CharacterScale  Flag = "is at character scale"
	ShipScaleWeapon Flag = "has a ship-scale weapon"
)

func (f Flag) field(c *encounter.Combatant) *bool {
	return map[Flag]*bool{
		Hidden: &c.Hidden, Veiled: &c.Veiled, CannotDodge: &c.CannotDodge,
		CharacterScale: &c.CharacterScale, ShipScaleWeapon: &c.ShipScaleWeapon,
	}[f]
}

// Of reports whether the flag is set for a combatant.
func (f Flag) Of(c *encounter.Combatant) bool { return f.field(c) != nil && *f.field(c) }

// SetFlag sets or clears a flag.
type SetFlag struct {
	Who  encounter.ID
	Flag Flag
	On   bool
}

func (c SetFlag) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		field := c.Flag.field(who)
		if field == nil {
			return fmt.Errorf("unknown flag %q", c.Flag)
		}
		if who.OnFoot && c.Flag == CharacterScale && !c.On {
			return errors.New("people are always at character scale: give them a ship-scale weapon instead")
		}
		*field = c.On
		t.Logf("%s%s %s.", either(c.On, "", "No longer so: "), who.Name, c.Flag)
		return nil
	})
}

// TakePost moves a crew member to a station. Whoever was there, or the vacancy, takes the one that they leave.
type TakePost struct {
	Actor   encounter.Actor
	Station ship.Station
}

func (c TakePost) apply(t table) error {
	return t.on(c.Actor.Who, func(who *encounter.Combatant) error {
		member := t.Person(c.Actor)
		if member == nil || (c.Station.Post != "" && !hasStation(who, c.Station)) {
			return errors.New("there is no such post or crew member aboard")
		}
		t.Logf("%s takes the post: %s.", t.ActorName(c.Actor), who.Ship.StationLabel(c.Station))
		if holder := who.Ship.Holder(c.Station); holder != 0 && holder != c.Actor.Crew && c.Station.Post != "" {
			other := &who.Ship.Crew[holder-1]
			other.Post, other.Weapon = member.Post, member.Weapon
			if !other.Vacant {
				t.Logf("%s takes over: %s.", other.Label(), who.Ship.StationLabel(other.Station()))
			}
		}
		member.Post, member.Weapon = c.Station.Post, c.Station.Weapon
		return nil
	})
}

func hasStation(c *encounter.Combatant, station ship.Station) bool {
	return !c.OnFoot && slices.Contains(c.Ship.Stations(), station)
}

// SetVacant marks a station as vacant, or lets it be worked again.
type SetVacant struct {
	Who     encounter.ID
	Station ship.Station
	Vacant  bool
}

func (c SetVacant) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if !hasStation(who, c.Station) {
			return errors.New("there is no such post aboard")
		}
		// Entries are emptied and reused, never deleted, since turns and debts know the crew by number.
		spare := -1
		for i := range who.Ship.Crew {
			if member := &who.Ship.Crew[i]; member.Vacant && (member.Station() == c.Station || member.Post == "") {
				*member, spare = ship.Crew{Vacant: true}, i
			}
		}
		if c.Vacant {
			if spare < 0 {
				spare, who.Ship.Crew = len(who.Ship.Crew), append(who.Ship.Crew, ship.Crew{})
			}
			who.Ship.Crew[spare] = ship.Crew{Post: c.Station.Post, Weapon: c.Station.Weapon, Vacant: true}
		}
		t.Logf("Aboard %s, a post is %s: %s.", who.Name, either(c.Vacant, "vacant", "worked again"), who.Ship.StationLabel(c.Station))
		return who.Ship.Validate()
	})
}

// RenameEncounter renames the encounter.
type RenameEncounter struct{ Name string }

func (c RenameEncounter) apply(t table) (err error) {
	t.Name, err = cleanName("the encounter's name", c.Name, ship.CheckName)
	return err
}

// SetNotes replaces the GM's private notes, which the log never shows.
type SetNotes struct{ Notes string }

func (c SetNotes) apply(t table) error {
	t.Notes = c.Notes
	return ship.CheckText("the notes", c.Notes)
}

// SetOptions changes the table options of this encounter. Marked boxes stay marked.
type SetOptions struct{ Options ship.Options }

func (c SetOptions) apply(t table) error {
	for _, option := range t.RuleSet().Options {
		if chosen := option.Chosen(c.Options); chosen != option.Chosen(t.Options) {
			t.Logf("Table option, %s: %s.", option.Label, either(chosen, option.Alternative, option.Default))
		}
	}
	for i := range t.Combatants {
		who := &t.Combatants[i]
		before := who.Ship.Tracks(t.Options)
		for j, after := range who.Ship.Tracks(c.Options) {
			if track := who.Track(after.Key); track != nil {
				track.Mode = after.Mode
				resize(track, max(len(track.Marked)+len(after.Marked)-len(before[j].Marked), 0))
			}
		}
	}
	t.Options = c.Options
	return c.Options.Validate()
}
