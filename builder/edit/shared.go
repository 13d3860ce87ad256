// Package edit has the edits that a user makes to ships, people and house rules, and the words that an editor shows of them.
// It knows no toolkit and no store, so that any front end can use it. Edits change their argument: give them a clone.
package edit

import (
	"slices"

	"drydock/data/fate"
	"drydock/data/picture"
	"drydock/data/ship"
)

// Subject is what has aspects, stunts, consequences, notes and a picture.
type Subject interface{ ship.Ship | ship.Person }

// Shared points at the fields that ships and people have alike, so that one control can edit either.
type Shared struct {
	Owner
	Name, Notes, GMNotes   *string
	Aspects, HiddenAspects *[]string
	Stunts                 *[]ship.Stunt
	Picture                *picture.Picture
	Damage                 *ship.Damage
	Consequences
}

// SharedOf points into a ship or a person.
func SharedOf[T Subject](subject *T) Shared {
	if s, isShip := any(subject).(*ship.Ship); isShip {
		return Shared{Owner{Ship: s}, &s.Name, &s.Notes, &s.GMNotes, &s.Aspects, &s.HiddenAspects, &s.Stunts, &s.Picture, &s.Damage, shipConsequences{s}}
	}
	p := any(subject).(*ship.Person)
	return Shared{Owner{Person: p}, &p.Name, &p.Notes, &p.GMNotes, &p.Aspects, &p.HiddenAspects, &p.Stunts, &p.Picture, &p.Damage, personConsequences{p}}
}

// Aspect is the aspect at an index, or "" past the last.
func (s Shared) Aspect(i int) string {
	if i < len(*s.Aspects) {
		return (*s.Aspects)[i]
	}
	return ""
}

// RewordAspect sets the aspect at an index, which may be past the last. Most is how many the rules allow.
func (s Shared) RewordAspect(i int, text string, most int) {
	for len(*s.Aspects) <= i {
		*s.Aspects = append(*s.Aspects, "")
	}
	hidden := s.IsHidden(s.Aspect(i))
	(*s.Aspects)[i] = text
	switch {
	case hidden: // even once it is rubbed out, so that what is typed in its place is hidden too
		s.SetHidden(text, true)
	case text == "" && i == len(*s.Aspects)-1 && i < most: // a field past the most allowed would vanish under the cursor
		*s.Aspects = (*s.Aspects)[:i]
	}
}

// RemoveAspect removes the aspect at an index.
func (s Shared) RemoveAspect(i int) { *s.Aspects = slices.Delete(*s.Aspects, i, i+1) }

// IsHidden reports whether an aspect or a consequence is hidden from the players.
func (s Shared) IsHidden(aspect string) bool { return slices.Contains(*s.HiddenAspects, aspect) }

// SetHidden hides an aspect or a consequence from the players, or shows it.
func (s Shared) SetHidden(aspect string, hidden bool) {
	*s.HiddenAspects = ship.MarkHidden(*s.HiddenAspects, aspect, hidden)
}

// Stunt is the stunt at an index.
func (s Shared) Stunt(i int) *ship.Stunt { return &(*s.Stunts)[i] }

// AddStunt adds a stunt after the others.
func (s Shared) AddStunt(stunt ship.Stunt) { *s.Stunts = append(*s.Stunts, stunt) }

// RemoveStunt removes the stunt at an index.
func (s Shared) RemoveStunt(i int) { *s.Stunts = slices.Delete(*s.Stunts, i, i+1) }

// SlotCount is how many consequence slots there are of a grade.
func (s Shared) SlotCount(grade fate.Severity) int {
	return len(slices.DeleteFunc(s.Slots(), func(other fate.Severity) bool { return other != grade }))
}

// SetSlotCount leaves that many slots of a grade.
func (s Shared) SetSlotCount(grade fate.Severity, count int) {
	others := slices.DeleteFunc(s.Slots(), func(other fate.Severity) bool { return other == grade })
	s.SetSlots(append(others, slices.Repeat([]fate.Severity{grade}, max(count, 0))...))
}

// KeepGrades leaves slots of those grades only. Unless there are none, any further mild slots stay.
func (s Shared) KeepGrades(grades ...fate.Severity) {
	milds := s.SlotCount(fate.Mild)
	if s.SetSlots(slices.Clone(grades)); len(grades) > 0 {
		s.SetSlotCount(fate.Mild, max(milds, 1))
	}
}
