package tracker

import (
	"maps"
	"reflect"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/picture"
	"drydock/data/ship"
)

// Records are recurring ships and people as the library has them, by id.
type Records struct {
	Ships  map[string]ship.Ship
	People map[string]ship.Person
}

// WithRecords is a copy of the encounter in which those of the records that it names have the library's design and condition.
// Their stress, their turns and what the GM has set by hand for this encounter stay as they are.
func WithRecords(e *encounter.Encounter, records Records) *encounter.Encounter {
	if len(e.Moved()) > 0 {
		t := editOf(WithRecords(AtHome(e), records))
		sendOutAgain(t, e)
		return t.Encounter
	}
	t := editOf(e.Clone())
	t.Originals = encounter.Originals{Ships: maps.Clone(e.Originals.Ships), People: maps.Clone(e.Originals.People)}
	players, places := countPlayers(e), placesOfPeople(e)
	// Whoever the library has taken off a ship is free to be aboard another.
	maps.DeleteFunc(places, func(personID string, place encounter.Actor) bool {
		c := t.Combatant(place.Who)
		library, found := records.Ships[c.Ship.ID]
		return found && c.Ship.Recurring && library.PlaceOf(personID) < 0
	})
	for i := range t.Combatants {
		c := &t.Combatants[i]
		if library, found := records.Ships[c.Ship.ID]; found && c.Ship.Recurring {
			followShip(t, c, library, places)
		}
	}
	keepOnePlaceEach(t, places)
	for i := range t.Combatants {
		c := &t.Combatants[i]
		for number, person := range c.People() {
			// A recurring ship's own record has those of its crew whom the library no longer lists.
			subject, _ := t.SubjectAt(c, number)
			if library, found := records.People[person.ID]; found && subject.Member == 0 {
				followPerson(t, c, number, library)
			}
		}
	}
	for _, preset := range t.Presets {
		for subject, actor := range t.Subjects() {
			if subject == preset.Subject {
				setCondition(t, actor, t.ConditionAt(actor).With(preset.To, preset.Part))
			}
		}
	}
	if !t.Started {
		t.GMPool = max(t.GMPool+countPlayers(t.Encounter)-players, 0)
	}
	return t.Encounter
}

// followShip leaves those of its crew who have a place on another combatant where they are.
func followShip(t edit, c *encounter.Combatant, library ship.Ship, places map[string]encounter.Actor) {
	here, next := c.Ship, library.Clone()
	if original, byHand := t.Originals.Ships[here.ID]; byHand {
		next = next.WithEdit(original, handChanges(t.Encounter, original, here))
		t.Originals.Ships[here.ID] = designOf(t.Encounter, library)
	}
	if library.Rules != t.Rules { // it was converted, and this encounter can only go on with the design that it has
		next = here.Clone()
		for i, id := range next.CrewIDs() {
			if member := library.Member(id); member != nil {
				next.Crew[i].SetCondition(member.Condition())
			}
		}
	}
	next = next.WithCrewInPlacesOf(here)
	crew := slices.Clone(next.Crew)
	// The design goes in first, around the condition that is in play. Then the condition follows, part by part.
	next.Recurring, next.Aspects, next.HiddenAspects, next.Damage = true, here.Aspects, here.HiddenAspects, here.Damage
	next.Stunts = ship.SpentLike(next.Stunts, here.Stunts)
	for i := range next.Crew {
		if next.Crew[i].Person = (ship.Person{}); i < len(here.Crew) {
			next.Crew[i].Person = here.Crew[i].Person
		}
	}
	if !next.Same(here) {
		c.Ship = next
		followTracks(c, here.Tracks(t.Options), next.Tracks(t.Options))
		followName(t, c, here.Name)
		dropRollUsingOtherStunts(t, c, 0, here.Stunts, next.Stunts)
		dropRollLackingWeaponOrTrack(t, c, here.Tracks(t.Options))
		t.Owed = slices.DeleteFunc(t.Owed, t.Vacant)
	}
	setCondition(t, encounter.Actor{Who: c.ID}, library.Condition())
	for i, member := range crew {
		followsOwnRecord := member.ID == c.Ship.Crew[i].ID && t.HasRecord(personRecord(member.ID))
		if place, placed := places[member.ID]; placed && place.Who != c.ID {
			putPerson(t, c, i+1, standInFor(member.Person))
		} else if !followsOwnRecord {
			putPerson(t, c, i+1, member.Person)
		}
	}
}

func followPerson(t edit, c *encounter.Combatant, number int, library ship.Person) {
	next := library
	if original, byHand := t.Originals.People[library.ID]; byHand {
		next = library.WithEdit(original, personDesign(personAt(t.Encounter, c, number)))
		t.Originals.People[library.ID] = personDesign(library)
	}
	if c.IsPerson() {
		defer followName(t, c, c.Person.Name)
	} else { // as its house rules spell their skills
		aboard := c.Ship
		aboard.Crew = make([]ship.Crew, 1)
		aboard.Seat(0, next)
		next = aboard.Crew[0].Person
	}
	putPerson(t, c, number, next)
}

