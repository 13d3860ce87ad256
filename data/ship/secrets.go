package ship

import (
	"cmp"
	"slices"
)

// Handout is the ship as a PDF, a share code or an export for another program carries it. It has none of
// the GM's secrets, and no notes on its crew, since a ship's sheet does not show them.
func (s Ship) Handout() Ship {
	s = s.WithoutSecrets()
	for i := range s.Crew {
		s.Crew[i].Notes = ""
	}
	return s
}

// WithoutSecrets is a copy without the GM's notes and the hidden aspects, its own or its crew's.
func (s Ship) WithoutSecrets() Ship {
	s = s.Clone()
	s.Aspects, s.HiddenAspects, s.GMNotes = withoutHidden(s.Aspects, s.HiddenAspects), nil, ""
	for i := range s.Crew {
		member := &s.Crew[i]
		member.Aspects, member.HiddenAspects, member.GMNotes = withoutHidden(member.Aspects, member.HiddenAspects), nil, ""
	}
	return s
}

// WithoutSecrets is a copy without the GM's notes and the hidden aspects.
func (p Person) WithoutSecrets() Person {
	p = p.Clone()
	p.Aspects, p.HiddenAspects, p.GMNotes = withoutHidden(p.Aspects, p.HiddenAspects), nil, ""
	return p
}

// WithSecretsOf gives a ship that has come back from a player whatever its handout left out.
// Crew are known by their ids: see WithCrewIDsOf.
func (s Ship) WithSecretsOf(known Ship) Ship {
	s = s.Clone()
	s.GMNotes = cmp.Or(s.GMNotes, known.GMNotes)
	s.Aspects, s.HiddenAspects = withHiddenOf(s.Aspects, s.HiddenAspects, known.Aspects, known.HiddenAspects)
	knownIDs := known.CrewIDs()
	for i, id := range s.CrewIDs() {
		if at := slices.Index(knownIDs, id); at >= 0 {
			member, was := &s.Crew[i], &known.Crew[at]
			member.Notes, member.GMNotes = cmp.Or(member.Notes, was.Notes), cmp.Or(member.GMNotes, was.GMNotes)
			member.Aspects, member.HiddenAspects = withHiddenOf(member.Aspects, member.HiddenAspects, was.Aspects, was.HiddenAspects)
		}
	}
	return s
}

// WithSecretsOf gives a person who has come back from a player the GM's secrets about them.
func (p Person) WithSecretsOf(known Person) Person {
	p.GMNotes = cmp.Or(p.GMNotes, known.GMNotes)
	p.Aspects, p.HiddenAspects = withHiddenOf(p.Aspects, p.HiddenAspects, known.Aspects, known.HiddenAspects)
	return p
}

// withHiddenOf puts the known hidden aspects back in their places, unless the newcomer has a list of its own.
func withHiddenOf(aspects, hidden, knownAspects, knownHidden []string) (all, allHidden []string) {
	if len(hidden) > 0 {
		return aspects, hidden
	}
	all = slices.Clone(aspects)
	for i, aspect := range knownAspects {
		if slices.Contains(knownHidden, aspect) && !slices.Contains(aspects, aspect) && len(all) < MaxListLength {
			all = slices.Insert(all, min(i, len(all)), aspect)
		}
	}
	return all, hiddenAmong(all, knownHidden)
}

// MarkHidden returns a list of hidden aspects with one added or taken out. It leaves the list that it was given alone.
func MarkHidden(hiddenAspects []string, aspect string, hidden bool) []string {
	marked := withoutHidden(hiddenAspects, []string{aspect})
	if hidden {
		marked = append(marked, aspect)
	}
	return marked
}

func withoutHidden(aspects, hidden []string) []string {
	return keepOnly(aspects, func(aspect string) bool { return !slices.Contains(hidden, aspect) })
}

// hiddenAmong lists the hidden aspects in the order of the aspects, without any that is no longer one of them.
func hiddenAmong(aspects, hidden []string) []string {
	return keepOnly(aspects, func(aspect string) bool { return slices.Contains(hidden, aspect) })
}

func keepOnly(texts []string, wanted func(string) bool) (kept []string) {
	for _, text := range texts {
		if wanted(text) {
			kept = append(kept, text)
		}
	}
	return kept
}
