package ship

import (
	"encoding/json"
	"maps"
	"slices"

	"drydock/data/fate"
)

// Same reports whether two people would have the same file.
func (p Person) Same(other Person) bool { return sameJSON(p.Normalised(), other.Normalised()) }

func sameJSON[T any](a, b T) bool {
	first, _ := json.Marshal(a) // a person holds nothing that JSON cannot
	second, _ := json.Marshal(b)
	return string(first) == string(second)
}

// Changed is p after the change that turned from into to. Fate points move by as much as they did there,
// and whatever else p has that from lacks stays, so that an old change never wipes a newer one.
func (p Person) Changed(from, to Person) Person {
	p, from, to = p.Normalised(), from.Normalised(), to.Normalised()
	if sameJSON(p, from) {
		return to
	}
	follow(&p.Name, from.Name, to.Name)
	follow(&p.Player, from.Player, to.Player)
	follow(&p.PlayedBy, from.PlayedBy, to.PlayedBy)
	follow(&p.Refresh, from.Refresh, to.Refresh)
	follow(&p.Slots, from.Slots, to.Slots)
	follow(&p.Picture, from.Picture, to.Picture)
	follow(&p.Notes, from.Notes, to.Notes)
	follow(&p.GMNotes, from.GMNotes, to.GMNotes)
	p.Skills, p.OtherSkills = followRanks(p.Skills, from.Skills, to.Skills), followRanks(p.OtherSkills, from.OtherSkills, to.OtherSkills)
	p.Aspects = followSet(p.Aspects, from.Aspects, to.Aspects)
	spent := followSet(spentTitles(p.Stunts), spentTitles(from.Stunts), spentTitles(to.Stunts))
	for _, stunts := range [][]Stunt{p.Stunts, from.Stunts, to.Stunts} {
		ResetStunts(stunts)
	}
	follow(&p.Stunts, from.Stunts, to.Stunts)
	for i := range p.Stunts {
		p.Stunts[i].Spent = slices.Contains(spent, p.Stunts[i].Title())
	}
	for _, slot := range fate.Slots() {
		if p.Damage.SameIn(from.Damage, slot) || p.Damage.Consequence(slot) == "" && !from.Damage.SameIn(to.Damage, slot) {
			p.Damage.Set(slot, to.Damage.Consequence(slot), to.Damage.IsRecovering(slot))
		}
	}
	p.HiddenAspects = hiddenAmong(p.Aspects, p.Damage, followSet(p.HiddenAspects, from.HiddenAspects, to.HiddenAspects))
	p.FatePoints = min(max(p.FatePoints+to.FatePoints-from.FatePoints, min(p.FatePoints, 0)), MaxNumber)
	return p
}

func follow[T any](now *T, from, to T) {
	if sameJSON(*now, from) {
		*now = to
	}
}

func followRanks[K comparable](now, from, to map[K]int) map[K]int {
	ranks := map[K]int{}
	for key, rank := range now {
		if was, known := from[key]; !known || was != rank {
			ranks[key] = rank
		} else if rank, kept := to[key]; kept {
			ranks[key] = rank
		}
	}
	for key := range maps.Keys(to) {
		_, had := from[key]
		if _, has := now[key]; !had && !has {
			ranks[key] = to[key]
		}
	}
	return ranks
}

func followSet(now, from, to []string) []string {
	if slices.Equal(now, from) {
		return to
	}
	now = slices.DeleteFunc(now, func(entry string) bool { return slices.Contains(from, entry) && !slices.Contains(to, entry) })
	for _, entry := range to {
		if !slices.Contains(from, entry) && !slices.Contains(now, entry) {
			now = append(now, entry)
		}
	}
	return now
}

func spentTitles(stunts []Stunt) (titles []string) {
	for _, stunt := range stunts {
		if stunt.Spent {
			titles = append(titles, stunt.Title())
		}
	}
	return titles
}