// putPerson replaces one of a combatant's people, with the aspects and consequences that they have in play.
func putPerson(t edit, c *encounter.Combatant, number int, person ship.Person) {
	here, next := c.PersonAt(number), person.Clone()
	next.FatePoints, next.Aspects, next.HiddenAspects, next.Damage = here.FatePoints, here.Aspects, here.HiddenAspects, here.Damage
	if next.Stunts = ship.SpentLike(next.Stunts, here.Stunts); !next.Same(*here) {
		dropRollUsingOtherStunts(t, c, number, here.Stunts, next.Stunts)
		*here = next
		if actor := (encounter.Actor{Who: c.ID, Crew: number}); t.HandedTo == actor && !c.IsPerson() && !slices.Contains(t.Set.Order(t.Encounter), actor) {
			t.HandedTo = encounter.Actor{}
		}
	}
	setCondition(t, encounter.Actor{Who: c.ID, Crew: number}, person.Condition())
}

// followName renames a combatant that went by its ship's or person's old name.
func followName(t edit, c *encounter.Combatant, old string) {
	if c.Name == old && named(t, c.OwnName()) == nil {
		c.Name = c.OwnName()
	}
}

// followTracks changes each track by as much as the design's has changed, so that lengths set by hand carry over.
// Other house rules may also bring tracks, or take them away.
func followTracks(who *encounter.Combatant, before, after []fate.Track) {
	if who.IsPerson() || reflect.DeepEqual(before, after) {
		return
	}
	for i := range after {
		fresh := &after[i]
		at := slices.IndexFunc(before, func(old fate.Track) bool { return old.Key == fresh.Key })
		if track := who.Track(fresh.Key); track != nil && at >= 0 {
			resize(track, max(len(track.Marked)+len(fresh.Marked)-len(before[at].Marked), 0))
			fresh.Marked, fresh.Out = track.Marked, track.Out
		}
	}
	who.Tracks = after
}

// dropRollUsingOtherStunts drops a waiting roll that uses a stunt which is no longer at its place in the list.
func dropRollUsingOtherStunts(t edit, c *encounter.Combatant, number int, before, after []ship.Stunt) {
	for role := encounter.Acting; t.Roll != nil && role <= encounter.Opposing; role++ {
		if t.Roll.Roller(role).Who == c.ID && slices.ContainsFunc(t.Roll.Parties[role].Stunts, func(use encounter.StuntUse) bool {
			at := use.Stunt.Number - 1
			return use.Stunt.Crew == number && (at >= min(len(before), len(after)) || before[at].Key() != after[at].Key())
		}) {
			t.dropStaleRoll(c.ID)
		}
	}
}

// dropRollLackingWeaponOrTrack follows a change of a ship's design, through which any other waiting roll stands.
func dropRollLackingWeaponOrTrack(t edit, c *encounter.Combatant, tracksBefore []fate.Track) {
	if t.Roll == nil {
		return
	}
	action := &t.Roll.Action
	hadTrack := slices.ContainsFunc(tracksBefore, func(track fate.Track) bool { return track.Key == action.Track })
	if (action.Actor.Who == c.ID && action.Using.Weapon > len(c.Ship.Weapons)) || (hadTrack && c.Track(action.Track) == nil) {
		t.dropStaleRoll(c.ID)
	}
}

func personRecord(id string) encounter.RecordID {
	return encounter.RecordID{Kind: encounter.PersonRecord, ID: id}
}

// personDesign leaves out a person's condition, and the picture, which no encounter changes.
func personDesign(p ship.Person) ship.Person {
	p.SetCondition(ship.Condition{})
	p.Picture = picture.Picture{}
	return p.Normalised()
}

// designOf is personDesign for a ship. Of the library's people aboard it has only the ids, since they are records of their own.
func designOf(e *encounter.Encounter, s ship.Ship) ship.Ship {
	s = s.Clone()
	s.Damage, s.Aspects, s.HiddenAspects, s.Picture = ship.Damage{}, nil, nil, picture.Picture{}
	s.Stunts = ship.SpentLike(s.Stunts, nil)
	for i := range s.Crew {
		if member := &s.Crew[i]; e.HasRecord(personRecord(member.ID)) {
			member.Person = ship.Person{ID: member.ID}
		} else {
			member.Person = personDesign(member.Person)
		}
	}
	return s
}

// handChanges is a ship's design, for comparing with an earlier one. That ordinary crew stand in
// for somebody who is elsewhere in the encounter does not count as a change.
func handChanges(e *encounter.Encounter, earlier, s ship.Ship) ship.Ship {
	s = designOf(e, s)
	for i, id := range s.CrewIDs() {
		if was := earlier.Member(id); was != nil && e.HasRecord(personRecord(was.ID)) {
			s.Crew[i].Person = was.Person
		}
	}
	return s
}
