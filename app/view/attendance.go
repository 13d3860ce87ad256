package view

import (
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/tracker"
)

// Attendance is who has a screen of their own. At the zero Attendance the GM enters everything, and no roll waits for anybody.
type Attendance struct {
	// Seated are the player characters that somebody holds.
	Seated []encounter.Actor
	GM     bool
}

// PlayerCharacter is a player character whose seat can be taken.
type PlayerCharacter struct {
	// Actor is their Identity, which no move changes.
	Actor encounter.Actor `json:"-"`
	// Person is their id in the library, which only the GM is told.
	Person string
	// Ship and Post are "" on foot.
	Name, Ship, Post string
	Likeness         Likeness
	Points           int
	Mine             bool
}

// Characters lists all of an encounter's, hidden or not.
func Characters(e *encounter.Encounter) []PlayerCharacter {
	return (&viewpoint{e: e}).onCards().characters()
}

func (b cardBuilder) characters() (characters []PlayerCharacter) {
	for i := range b.e.Combatants {
		c := &b.e.Combatants[i]
		for _, actor := range c.PlayersAboard() {
			member := b.e.Person(actor)
			character := PlayerCharacter{
				Actor: b.e.Identity(actor), Person: member.ID, Name: PurseName(b.e, actor), Likeness: PersonLikeness(member.Picture),
				Points: member.FatePoints, Mine: slices.Contains(b.seat.Characters, actor),
			}
			if aboard := c.CrewAt(actor.Crew); aboard != nil {
				character.Ship, character.Post = c.Name, c.Ship.StationLabel(aboard.Station())
			}
			characters = append(characters, character)
		}
	}
	return characters
}

// Attends reports whether somebody with a screen of their own acts for an actor.
func (a Attendance) Attends(e *encounter.Encounter, actor encounter.Actor) bool {
	return Player(a.Seated...).actsFor(e, actor)
}

// holders are the seated characters who act for somebody. Where there are none, the GM does.
func (b waitBuilder) holders(actor encounter.Actor) []encounter.Actor {
	return slices.DeleteFunc(slices.Clone(b.attendance.Seated), func(seated encounter.Actor) bool { return !Player(seated).actsFor(b.whole, actor) })
}

// plays holds where acting for somebody is this seat's own part, and not the GM standing in.
func (b waitBuilder) plays(actor encounter.Actor) bool {
	if b.seat.GM {
		return len(b.holders(actor)) == 0
	}
	return b.seat.actsFor(b.whole, actor)
}

// undecided are the parties with a screen who have still to have their chance to invoke.
// One who plays itself in a run has had it.
func (b waitBuilder) undecided() []encounter.Role {
	roll := b.whole.Roll
	return slices.DeleteFunc([]encounter.Role{encounter.Acting, encounter.Opposing}, func(role encounter.Role) bool {
		actor := roll.Roller(role)
		if actor.Who == 0 || roll.Stands(role) {
			return true
		}
		return len(b.holders(actor)) == 0 && (!b.attendance.GM || (roll.InRun && tracker.PlaysItself(b.whole, actor.Who)))
	})
}

// awaited parts the parties that the roll waits for, be it for dice or for invokes, into the seat's own and the others.
func (b waitBuilder) awaited() (own, others []encounter.Role) {
	roll, due := b.whole.Roll, b.undecided()
	if roll.Waiting() > 0 {
		due = slices.DeleteFunc([]encounter.Role{encounter.Acting, encounter.Opposing}, func(role encounter.Role) bool {
			return !roll.Parties[role].Rolls || roll.Parties[role].Thrown
		})
	}
	for _, role := range due {
		if b.plays(roll.Roller(role)) {
			own = append(own, role)
		} else {
			others = append(others, role)
		}
	}
	return own, others
}

