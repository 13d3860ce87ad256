package ship

import "slices"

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
