package ship

import (
	"fmt"
	"slices"

	"drydock/data/fate"
)

// MaxMildSlots is how often a ship or person may list a mild consequence.
const MaxMildSlots = 3

// ConsequenceSlots gives each of the ship's Slots a key of its own, mildest first.
func (s *Ship) ConsequenceSlots() []fate.Severity {
	return slices.DeleteFunc(fate.Slots(), func(slot fate.Severity) bool { return !s.HasSlot(slot) })
}

// HasSlot reports whether a slot is among the ConsequenceSlots.
func (s *Ship) HasSlot(slot fate.Severity) bool { return HasSlot(s.Slots, slot) }

// ConsequenceSlots is as for a ship.
func (p *Person) ConsequenceSlots() []fate.Severity {
	return slices.DeleteFunc(fate.Slots(), func(slot fate.Severity) bool { return !p.HasSlot(slot) })
}

// HasSlot reports whether a slot is among the ConsequenceSlots.
func (p *Person) HasSlot(slot fate.Severity) bool {
	if p.Slots == nil {
		return HasSlot(fate.Severities(), slot)
	}
	return HasSlot(*p.Slots, slot)
}

// HasSlot reports whether a list of grades, such as a ship's Slots, gives that slot.
func HasSlot(slots []fate.Severity, slot fate.Severity) bool {
	needed := 1
	switch slot {
	case fate.SecondMild:
		needed = 2
	case fate.ThirdMild:
		needed = MaxMildSlots
	}
	return timesListed(slots, slot.Grade()) >= needed
}

// SlotCount is how many slots of a grade the ship has.
func (s *Ship) SlotCount(grade fate.Severity) int { return timesListed(s.Slots, grade) }

func timesListed(slots []fate.Severity, grade fate.Severity) (times int) {
	for _, slot := range slots {
		if slot == grade {
			times++
		}
	}
	return times
}

func checkSlots(slots []fate.Severity) error {
	for _, grade := range slots {
		if err := checkKeyword("consequence", grade, fate.Severities()); err != nil {
			return err
		}
		if times := timesListed(slots, grade); times > MaxMildSlots || (times > 1 && grade != fate.Mild) {
			return fmt.Errorf("the consequences list %q %d times; only %q may repeat, up to %d times", grade, times, fate.Mild, MaxMildSlots)
		}
	}
	return nil
}

func sortSlots(slots []fate.Severity) {
	slices.SortStableFunc(slots, func(a, b fate.Severity) int { return a.Absorbs() - b.Absorbs() })
}