// waitingFor is "Waiting for Ada and the GM", or "" where that is nobody but the seat itself.
func (b waitBuilder) waitingFor(actors ...encounter.Actor) string {
	var names []string
	for _, actor := range actors {
		for _, name := range b.namesBehind(actor) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 || len(b.attendance.Seated) == 0 {
		return ""
	}
	return phrase.Fill("Waiting for {names}", phrase.With{"names": phrase.List(names)})
}

func (b waitBuilder) namesBehind(actor encounter.Actor) (names []string) {
	if b.plays(actor) {
		return nil
	}
	for _, holder := range b.holders(actor) {
		if holder = b.whole.Locate(holder); b.e.IsPlayer(holder) {
			names = append(names, PurseName(b.e, holder))
		}
	}
	if len(names) == 0 {
		return []string{"the GM"}
	}
	return names
}

func (b waitBuilder) rollWaitsFor() string {
	_, others := b.awaited()
	var actors []encounter.Actor
	for _, role := range others {
		actors = append(actors, b.whole.Roll.Roller(role))
	}
	return b.waitingFor(actors...)
}

// stand is the seat's way to leave the roll to the other party, or nil. Those who take the hit have the last word instead.
func (b rollBuilder) stand(victim *encounter.Combatant) *Move {
	own, others := b.onWaiting().awaited()
	if len(own) == 0 || len(others) == 0 {
		return nil
	}
	if victim != nil && len(victim.Players()) > 0 && b.whole.Roll.Roller(own[0]).Who == victim.ID {
		return nil
	}
	return b.command("Done invoking", tracker.Stand{Role: own[0]})
}

// Concession is a player asking to concede.
type Concession struct {
	Title string
	// Allow is the GM's. Drop refuses it, or for those aboard takes it back.
	Allow, Drop *Move
}

func (b turnBuilder) concessions() (asked []Concession) {
	for i := range b.whole.Combatants {
		c := &b.whole.Combatants[i]
		asker := b.e.Person(encounter.Actor{Who: c.ID, Crew: c.WouldConcede})
		if asker == nil || !b.seat.aboard(c.ID) || !tracker.Able(b.whole, c) || b.e.Ending != nil {
			continue
		}
		drop, label := tracker.AskToConcede{Actor: encounter.Actor{Who: c.ID}}, "Take it back"
		if b.seat.GM {
			label = "Fight on"
		}
		asked = append(asked, Concession{
			Title: phrase.Fill("{who} asks to concede", phrase.With{"who": b.e.ActorName(encounter.Actor{Who: c.ID, Crew: c.WouldConcede})}),
			Allow: b.gmCommand(concedeLabel(b.e, c.ID), tracker.Concede{Who: c.ID}), Drop: b.command(label, drop),
		})
	}
	return asked
}

func concedeLabel(e *encounter.Encounter, who encounter.ID) string {
	return phrase.Numbered("Concede (earns {n})", tracker.ConcessionPoints(e, who))
}

// addOwnPart gives those aboard a combatant the naming of its consequences, and the way to ask to concede.
func (b cardBuilder) addOwnPart(card *Card, c *encounter.Combatant) {
	if !card.Mine || b.e.Ending != nil {
		return
	}
	for _, aspect := range b.e.Aspects {
		if aspect.On == c.ID && aspect.Kind == encounter.Consequence && !aspect.Carried {
			names := tracker.NamesFor(b.e, aspect)
			naming := b.onRoll().naming(Naming{Current: aspect.Name, aspect: aspect.ID}, names)
			card.Consequences = append(card.Consequences, OwnConsequence{*naming, aspect.Slot, aspect.Slot.Label(), aspect.Name == names[0]})
		}
	}
	if tracker.Able(b.e, c) && b.whole.Combatant(c.ID).WouldConcede == 0 {
		asker := b.seat.Characters[slices.IndexFunc(b.seat.Characters, func(own encounter.Actor) bool { return own.Who == c.ID && !c.IsBoarder(own.Crew) })]
		card.AskToConcede = b.command("Ask to concede", tracker.AskToConcede{Actor: asker})
	}
}

// OwnConsequence is one that those aboard may name. Unnamed is set while it has the name that it came with.
type OwnConsequence struct {
	Naming
	Key     fate.Severity
	Slot    string
	Unnamed bool
}
