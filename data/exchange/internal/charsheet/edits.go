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
	take(&p.Aspects, from.Aspects, to.Aspects)
	take(&p.Skills, from.Skills, to.Skills)
	take(&p.OtherSkills, from.OtherSkills, to.OtherSkills)
	take(&p.Refresh, from.Refresh, to.Refresh)
	take(&p.FatePoints, from.FatePoints, to.FatePoints)
	take(&p.Slots, from.Slots, to.Slots)
	take(&p.Damage, from.Damage, to.Damage)
	take(&p.Picture, from.Picture, to.Picture)
	var remarks []string
	p.Stunts = e.stunts(p.Stunts)
	p.Notes, remarks = e.notes(p.Notes)
	return p.Normalised(), remarks
}

// OnShip is OnPerson for a ship.
func (e Edits) OnShip(s ship.Ship) (ship.Ship, []string) {
	s = s.Normalised()
	from, _ := e.Written.AsShip()
	to, _ := e.Returned.AsShip()
	take(&s.Name, from.Name, to.Name)
	take(&s.Aspects, from.Aspects, to.Aspects)
	take(&s.Slots, from.Slots, to.Slots)
	take(&s.Damage, from.Damage, to.Damage)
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
	s.Stunts = e.stunts(s.Stunts)
	s.Notes, remarks = e.notes(s.Notes)
	return s.Normalised(), remarks
}

func take[T any](field *T, from, to T) {
	if !reflect.DeepEqual(from, to) {
		*field = to
	}
}

// stunts keeps each that is as it was written, with its effect.
func (e Edits) stunts(own []ship.Stunt) []ship.Stunt {
	stunts := slices.Clone(e.Returned.Stunts)
	for i, returned := range stunts {
		at := slices.IndexFunc(e.Written.Stunts, func(written ship.Stunt) bool { return reflect.DeepEqual(written, returned) })
		if at >= 0 && len(own) == len(e.Written.Stunts) {
			stunts[i] = own[at]
		}
	}
	return stunts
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
