package encounter

import (
	"slices"

	"drydock/data/ship"
)

// Kept is what outlasts an encounter on a ship, or on one of its crew who is not a person of the library.
type Kept struct {
	// Member is 0 for the ship.
	Member ship.CrewID `json:"member,omitempty"`
	Name   string      `json:"name,omitempty"`
	// Spent are the titles of once-a-night stunts.
	Spent []string `json:"spent,omitempty"`
	// Aspects are never written to the ship itself. It lists them only to tell whether a hidden one was reworded.
	Aspects []string `json:"aspects,omitempty"`
	Hidden  []string `json:"hidden,omitempty"`
}

// keeper is where a ship has what is Kept.
type keeper struct {
	member          ship.CrewID
	name            string
	stunts          []ship.Stunt
	aspects, hidden *[]string
}

func keepers(s *ship.Ship) []keeper {
	all := []keeper{{stunts: s.Stunts, aspects: &s.Aspects, hidden: &s.HiddenAspects}}
	for i, id := range s.CrewIDs() {
		if member := &s.Crew[i]; member.ID == "" && !member.Vacant {
			all = append(all, keeper{id, member.Name, member.Stunts, &member.Aspects, &member.HiddenAspects})
		}
	}
	return all
}

func nightly(stunt ship.Stunt) bool {
	return stunt.Effect != nil && stunt.Effect.Limit == ship.OnceANight
}

func keptOf(s *ship.Ship) (all []Kept) {
	for _, k := range keepers(s) {
		kept := Kept{Member: k.member, Name: k.name, Hidden: slices.Clone(*k.hidden)}
		for _, stunt := range k.stunts {
			if stunt.Spent && nightly(stunt) {
				kept.Spent = append(kept.Spent, stunt.Title())
			}
		}
		if k.member != 0 || len(kept.Hidden) > 0 {
			kept.Aspects = slices.Clone(*k.aspects)
		}
		if len(kept.Spent)+len(kept.Aspects)+len(kept.Hidden) > 0 {
			all = append(all, kept)
		}
	}
	return all
}

// find goes by name ahead of id, since a ship that has been through a file is numbered anew.
func (k keeper) find(all []Kept) Kept {
	for _, matches := range []func(Kept) bool{
		func(kept Kept) bool { return kept.Member == k.member && kept.Name == k.name },
		func(kept Kept) bool { return k.name != "" && kept.Name == k.name },
		func(kept Kept) bool { return kept.Member == k.member },
	} {
		if at := slices.IndexFunc(all, matches); at >= 0 {
			return all[at]
		}
	}
	return Kept{}
}

// changeKept makes on a ship the change that turned from into to, and leaves all else as it is.
func changeKept(s *ship.Ship, from, to []Kept) {
	for _, k := range keepers(s) {
		was, now := k.find(from), k.find(to)
		for i, stunt := range k.stunts {
			if spent := slices.Contains(now.Spent, stunt.Title()); nightly(stunt) && spent != slices.Contains(was.Spent, stunt.Title()) {
				k.stunts[i].Spent = spent
			}
		}
		if k.member == 0 {
			continue
		}
		if slices.Equal(*k.aspects, was.Aspects) {
			*k.aspects = slices.Clone(now.Aspects)
			continue
		}
		*k.aspects = slices.DeleteFunc(*k.aspects, func(name string) bool {
			return slices.Contains(was.Aspects, name) && !slices.Contains(now.Aspects, name)
		})
		for _, name := range now.Aspects {
			if !slices.Contains(was.Aspects, name) && !slices.Contains(*k.aspects, name) && len(*k.aspects) < ship.MaxListLength {
				*k.aspects = append(*k.aspects, name)
			}
		}
	}
}

// keptFrom is what the carry's Kept is a change from. With no From it replaces what is spent, and only adds aspects and hides them.
func (c Carry) keptFrom(current []Kept) []Kept {
	if c.From != nil {
		return c.From.Kept
	}
	return onlySpent(current)
}

func onlySpent(all []Kept) (spent []Kept) {
	for _, kept := range all {
		if kept.Aspects, kept.Hidden = nil, nil; len(kept.Spent) > 0 {
			spent = append(spent, kept)
		}
	}
	return spent
}

func sameSpent(a, b []Kept) bool {
	return slices.EqualFunc(onlySpent(a), onlySpent(b), func(a, b Kept) bool { return a.Name == b.Name && slices.Equal(a.Spent, b.Spent) })
}
