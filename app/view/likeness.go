package view

import (
	"crypto/sha256"
	"fmt"

	"drydock/builder/drawing"
	"drydock/data/encounter"
	"drydock/data/picture"
	"drydock/data/ship"
)

// Likeness is what a ship or a person looks like: its own picture, or else its drawing.
// The zero Likeness is the neutral contact mark, which is all that players see of a disguised or veiled ship.
type Likeness struct {
	Picture picture.Picture
	Drawing drawing.Design
	// Faceless is set for a person with no picture, for whom a front end has an icon.
	Faceless bool
}

// ShipLikeness is a ship's picture or drawing.
func ShipLikeness(s *ship.Ship) Likeness {
	if s.Picture.Held() {
		return Likeness{Picture: s.Picture}
	}
	return Likeness{Drawing: drawing.Of(s)}
}

// PersonLikeness is a person's picture, which may be none.
func PersonLikeness(p picture.Picture) Likeness { return Likeness{Picture: p, Faceless: !p.Held()} }

// Key is the same for two that look the same, and is fit for an address.
func (l Likeness) Key() string {
	sum := sha256.Sum256(fmt.Append(nil, l.Picture.Key(), l.Drawing, l.Faceless))
	return fmt.Sprintf("%x", sum[:12])
}

// MarshalText is the Key.
func (l Likeness) MarshalText() ([]byte, error) { return []byte(l.Key()), nil }

// File is what a browser shows in a square of that many pixels, unless the likeness is Faceless.
func (l Likeness) File(side int) (mediaType string, content []byte) {
	if small, err := l.Picture.Within(side); err == nil && small.Held() {
		return small.MediaType(), small.Bytes()
	}
	return "image/svg+xml", l.Drawing.SVG(side, drawing.Colour)
}

// Likenesses are all that the view shows.
func (v *View) Likenesses() (all []Likeness) {
	for _, card := range v.Cards {
		all = append(all, card.Likeness)
	}
	for _, character := range v.Characters {
		all = append(all, character.Likeness)
	}
	if v.Stage != nil && v.Stage.Clash != nil {
		for _, corner := range v.Stage.Clash.Corners {
			if corner.Person != nil {
				all = append(all, *corner.Person)
			}
		}
	}
	return all
}

func (b cardBuilder) likeness(c *encounter.Combatant) Likeness {
	switch {
	case c.IsPerson():
		return PersonLikeness(c.Person.Picture)
	case c.Veiled && !b.seat.GM:
		return Likeness{}
	}
	return ShipLikeness(&c.Ship)
}
