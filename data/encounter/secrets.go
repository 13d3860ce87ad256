package encounter

import (
	"slices"

	"drydock/data/ship"
)

// Rewordings are the aspects of one list that may be hidden ones of another in new words. Nothing tells which
// new wording replaces which old one, so once a hidden aspect has gone, every new one counts.
func Rewordings(aspects, hidden, reworded []string) []string {
	if !slices.ContainsFunc(without(aspects, reworded), func(gone string) bool { return slices.Contains(hidden, gone) }) {
		return nil
	}
	return without(reworded, aspects)
}

func without(texts, unwanted []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return slices.Contains(unwanted, text) })
}

func markAll(hiddenAspects, aspects []string, hidden bool) []string {
	for _, aspect := range aspects {
		hiddenAspects = ship.MarkHidden(hiddenAspects, aspect, hidden)
	}
	return hiddenAspects
}

// changeHidden hides and reveals on a ship what the change from one to the other did.
func changeHidden(s *ship.Ship, from, to []Kept) {
	for _, k := range keepers(s) {
		was, now := k.find(from), k.find(to)
		newly := without(now.Hidden, was.Hidden)
		*k.hidden = markAll(*k.hidden, without(was.Hidden, now.Hidden), false)
		*k.hidden = markAll(*k.hidden, slices.Concat(newly, Rewordings(now.Aspects, newly, *k.aspects)), true)
	}
	tidyHidden(s)
}

// revertHidden takes back a changeHidden, given how the ship was just before it.
func revertHidden(s *ship.Ship, from, to, before []Kept) {
	for _, k := range keepers(s) {
		was, now, earlier := k.find(from), k.find(to), k.find(before)
		for _, aspect := range slices.Concat(without(now.Hidden, was.Hidden), without(was.Hidden, now.Hidden)) {
			*k.hidden = ship.MarkHidden(*k.hidden, aspect, slices.Contains(earlier.Hidden, aspect))
		}
	}
	tidyHidden(s)
}

// tidyHidden puts the lists of hidden aspects in order, and strikes out those that the ship does not have.
func tidyHidden(s *ship.Ship) {
	tidy := s.Normalised()
	s.HiddenAspects = tidy.HiddenAspects
	for i := range s.Crew {
		s.Crew[i].HiddenAspects = tidy.Crew[i].HiddenAspects
	}
}
