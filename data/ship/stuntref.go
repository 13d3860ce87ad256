package ship

import (
	"iter"
)

// StuntRef is where a stunt stands aboard.
type StuntRef struct {
	// Crew is whose it is, counting from 1, or 0 for the ship's.
	Crew int `json:"crew,omitempty"`
	// Number counts from 1.
	Number int `json:"number"`
}

func (s *Ship) stuntsOf(crew int) []Stunt {
	switch {
	case s == nil || crew < 0 || crew > len(s.Crew):
		return nil
	case crew == 0:
		return s.Stunts
	}
	return s.Crew[crew-1].Stunts
}

// Stunt finds a stunt, or is nil.
func (s *Ship) Stunt(ref StuntRef) *Stunt {
	if stunts := s.stuntsOf(ref.Crew); ref.Number >= 1 && ref.Number <= len(stunts) {
		return &stunts[ref.Number-1]
	}
	return nil
}

func (s *Ship) yieldStunts(crew int, yield func(StuntRef, *Stunt) bool) bool {
	stunts := s.stuntsOf(crew)
	for i := range stunts {
		if !yield(StuntRef{crew, i + 1}, &stunts[i]) {
			return false
		}
	}
	return true
}

// StuntsWith lists the stunts of one of the crew, counting from 1, and then the ship's.
func (s *Ship) StuntsWith(crew int) iter.Seq2[StuntRef, *Stunt] {
	return func(yield func(StuntRef, *Stunt) bool) {
		if crew == 0 || s.yieldStunts(crew, yield) {
			s.yieldStunts(0, yield)
		}
	}
}

// AllStunts lists the ship's stunts, and then those of its crew.
func (s *Ship) AllStunts() iter.Seq2[StuntRef, *Stunt] {
	return func(yield func(StuntRef, *Stunt) bool) {
		for crew := 0; s != nil && crew <= len(s.Crew) && s.yieldStunts(crew, yield); crew++ {
			continue
		}
	}
}

// AllStunts lists the stunts of a person who is on no ship. They count as the first of a crew.
func (p *Person) AllStunts() iter.Seq2[StuntRef, *Stunt] {
	return func(yield func(StuntRef, *Stunt) bool) {
		for i := range p.Stunts {
			if !yield(StuntRef{1, i + 1}, &p.Stunts[i]) {
				return
			}
		}
	}
}
