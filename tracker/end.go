package tracker

import (
	"fmt"
	"slices"
	"strings"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// End closes the encounter: it pays what is owed, clears what does not last, and works out what carries over.
type End struct{}

func (End) apply(t table) error {
	if t.Roll != nil {
		return errRollWaiting
	}
	ending := &encounter.Ending{}
	say := func(format string, args ...any) {
		ending.Summary = append(ending.Summary, encounter.Entry{Text: fmt.Sprintf(format, args...)})
	}
	period := strings.ToLower(t.Set.Period())
	if victor, _ := Victor(t.Encounter); victor != "" && Decided(t.Encounter) {
		say("Victory for %s, in %s %d.", victor, period, t.Round)
	} else {
		say("The fight breaks off in %s %d.", period, t.Round)
	}
	for i := range t.Combatants {
		say("%s", t.fateOf(&t.Combatants[i]))
	}
	ending.NextPool = t.payOwed(say)
	t.clearScene()
	for i := range t.Combatants {
		if c := &t.Combatants[i]; c.Ship.Recurring && c.Ship.ID != "" {
			after := carryOf(t.Encounter, c)
			ending.Carries = append(ending.Carries, after)
			after.From = nil
			c.Joined = &after // a duplicate that is played on carries only what happens from here
			say("%s carries its %s into the next encounter.", c.Name, either(after.Damage.Any(), "damage and its crew's fate points", "crew's fate points"))
		}
	}
	t.Ending = ending
	t.Log = append(append(t.Log, encounter.Entry{Text: "The end", Heading: true}), ending.Summary...)
	return nil
}

func (t table) fateOf(c *encounter.Combatant) string {
	var parts []string
	if c.Left != "" {
		parts = append(parts, string(c.Left))
	}
	for _, track := range c.Tracks {
		if track.Out {
			parts = append(parts, OutLabel(c, track.Key))
		}
	}
	for _, slot := range fate.Slots() {
		if taken := t.Consequence(c.ID, slot); taken != nil {
			parts = append(parts, fmt.Sprintf("%s “%s”", slot, taken.Name))
		}
	}
	return c.Name + ": " + either(len(parts) == 0, "no lasting harm", strings.Join(parts, "; ")) + "."
}

// payOwed pays the player characters, and returns the GM's share.
func (t table) payOwed(say func(string, ...any)) (nextPool int) {
	for len(t.Owed) > 0 {
		creditor, before := t.Owed[0], len(t.Owed)
		t.Owed = slices.DeleteFunc(t.Owed, func(other encounter.Actor) bool { return other == creditor })
		points := before - len(t.Owed)
		if creditor.Who == 0 {
			nextPool = points
			say("The GM's next pool gains %s.", counted(points, "fate point"))
		} else {
			t.earn(creditor, points)
			say("%s is paid %s.", t.ActorName(creditor), counted(points, "owed fate point"))
		}
	}
	return nextPool
}

func (t table) clearScene() {
	t.Spotlight = encounter.Actor{}
	t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool {
		return aspect.Kind != encounter.Permanent && aspect.Kind != encounter.Consequence
	})
	for i := range t.Aspects {
		t.Aspects[i].Free = nil
	}
	for i := range t.Combatants {
		c := &t.Combatants[i]
		c.Spent, c.Braced = encounter.Spent{}, nil
		for j := range c.Tracks {
			track := &c.Tracks[j]
			clear(track.Marked)
			track.Out = track.Out && track.Key != fate.Heat && track.Key != fate.Data
		}
	}
}

func carryOf(e *encounter.Encounter, c *encounter.Combatant) encounter.Carry {
	carry := encounter.CarryOf(c.Ship)
	carry.Damage, carry.From = damageOf(e, c, false), c.Joined
	return carry
}

// damageOf is a ship's lasting harm: all of it, or only what it came with.
func damageOf(e *encounter.Encounter, c *encounter.Combatant, carriedOnly bool) ship.Damage {
	damage := ship.Damage{Wrecked: c.Out(fate.Hull) && (!carriedOnly || c.Ship.Damage.Wrecked)}
	for _, slot := range fate.Slots() {
		if taken := e.Consequence(c.ID, slot); taken != nil && (taken.Carried || !carriedOnly) {
			damage.Set(slot, taken.Name, taken.Recovering)
		}
	}
	return damage
}
