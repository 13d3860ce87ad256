package table

import (
	"fmt"
	"slices"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/tracker"
)

// cardModel is all that a card shows.
type cardModel struct {
	id                 encounter.ID
	name, detail       string
	numbers            string
	colour             kit.Colour
	tracks             []fate.Track
	slots              []slotModel
	badges             []badge
	chips              []chip
	purses             []purseModel
	up, aimed, outside bool
	// tight has smaller boxes, and brief fewer details.
	tight, brief bool
}

// slotModel is a consequence slot, with the aspect in it or 0.
type slotModel struct {
	slot   fate.Severity
	aspect encounter.ID
}

type purseModel struct {
	name   string
	points int
}

func (p purseModel) button(size float32, onTap func()) object {
	label, pips := kit.Shorten(p.name, 14), slices.Repeat([]kit.Colour{kit.Accent}, max(p.points, 0))
	if p.points < 1 || p.points > 4 {
		label, pips = fmt.Sprintf("%s: %d", label, p.points), nil
	}
	return kit.NewButton(label, onTap).Named("Fate points of "+p.name).Sized(size, true).As(kit.Quiet).WithPips(pips...).Leading().Lines(1)
}

// brief reports whether cards drop their details, so that a large fight stays on one screen.
func (t *Tracker) brief() bool {
	most := 6
	switch shape := t.screen.shape; {
	case shape.roomy:
		most = 12
	case shape.short:
		most = 2
	case shape.portrait || len(t.e.Zones) > 0:
		most = 4
	}
	return len(t.e.Combatants) > most
}

func slotsOf(e *encounter.Encounter, c *encounter.Combatant) []slotModel {
	var slots []slotModel
	for _, slot := range fate.Slots() {
		if taken := e.Consequence(c.ID, slot); taken != nil {
			slots = append(slots, slotModel{slot, taken.ID})
		} else if c.Ship.HasSlot(slot) {
			slots = append(slots, slotModel{slot: slot})
		}
	}
	return slots
}

// publicCard is the part of a card that the player view shows too.
func publicCard(e *encounter.Encounter, c *encounter.Combatant, brief bool) cardModel {
	model := cardModel{
		id: c.ID, name: c.Name, detail: string(c.Side), colour: sideColour(e, c.Side), tracks: c.Tracks, slots: slotsOf(e, c),
		badges: conditions(c), chips: chipsOn(e, c.ID, brief), outside: !tracker.Present(e, c),
	}
	if zone := e.Zone(c.Zone); zone != nil {
		model.detail += separator + zone.Name
	}
	for _, player := range c.Players() {
		model.purses = append(model.purses, purseModel{e.Person(player).Label(), tracker.FatePoints(e, player)})
	}
	return model
}

func (t *Tracker) cardModel(c *encounter.Combatant) cardModel {
	brief := t.brief()
	model := publicCard(t.e, c, brief)
	model.tight, model.brief = len(t.e.Combatants) > 4 || t.screen.shape.short, brief
	if !brief {
		model.numbers = numbers(c)
	}
	if c.Hidden {
		model.badges = append(model.badges, badge{kit.Muted, "hidden"})
	} else if c.Veiled {
		model.badges = append(model.badges, badge{kit.Muted, "numbers hidden"})
	}
	if !c.OnFoot && !builder.Assess(c.Ship).Legal() {
		model.badges = append(model.badges, badge{kit.Warn, "illegal design"})
	}
	model.up = t.actor().Who == c.ID && t.e.Ending == nil
	if roll := t.e.Roll; roll != nil {
		model.up, model.aimed = roll.Action.Actor.Who == c.ID, roll.Action.Target == c.ID
	}
	return model
}
