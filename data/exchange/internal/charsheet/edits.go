package charsheet

import (
	"reflect"
	"slices"
	"strings"

	"drydock/data/fate"
	"drydock/data/ship"
)

// Edits is a sheet as Drydock wrote it, and as it has come back from the other program.
type Edits struct{ Written, Returned Sheet }

// Any reports whether it was changed there.
func (e Edits) Any() bool {
	e.Written.ID, e.Written.Code = e.Returned.ID, e.Returned.Code
	return !reflect.DeepEqual(e.Written, e.Returned)
}

// OnPerson makes the same changes to the person who was written out.
func (e Edits) OnPerson(p ship.Person) (ship.Person, []string) {
	from, _ := e.Written.AsPerson()
	to, _ := e.Returned.AsPerson()
	take(&p.Name, from.Name, to.Name)
	take(&p.Skills, from.Skills, to.Skills)
	take(&p.OtherSkills, from.OtherSkills, to.OtherSkills)
	take(&p.Refresh, from.Refresh, to.Refresh)
	take(&p.FatePoints, from.FatePoints, to.FatePoints)
	take(&p.Slots, from.Slots, to.Slots)
	e.takeDamage(&p.Damage)
	take(&p.Picture, from.Picture, to.Picture)
	var remarks []string
	p.Aspects = merged(p.WrittenAspects(), e.Written.Aspects, e.Returned.Aspects)
	p.Stunts = merged(p.Stunts, e.Written.Stunts, e.Returned.Stunts)
	p.Notes, remarks = e.notes(p.Notes)
	return p.Normalised(), remarks
}

// OnShip is OnPerson for a ship.
func (e Edits) OnShip(s ship.Ship) (ship.Ship, []string) {
	s = s.Normalised()
	from, _ := e.Written.AsShip()
	to, _ := e.Returned.AsShip()
	take(&s.Name, from.Name, to.Name)
	take(&s.Slots, from.Slots, to.Slots)
	if e.takeDamage(&s.Damage) && s.Damage.Any() {
		s.Recurring = true // a design carries none
	}
	take(&s.Picture, from.Picture, to.Picture)
	ratings := s.RuleSet().Ratings
	for _, skill := range e.Returned.Skills { // they were written in the order of the ratings, and then of the weapons
		switch at := slices.IndexFunc(e.Written.Skills, func(written ship.RankedSkill) bool { return written.Label == skill.Label }); {
		case at < 0:
			e.Returned.keep("Skills", skill.Label, fate.Signed(skill.Rank))
		case at < len(ratings):
			s.Ratings[ratings[at].Key] = skill.Rank
		case s.HasWeapon(at - len(ratings) + 1):
			s.Weapons[at-len(ratings)].Rating = skill.Rank
		}
	}
	var remarks []string
	s.Aspects = merged(s.WrittenAspects(), e.Written.Aspects, e.Returned.Aspects)
	s.Stunts = merged(s.Stunts, e.Written.Stunts, e.Returned.Stunts)
	s.Notes, remarks = e.notes(s.Notes)
	return s.Normalised(), remarks
}

func take[T any](field *T, from, to T) {
	if !reflect.DeepEqual(from, to) {
		*field = to
	}
}

// takeDamage goes slot by slot, since a sheet shows neither a recovery nor a wreck. It reports whether any changed.
func (e Edits) takeDamage(own *ship.Damage) (changed bool) {
	for _, slot := range fate.Slots() {
		if !e.Written.Damage.SameIn(e.Returned.Damage, slot) {
			own.Set(slot, e.Returned.Damage.Consequence(slot), false)
			changed = true
		}
	}
	return changed
}

// merged keeps each entry that is as it was written, with what a sheet cannot hold of it, such as a stunt's effect.
func merged[T any](own, written, returned []T) []T {
	if reflect.DeepEqual(written, returned) {
		return own
	}
	entries := slices.Clone(returned)
	for i, entry := range entries {
		at := slices.IndexFunc(written, func(was T) bool { return reflect.DeepEqual(was, entry) })
		if at >= 0 && len(own) == len(written) {
			entries[i] = own[at]
		}
	}
	return entries
}

// notes adds what is new on the sheet to the owner's own.
func (e Edits) notes(own string) (string, []string) {
	written := strings.Split(joined(e.Written.Notes), "\n")
	news := Sheet{Notes: append([]string{own}, slices.DeleteFunc(strings.Split(joined(e.Returned.Notes), "\n"), func(line string) bool {
		return slices.Contains(written, line)
	})...)}
	news.leftovers = slices.DeleteFunc(slices.Clone(e.Returned.leftovers), func(left leftover) bool { return slices.Contains(e.Written.leftovers, left) })
	_, _, notes, remarks := news.identity()
	return notes, append([]string{"It was changed after Drydock wrote it, and has those changes."}, remarks...)
}
