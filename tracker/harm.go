package tracker

import (
	"fmt"
	"slices"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/ship"
)

// MaxTrackLength is the longest that a track can be: a ship with nothing but stunts for it.
const MaxTrackLength = ship.BaseTrackLength + ship.MaxListLength

func (t table) onTrack(who encounter.ID, key fate.TrackKey, change func(*encounter.Combatant, *fate.Track) error) error {
	return t.on(who, func(c *encounter.Combatant) error {
		if track := c.Track(key); track != nil {
			return change(c, track)
		}
		return fmt.Errorf("%s has no %s track", c.Name, key.Label())
	})
}

// MarkBox marks or clears one box, counting from 0, by hand.
type MarkBox struct {
	Who    encounter.ID
	Track  fate.TrackKey
	Box    int
	Marked bool
}

func (c MarkBox) apply(t table) error {
	return t.onTrack(c.Who, c.Track, func(who *encounter.Combatant, track *fate.Track) error {
		if c.Box < 0 || c.Box >= len(track.Marked) {
			return fmt.Errorf("%s has no %s box %d", who.Name, c.Track.Label(), c.Box+1)
		}
		track.Marked[c.Box] = c.Marked
		t.Logf("%s %s %s.", who.Name, either(c.Marked, "marks", "clears"), stressLabel(*track, track.Worth(c.Box)))
		return nil
	})
}

// SetOut takes a combatant out through a track by hand, or brings it back.
type SetOut struct {
	Who       encounter.ID
	Track     fate.TrackKey
	Out       bool
	Destroyed bool
}

func (c SetOut) apply(t table) error {
	return t.onTrack(c.Who, c.Track, func(who *encounter.Combatant, track *fate.Track) error {
		if c.Out {
			t.takeOut(who, c.Track, c.Destroyed)
			t.dropRollOfTheFallen(who)
			return nil
		}
		t.Logf("%s is no longer %s.", who.Name, OutLabel(who, c.Track))
		track.Out = false
		who.Destroyed = who.Destroyed && c.Track != fate.Hull
		return nil
	})
}

// dropRollOfTheFallen keeps a combatant that was put out by hand from finishing its action, or from being hit.
func (t table) dropRollOfTheFallen(who *encounter.Combatant) {
	if t.Roll != nil && (!t.Set.Present(who) || (!t.Set.Able(who) && t.Roll.Action.Actor.Who == who.ID)) {
		t.dropStaleRoll(who.ID)
	}
}

// SetTrackLength makes a track longer or shorter.
type SetTrackLength struct {
	Who    encounter.ID
	Track  fate.TrackKey
	Length int
}

func (c SetTrackLength) apply(t table) error {
	return t.onTrack(c.Who, c.Track, func(who *encounter.Combatant, track *fate.Track) error {
		if err := checkTrackLength(c.Length); err != nil {
			return err
		}
		resize(track, c.Length)
		t.Logf("The GM sets the %s track of %s to %d.", c.Track.Label(), who.Name, c.Length)
		return nil
	})
}

func checkTrackLength(length int) error {
	if length < 0 || length > MaxTrackLength {
		return fmt.Errorf("a track has 0 to %d boxes, not %d", MaxTrackLength, length)
	}
	return nil
}

func resize(track *fate.Track, length int) {
	marked := make([]bool, length)
	copy(marked, track.Marked)
	track.Marked = marked
}

// SetSlot gives a combatant a consequence slot, or takes a free one away.
type SetSlot struct {
	Who  encounter.ID
	Slot fate.Severity
	Has  bool
}

func (c SetSlot) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		if !c.Has && t.Consequence(who.ID, c.Slot) != nil {
			return fmt.Errorf("the %s slot of %s is in use: clear it first", c.Slot, who.Name)
		}
		who.Ship.Slots = slices.DeleteFunc(fate.Severities(), func(slot fate.Severity) bool {
			if slot == c.Slot {
				return !c.Has
			}
			return !slices.Contains(who.Ship.Slots, slot)
		})
		t.Logf("%s %s %s slot.", who.Name, either(c.Has, "gains a", "loses its"), c.Slot)
		return nil
	})
}

// SetLeft marks by hand that a combatant has left, which earns nothing, or with "" brings it back.
type SetLeft struct {
	Who  encounter.ID
	Left encounter.Departure
}

func (c SetLeft) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		who.Left = c.Left
		t.Logf("%s %s.", who.Name, either(c.Left == "", "is back in the fight", "has "+string(c.Left)))
		t.dropRollOfTheFallen(who)
		return nil
	})
}
