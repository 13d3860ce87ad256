package ship

import "slices"

// CrewID tells the crew of one ship apart. It stays with a member through changes of name, post and place in the list.
type CrewID int

// CrewIDs has an id for each of the crew. Those who have none, or another's, get the next numbers in turn,
// so that in a ship from a file each is known by their place.
func (s *Ship) CrewIDs() []CrewID {
	var last CrewID
	for i := range s.Crew {
		last = max(last, s.Crew[i].CrewID)
	}
	ids := make([]CrewID, len(s.Crew))
	for i := range s.Crew {
		id := s.Crew[i].CrewID
		if id <= 0 || slices.Contains(ids[:i], id) {
			last++
			id = last
		}
		ids[i] = id
	}
	return ids
}

// RemoveCrew drops the entry of that number, counting from 1. The others keep their ids.
func (s *Ship) RemoveCrew(number int) {
	if number >= 1 && number <= len(s.Crew) {
		gone := s.CrewIDs()[number-1]
		s.dropCrew(func(member Crew) bool { return member.CrewID == gone })
	}
}

func (s *Ship) dropCrew(unwanted func(Crew) bool) {
	s.Crew = slices.DeleteFunc(s.withCrewIDs().Crew, unwanted)
	*s = s.withOnlyNeededIDs()
}

// withOnlyNeededIDs leaves the ids unwritten where they all follow from the places, so that one ship has one JSON.
func (s Ship) withOnlyNeededIDs() Ship {
	if plain := s.WithoutCrewIDs(); slices.Equal(plain.CrewIDs(), s.CrewIDs()) {
		return plain
	}
	return s
}

func (s Ship) withCrewIDs() Ship {
	s.Crew = slices.Clone(s.Crew)
	for i, id := range s.CrewIDs() {
		s.Crew[i].CrewID = id
	}
	return s
}

// WithoutCrewIDs returns the ship as a file has it.
func (s Ship) WithoutCrewIDs() Ship {
	s.Crew = slices.Clone(s.Crew)
	for i := range s.Crew {
		s.Crew[i].CrewID = 0
	}
	return s
}

// sameMember has the ways to know one of the crew again, the surest first. The last finds somebody who was renamed.
var sameMember = []func(was, now *Crew, samePlace bool) bool{
	func(was, now *Crew, _ bool) bool { return was.ID != "" && was.ID == now.ID },
	func(was, now *Crew, _ bool) bool { return was.Name == now.Name },
	func(was, now *Crew, samePlace bool) bool {
		return samePlace && was.Station() == now.Station() && was.ID == now.ID && was.Player == now.Player && !was.Vacant && !now.Vacant
	},
}

// WithCrewIDsOf is for a ship that comes back from a file. Its crew get the ids that they have in the known
// version. They are matched by the first of sameMember's tests that fits.
func (s Ship) WithCrewIDsOf(known Ship) Ship {
	s, known = s.WithoutCrewIDs(), known.withCrewIDs()
	var last CrewID
	for _, same := range sameMember {
		for place, earlier := range known.Crew {
			last = max(last, earlier.CrewID)
			taken := slices.ContainsFunc(s.Crew, func(member Crew) bool { return member.CrewID == earlier.CrewID })
			for i := 0; i < len(s.Crew) && !taken; i++ {
				if taken = s.Crew[i].CrewID == 0 && same(&earlier, &s.Crew[i], i == place); taken {
					s.Crew[i].CrewID = earlier.CrewID
				}
			}
		}
	}
	for i := range s.Crew {
		if s.Crew[i].CrewID == 0 {
			last++
			s.Crew[i].CrewID = last
		}
	}
	return s.withOnlyNeededIDs()
}

// Member finds one of the crew by id, or is nil.
func (s *Ship) Member(id CrewID) *Crew {
	if at := slices.Index(s.CrewIDs(), id); at >= 0 {
		return &s.Crew[at]
	}
	return nil
}

// WithCrewInPlacesOf puts each of the crew at the place in the list that they have in an earlier version,
// since an encounter's turns and debts know them by that. One who has left leaves an empty entry.
func (s Ship) WithCrewInPlacesOf(earlier Ship) Ship {
	ids := earlier.CrewIDs()
	crew := make([]Crew, len(ids))
	for i, id := range ids {
		crew[i] = Crew{CrewID: id, Vacant: true}
	}
	for _, member := range s.withCrewIDs().Crew {
		if at := slices.Index(ids, member.CrewID); at >= 0 {
			crew[at] = member
		} else {
			crew = append(crew, member)
		}
	}
	s.Crew = crew
	return s.withOnlyNeededIDs()
}
