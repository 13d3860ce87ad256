package ship

import (
	"cmp"
	"slices"

	"drydock/data/internal/hull"
	"drydock/data/picture"
)

// HullSeed picks the hull and paint of the ship's drawing. It comes from Drawing, or else the id, or else the name.
func (s *Ship) HullSeed() uint64 { return hull.Seed(cmp.Or(s.Drawing, s.ID, s.Name)) }

// NewIDWithSameHull is a new id under which the ship is drawn as it is now.
func (s *Ship) NewIDWithSameHull() string { return hull.NewID(s.HullSeed()) }

// Pictures points to each picture that the ship has: its own, and then its crew's.
func (s *Ship) Pictures() []*picture.Picture {
	var found []*picture.Picture
	if !s.Picture.IsZero() {
		found = append(found, &s.Picture)
	}
	for i := range s.Crew {
		if !s.Crew[i].Picture.IsZero() {
			found = append(found, &s.Crew[i].Picture)
		}
	}
	for _, stunt := range s.Stunts {
		if stunt.Craft != nil {
			found = append(found, stunt.Craft.Pictures()...)
		}
	}
	return found
}

// WithoutPictures returns the ship as a share code carries it.
func (s Ship) WithoutPictures() Ship {
	s = s.Clone()
	for _, p := range s.Pictures() {
		*p = picture.Picture{}
	}
	return s
}

// WithPicturesOf gives a ship that has come back, as from a share code, each picture that it had and now lacks.
// Crew are known by their ids: see WithCrewIDsOf.
func (s Ship) WithPicturesOf(known Ship) Ship {
	s.Picture, s.Crew = cmp.Or(s.Picture, known.Picture), slices.Clone(s.Crew)
	knownIDs := known.CrewIDs()
	for i, id := range s.CrewIDs() {
		if at := slices.Index(knownIDs, id); at >= 0 {
			s.Crew[i].Picture = cmp.Or(s.Crew[i].Picture, known.Crew[at].Picture)
		}
	}
	return s
}

// Pictures points to the person's picture, if they have one.
func (p *Person) Pictures() []*picture.Picture {
	if p.Picture.IsZero() {
		return nil
	}
	return []*picture.Picture{&p.Picture}
}
