package tracker

import (
	"cmp"
	"reflect"
	"slices"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

// traveller is a person between two places, with all that goes with them.
type traveller struct {
	from                   encounter.Actor
	wasOnFoot              bool
	person                 ship.Person
	member                 encounter.Member
	acted, braced, covered bool
}

// pickUp takes a person out of their place. Until they are put down, their aspects and debts still point to it.
func pickUp(t edit, from encounter.Actor) traveller {
	c := t.Combatant(from.Who)
	body := c.Body(from.Crew)
	tr := traveller{
		from: from, wasOnFoot: c.IsPerson(), person: personAt(t.Encounter, c, from.Crew),
		acted: slices.Contains(c.Spent.Crew, from.Crew), braced: slices.Contains(c.Braced, from.Crew), covered: slices.Contains(c.Spent.Covered, body.Actor().Crew),
		member: encounter.Member{
			Side: body.Side, Tracks: body.Tracks, Count: body.Count, Lost: body.Lost, ShipScaleWeapon: body.ShipScaleWeapon,
			Veiled: rules.Veiled(body) && !body.Person.Player, Origin: originOf(c, from.Crew),
		},
	}
	forgetResults(t, c.ID)
	if c.IsPerson() {
		if tr.member.Origin.OnFoot {
			tr.person.Name = cmp.Or(c.SeenAs, c.Name) // it may have a copy's number
		}
		if reflect.DeepEqual(c.Tracks, c.FreshTracks(t.Options)) {
			tr.member.Tracks = nil
		}
		t.Combatants = slices.DeleteFunc(t.Combatants, func(other encounter.Combatant) bool { return other.ID == from.Who })
		return tr
	}
	isThem := func(number int) bool { return number == from.Crew }
	c.Spent.Crew, c.Spent.Covered, c.Braced = slices.DeleteFunc(c.Spent.Crew, isThem), slices.DeleteFunc(c.Spent.Covered, isThem), slices.DeleteFunc(c.Braced, isThem)
	c.Members = slices.DeleteFunc(c.Members, func(member encounter.Member) bool { return isThem(member.Number) })
	if isThem(c.WouldConcede) {
		c.WouldConcede = 0
	}
	entry := c.CrewAt(from.Crew)
	if *entry = (ship.Crew{CrewID: entry.CrewID, Vacant: true}); tr.member.Origin.Home == from {
		entry.Name = tr.person.Name // which keeps the entry for them
	}
	for last := len(c.Ship.Crew) - 1; last >= 0 && isSpare(&c.Ship.Crew[last]); last-- {
		c.Ship.Crew = c.Ship.Crew[:last]
	}
	if len(c.Ship.Crew) == 0 {
		c.Ship.Crew = nil
	}
	return tr
}

// originOf is where a person came from, which is where they are if they have not moved.
func originOf(c *encounter.Combatant, number int) *encounter.Origin {
	if origin := c.OriginOf(number); origin != nil {
		return origin
	}
	origin := &encounter.Origin{Home: encounter.Actor{Who: c.ID, Crew: number}, OnFoot: c.IsPerson()}
	if entry := c.CrewAt(number); entry != nil {
		origin.Station = entry.Station()
	}
	return origin
}

// forgetResults drops the last results of a combatant whose people are changing places, since they name people by place.
func forgetResults(t edit, who encounter.ID) {
	for _, result := range []**encounter.Result{&t.Last, &t.LastSeen} {
		if *result != nil && (*result).Roll.Involves(who) {
			*result = nil
		}
	}
}

// isSpare holds for an entry of a crew list that stands for nothing, and is kept for nobody.
func isSpare(entry *ship.Crew) bool { return entry.Vacant && entry.Post == "" && entry.Name == "" }

// spareEntry is the number of the first entry that a newcomer can have. It may lie past the end of the list.
func spareEntry(c *encounter.Combatant) int {
	for i := range c.Ship.Crew {
		if isSpare(&c.Ship.Crew[i]) {
			return i + 1
		}
	}
	return len(c.Ship.Crew) + 1
}

func hasRoom(c *encounter.Combatant) bool { return spareEntry(c) <= ship.MaxListLength }

// putAboard gives a traveller no post. They get their own entry on their own ship, and elsewhere the wanted one if it is spare.
func (tr traveller) putAboard(t edit, aboard encounter.ID, wanted int) encounter.Actor {
	c, number := t.Combatant(aboard), wanted
	member := tr.member
	if home := member.Origin.Home; home.Who == aboard && t.Vacant(home) {
		if number, member.Veiled = home.Crew, false; member.Side == c.Side {
			member.Side = ""
		}
	} else if entry := c.CrewAt(number); number == 0 || (entry != nil && !isSpare(entry)) {
		number = spareEntry(c)
	}
	for len(c.Ship.Crew) < number {
		c.Ship.Crew = append(c.Ship.Crew, ship.Crew{Vacant: true})
	}
	*c.CrewAt(number) = ship.Crew{CrewID: c.CrewAt(number).CrewID}
	c.Ship.Seat(number-1, tr.person)
	member.Number = number
	*c.NoteMember(number) = member
	return tr.arrive(t, c, number)
}

// putOnFoot makes a traveller a combatant. One who belongs to no ship gets the ID that was kept for them.
func (tr traveller) putOnFoot(t edit, id, zone encounter.ID) encounter.Actor {
	member := tr.member
	c := encounter.Combatant{
		ID: id, Name: tr.person.Name, Side: member.Side, Person: &tr.person, Tracks: member.Tracks, Count: member.Count, Lost: member.Lost,
		Zone: zone, CharacterScale: true, ShipScaleWeapon: member.ShipScaleWeapon, Veiled: member.Veiled, Origin: member.Origin,
	}
	if home := member.Origin.Home.Who; t.Combatant(home) == nil {
		c.ID, c.Origin = home, nil
	}
	if c.ID == 0 {
		c.ID = t.NewID()
	}
	if named(t, c.Name) != nil {
		c.Name = t.copyName(c.Name, true)
	}
	if c.Tracks == nil {
		c.Tracks = c.FreshTracks(t.Options)
	}
	t.Combatants = append(t.Combatants, c)
	return tr.arrive(t, t.Combatant(c.ID), 1)
}

// arrive points all that pointed to a traveller's old place to the new one.
func (tr traveller) arrive(t edit, c *encounter.Combatant, number int) encounter.Actor {
	to, body := encounter.Actor{Who: c.ID, Crew: number}, c.Body(number).Actor()
	if tr.acted {
		rules.Note(&c.Spent.Crew, number)
	}
	if tr.braced {
		rules.Note(&c.Braced, number)
	}
	if tr.covered {
		rules.Note(&c.Spent.Covered, body.Crew)
	}
	follow := func(actor encounter.Actor) encounter.Actor {
		if actor == tr.from || (tr.wasOnFoot && actor.Who == tr.from.Who) {
			return to
		}
		return actor
	}
	for i := range t.Aspects {
		aspect := &t.Aspects[i]
		if aspect.Compels = follow(aspect.Compels); aspect.Owner() != tr.from && (!tr.wasOnFoot || aspect.On != tr.from.Who) {
			continue
		}
		if aspect.On, aspect.Crew = c.ID, body.Crew; aspect.Kind == encounter.Permanent {
			aspect.Crew = number
		}
	}
	for i := range t.Owed {
		t.Owed[i] = follow(t.Owed[i])
	}
	t.HandedTo = follow(t.HandedTo)
	return to
}

// dropStaleTurn takes the turn from a ship that has just got named crew, or from somebody who is now out.
func dropStaleTurn(t edit) {
	if c := t.Combatant(t.HandedTo.Who); c != nil && t.Set.Able(c) && !t.Set.TakesTurns(c, t.HandedTo.Crew) {
		t.HandedTo = encounter.Actor{}
	}
}
