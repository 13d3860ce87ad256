package tracker

import (
	"cmp"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// PersonIn is one of a combatant's people, counting from 1, as they now stand. On foot, the combatant's harm is theirs.
func PersonIn(e *encounter.Encounter, who encounter.Actor) ship.Person {
	c := e.Combatant(who.Who)
	if c == nil {
		return ship.Person{}
	}
	return personAt(e, c, max(who.Crew, 1))
}

func personAt(e *encounter.Encounter, c *encounter.Combatant, number int) ship.Person {
	if c.IsPerson() {
		person := e.PersonInPlay(c)
		person.Damage = damageOf(e, c, false)
		return person.Normalised()
	}
	person := c.Ship.PersonAt(number - 1)
	if c.CrewAt(number) != nil {
		person.HiddenAspects = e.HiddenNow(c, number)
	}
	return person.Normalised()
}

// libraryPeople are the library's people among a combatant's own, as they now stand.
func libraryPeople(e *encounter.Encounter, c *encounter.Combatant) (people []ship.Person) {
	for number, person := range c.People() {
		if person.ID != "" {
			people = append(people, personAt(e, c, number))
		}
	}
	return people
}

// joinedAs is how the library had a person when they joined, or were last brought up to date.
func joinedAs(c *encounter.Combatant, personID string) (ship.Person, bool) {
	at := slices.IndexFunc(c.PeopleOnJoining, func(p ship.Person) bool { return p.ID == personID })
	if at < 0 {
		return ship.Person{}, false
	}
	return c.PeopleOnJoining[at], true
}

func rejoin(c *encounter.Combatant, p ship.Person) {
	c.PeopleOnJoining = slices.DeleteFunc(slices.Clone(c.PeopleOnJoining), func(other ship.Person) bool { return other.ID == p.ID })
	c.PeopleOnJoining = append(c.PeopleOnJoining, p.Normalised())
}

// carryPeople is what the end writes back: fate points, aspects and which are hidden, stunts and, from on foot, consequences.
// Names, skills and the like that were set by hand are for this encounter alone.
func (t edit) carryPeople(c *encounter.Combatant) (carries []encounter.PersonCarry) {
	for _, now := range libraryPeople(t.Encounter, c) {
		from, known := joinedAs(c, now.ID)
		if !known {
			continue
		}
		to := from.Clone()
		to.FatePoints, to.Aspects, to.Stunts, to.Damage = now.FatePoints, now.Aspects, now.Stunts, now.Damage
		to.HiddenAspects = now.HiddenAspects
		if !to.Same(from) {
			carries = append(carries, encounter.PersonCarry{From: from, To: to})
			rejoin(c, to) // a duplicate that is played on carries only what happens from here
		}
	}
	return carries
}

// UpdatePerson is Refit for one of the library's people, wherever they are but aboard a recurring ship.
type UpdatePerson struct {
	Who    encounter.ID
	Person ship.Person
}

// Due reports whether the update would change anything that counts in play.
func (c UpdatePerson) Due(e *encounter.Encounter) bool {
	who := e.Combatant(c.Who)
	if who == nil || e.Ending != nil || who.Joined != nil || who.NumberOf(c.Person.ID) == 0 {
		return false
	}
	joined, known := joinedAs(who, c.Person.ID)
	now := asSeatedIn(who, c.Person)
	now.Notes, now.GMNotes = joined.Notes, joined.GMNotes
	if !who.IsPerson() {
		now.Damage, now.Slots = joined.Damage, joined.Slots
	}
	return known && !now.Same(joined)
}

// asSeatedIn spells a person as a combatant's own house rules do.
func asSeatedIn(c *encounter.Combatant, p ship.Person) ship.Person {
	if c.IsPerson() {
		return p.Normalised()
	}
	aboard := c.Ship
	aboard.Crew = make([]ship.Crew, 1)
	aboard.Seat(0, p)
	return aboard.PersonAt(0)
}

func (c UpdatePerson) apply(t edit) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		merged, known := t.merged(who, c.Person)
		if err := c.Person.Validate(); err != nil || !known {
			return cmp.Or(err, errGone)
		}
		if !who.IsPerson() {
			who.Ship = t.ShipInPlay(who)
		}
		t.seat(who, merged, c.Person)
		t.bringOwnAspects(who)
		t.hideAsListed(who)
		t.dropStaleRoll(who.ID)
		t.tellGM("{who} is as the library has them, with what has happened here.",
			with{"who": t.actor(encounter.Actor{Who: who.ID, Crew: who.NumberOf(c.Person.ID)})})
		return nil
	})
}

// merged is the library's person with what has happened to them here.
func (t edit) merged(who *encounter.Combatant, library ship.Person) (ship.Person, bool) {
	number := who.NumberOf(library.ID)
	joined, known := joinedAs(who, library.ID)
	if number == 0 || !known {
		return library, false
	}
	return encounter.PersonCarry{From: joined, To: personAt(t.Encounter, who, number)}.Onto(library), true
}

// seat puts a person in their place, and counts what happens to them from how the library has them.
func (t edit) seat(who *encounter.Combatant, p, library ship.Person) {
	rejoin(who, asSeatedIn(who, library))
	if !who.IsPerson() {
		who.Ship.Seat(who.Ship.PlaceOf(p.ID), p)
		return
	}
	here, news := damageOf(t.Encounter, who, false), ship.Damage{}
	for _, slot := range fate.Slots() {
		if old := t.Consequence(who.ID, slot); !p.Damage.SameIn(here, slot) {
			p.HiddenAspects = t.replaceConsequence(old, p.Damage.Consequence(slot), p.HiddenAspects)
			news.Set(slot, p.Damage.Consequence(slot), p.Damage.IsRecovering(slot))
		}
	}
	t.bringConsequences(who.ID, news, p.HiddenAspects)
	p.Damage = library.Damage
	who.Person = new(p.Normalised())
}

// followCrew is for a Refit. It merges the ship's people now, and returns the step that seats them in the rebuilt ship.
func (t edit) followCrew(who *encounter.Combatant, library ship.Ship) (seat func()) {
	merged := map[int]ship.Person{}
	for i := range library.Crew {
		if person, known := t.merged(who, library.PersonAt(i)); known {
			merged[i] = person
		}
	}
	return func() {
		for i, member := range library.Crew {
			if person, known := merged[i]; known && who.Ship.PlaceOf(member.ID) >= 0 {
				t.seat(who, person, library.PersonAt(i))
			} else if member.ID != "" {
				rejoin(who, library.PersonAt(i))
			}
		}
	}
}

// Enrol says that somebody on foot is the library's person of that id, who was made from PersonIn just now.
type Enrol struct {
	Who      encounter.ID
	PersonID string
}

func (c Enrol) apply(t edit) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if !who.IsPerson() {
			return refusal("{who} is not on foot", phrase.With{"who": who.Name})
		}
		who.Person.ID = c.PersonID
		who.PeopleOnJoining = libraryPeople(t.Encounter, who)
		t.tellGM("{who} is one of the library's people from now on.", with{"who": t.who(who.ID)})
		_, err := cleanName("the id", c.PersonID, ship.CheckName)
		return err
	})
}
