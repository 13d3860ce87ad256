package tracker

import (
	"errors"
	"fmt"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// purse is where an actor's fate points are kept: a player character's own, and for anybody else the GM's pool.
func purse(e *encounter.Encounter, actor encounter.Actor) *int {
	if member := e.Person(actor); member != nil && member.IsPlayer() {
		return &member.FatePoints
	}
	return &e.GMPool
}

// FatePoints is what an actor can spend.
func FatePoints(e *encounter.Encounter, actor encounter.Actor) int { return *purse(e, actor) }

func purseName(e *encounter.Encounter, actor encounter.Actor) string {
	if member := e.Person(actor); member != nil && member.IsPlayer() {
		return member.Label()
	}
	return "the GM"
}

func (t table) earn(actor encounter.Actor, points int) {
	held := purse(t.Encounter, actor)
	*held = max(*held, min(*held+points, ship.MaxNumber))
}

func (t table) spend(actor encounter.Actor) error {
	held := purse(t.Encounter, actor)
	if *held < 1 {
		return fmt.Errorf("%s has no fate point to spend", purseName(t.Encounter, actor))
	}
	*held--
	return nil
}

// pay takes a point for an invoke. If the aspect is on an opponent they are owed it: the rival who rolled where that
// is a player character aboard, else the first one aboard, else the GM.
func (t table) pay(payer encounter.Actor, aspect *encounter.Aspect, side encounter.Side, rival encounter.Actor) error {
	if err := t.spend(payer); err != nil {
		return err
	}
	owner := t.Combatant(aspect.On)
	if owner == nil || owner.Side == side {
		return nil
	}
	var creditor encounter.Actor
	for i, player := range owner.Players() {
		if i == 0 || player == rival {
			creditor = player
		}
	}
	t.Owed = append(t.Owed, creditor)
	return nil
}

// SetFatePoints sets a player character's points, or with the zero Actor the GM's pool.
type SetFatePoints struct {
	Actor  encounter.Actor
	Points int
}

func (c SetFatePoints) apply(t table) error {
	if c.Points < 0 || c.Points > ship.MaxNumber {
		return fmt.Errorf("fate points run from 0 to %d", ship.MaxNumber)
	}
	held := purse(t.Encounter, c.Actor)
	t.Logf("Fate points of %s: %d to %d.", purseName(t.Encounter, c.Actor), *held, c.Points)
	*held = c.Points
	return nil
}

// PayForInvoke spends a fate point on an aspect for a roll that was made at the table. The zero Payer is the GM.
type PayForInvoke struct {
	Aspect encounter.ID
	Payer  encounter.Actor
}

func (c PayForInvoke) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		var side encounter.Side
		if payer := t.Combatant(c.Payer.Who); payer != nil {
			side = payer.Side
		} else if owner := t.Combatant(aspect.On); owner != nil && len(owner.Players()) == 0 {
			side = owner.Side // the GM invoking an NPC's own aspect owes nobody
		}
		t.Logf("A fate point from %s invokes “%s”.", purseName(t.Encounter, c.Payer), aspect.Name)
		return t.pay(c.Payer, aspect, side, encounter.Actor{})
	})
}

// Compel offers somebody trouble through an aspect. The zero Actor is any NPC.
type Compel struct {
	Aspect   encounter.ID
	Actor    encounter.Actor
	Accepted bool
}

func (c Compel) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		t.Logf("“%s” is compelled: %s %s a fate point.", aspect.Name, purseName(t.Encounter, c.Actor),
			either(c.Accepted, "accepts and gains", "refuses and pays"))
		if !c.Accepted {
			return t.spend(c.Actor)
		}
		t.earn(c.Actor, 1)
		return nil
	})
}

// Concede takes a combatant out of the fight on its own terms.
type Concede struct{ Who encounter.ID }

func (c Concede) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if !t.Set.Able(who) {
			return errors.New(who.Name + " cannot concede: it is out of the fight already")
		}
		if t.Roll != nil && t.Roll.Involves(who.ID) {
			if t.Roll.Begun() {
				return errors.New(who.Name + " cannot concede: the dice have been rolled")
			}
			t.Roll = nil
		}
		t.start()
		who.Left = encounter.Conceded
		points := ConcessionPoints(t.Encounter, who.ID)
		players := who.Players()
		for _, player := range players {
			t.earn(player, points)
		}
		if len(players) == 0 {
			t.Owed = append(t.Owed, make([]encounter.Actor, points)...)
		}
		t.Logf("%s concedes, earning %s for %s.", who.Name, counted(points, "fate point"),
			either(len(players) > 0, "each player character", "the GM's next pool"))
		return nil
	})
}

// ConcessionPoints is what conceding earns: one, and one for each consequence taken in this encounter.
func ConcessionPoints(e *encounter.Encounter, who encounter.ID) int {
	points := 1
	for _, aspect := range e.Aspects {
		if aspect.On == who && aspect.Kind == encounter.Consequence && !aspect.Carried {
			points++
		}
	}
	return points
}
