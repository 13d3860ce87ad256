package ship

import (
	"slices"

	"drydock/data/picture"
)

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
	return found
}

// WithoutPictures returns the ship as a share code carries it.
func (s Ship) WithoutPictures() Ship {
	s.Crew = slices.Clone(s.Crew)
	for _, p := range s.Pictures() {
		*p = picture.Picture{}
	}
	return s
}

// WithPicturesOf gives a ship that has come back with no picture at all, as from a share code, those that it had.
// Crew are known by their names.
func (s Ship) WithPicturesOf(known Ship) Ship {
	if len(s.Pictures()) > 0 {
		return s
	}
	s.Picture, s.Crew = known.Picture, slices.Clone(s.Crew)
	for i := range s.Crew {
		if at := slices.IndexFunc(known.Crew, func(c Crew) bool { return c.Name == s.Crew[i].Name }); at >= 0 {
			s.Crew[i].Picture = known.Crew[at].Picture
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
