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

func (t table) addAspect(aspect encounter.Aspect) *encounter.Aspect {
	aspect.ID = t.NewID()
	t.Aspects = append(t.Aspects, aspect)
	return &t.Aspects[len(t.Aspects)-1]
}

func (t table) removeAspect(id encounter.ID) {
	t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool { return aspect.ID == id })
}

func (t table) removeAspectsOn(place encounter.ID) {
	t.Aspects = slices.DeleteFunc(t.Aspects, func(aspect encounter.Aspect) bool { return aspect.On == place })
}

func (t table) onAspect(id encounter.ID, change func(*encounter.Aspect) error) error {
	if aspect := t.Aspect(id); aspect != nil {
		return change(aspect)
	}
	return errGone
}

// AddAspect puts an aspect or a boost on a combatant, a zone, or with 0 the scene.
type AddAspect struct {
	Name string
	On   encounter.ID
	// Free invokes are held by For, or by anybody where it is "". A boost always has one.
	Free   int
	For    encounter.Side
	Boost  bool
	Hidden bool
}

func (c AddAspect) apply(t table) error {
	name, err := cleanName("an aspect", c.Name, ship.CheckText)
	if c.Boost {
		c.Free = 1
	}
	if err = errors.Join(err, checkInvokes(c.Free)); err != nil {
		return err
	}
	if !knownPlace(t.Encounter, c.On) {
		return errGone
	}
	free := slices.Repeat([]encounter.Side{c.For}, c.Free)
	t.addAspect(encounter.Aspect{Name: name, Kind: encounter.Situation, On: c.On, Boost: c.Boost, Free: free, Hidden: c.Hidden})
	t.Logf("New %s on %s: “%s”%s.", either(c.Boost, "boost", "aspect"), t.PlaceName(c.On), name,
		either(c.Free > 0 && !c.Boost, ", with "+counted(c.Free, "free invoke")+" for "+holderName(c.For), ""))
	return nil
}

func checkInvokes(count int) error {
	if count < 0 || count > ship.MaxNumber {
		return fmt.Errorf("free invokes run from 0 to %d", ship.MaxNumber)
	}
	return nil
}

// TakeConsequence fills a slot by hand, with its free invoke for the other side.
type TakeConsequence struct {
	Who   encounter.ID
	Slot  fate.Severity
	Track fate.TrackKey
	Name  string
}

func (c TakeConsequence) apply(t table) error {
	return t.on(c.Who, func(who *encounter.Combatant) error {
		name, err := cleanName("a consequence", c.Name, ship.CheckText)
		if err != nil {
			return err
		}
		if !slices.Contains(t.FreeSlots(who), c.Slot) {
			return fmt.Errorf("%s has no free %s slot", who.Name, c.Slot)
		}
		t.takeConsequence(who, encounter.Aspect{Slot: c.Slot, Track: c.Track, Name: name}, rules.Foe(t.Encounter, who.Side))
		return nil
	})
}

// RenameAspect renames an aspect, boost or consequence.
type RenameAspect struct {
	Aspect encounter.ID
	Name   string
}

func (c RenameAspect) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		name, err := cleanName("an aspect", c.Name, ship.CheckText)
		t.Logf("“%s” on %s is now “%s”.", aspect.Name, t.PlaceName(aspect.On), name)
		aspect.Name = name
		return err
	})
}

// RemoveAspect takes away an aspect or boost, or clears a consequence.
type RemoveAspect struct{ Aspect encounter.ID }

func (c RemoveAspect) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		t.Logf("“%s” is cleared from %s.", aspect.Name, t.PlaceName(aspect.On))
		t.removeAspect(c.Aspect)
		t.dropStaleRoll(c.Aspect)
		return nil
	})
}

// SetFreeInvokes sets how many free invokes a side holds on an aspect, or with "" how many are anybody's.
type SetFreeInvokes struct {
	Aspect encounter.ID
	For    encounter.Side
	Count  int
}

func (c SetFreeInvokes) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		if err := checkInvokes(c.Count); err != nil {
			return err
		}
		others := slices.DeleteFunc(aspect.Free, func(holder encounter.Side) bool { return holder == c.For })
		aspect.Free = slices.Concat(others, slices.Repeat([]encounter.Side{c.For}, c.Count))
		t.Logf("“%s” has %s for %s.", aspect.Name, counted(c.Count, "free invoke"), holderName(c.For))
		if aspect.Boost && len(aspect.Free) == 0 {
			return RemoveAspect{c.Aspect}.apply(t)
		}
		return nil
	})
}

// HideAspect keeps an aspect from the player view, or reveals it.
type HideAspect struct {
	Aspect encounter.ID
	Hidden bool
}

func (c HideAspect) apply(t table) error {
	return t.onAspect(c.Aspect, func(aspect *encounter.Aspect) error {
		aspect.Hidden = c.Hidden
		t.Logf("“%s” is %s the players.", aspect.Name, either(c.Hidden, "hidden from", "revealed to"))
		return nil
	})
}
