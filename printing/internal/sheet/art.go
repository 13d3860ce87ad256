package sheet

import (
	"strings"

	"drydock/builder/drawing"
	"drydock/data/picture"
	"drydock/data/ship"
	"drydock/printing/internal/layout"
)

const (
	heroHeight  = 54.0
	tallestHero = 68.0
	// widestHero lets a wide picture take a little more than the side column.
	widestHero = 76.0
	gridSquare = 4.5
)

// art is a picture, or else a person's initial, or else a drawing. The zero art is a contact of which nothing is known.
type art struct {
	picture picture.Picture
	initial string
	design  drawing.Design
}

func artOfShip(s *ship.Ship) art { return art{picture: s.Picture, design: drawing.Of(s)} }

func artOfPerson(person *ship.Person) art {
	initial := "?"
	for _, letter := range strings.TrimSpace(person.Name) {
		initial = strings.ToUpper(string(letter))
		break
	}
	return art{picture: person.Picture, initial: initial}
}

// art is as large as fits in that width and height, and is never cropped.
func (p *Printer) art(a art, width, height float64) block {
	size := min(width, height)
	switch {
	case a.picture.Held():
		return p.doc.Picture(a.picture, width, height)
	case a.initial != "":
		return within(p, p.doc.Polygon(6, size, accentPen), figureType.At(size*1.3).In(accent).Of(a.initial))
	}
	return p.doc.Design(a.design, size)
}

// artIn stands in the middle of that width and height.
func (p *Printer) artIn(a art, width, height float64) block {
	return centred(layout.Space(width, height), p.art(a, width, height))
}

// framedArt heads a sheet. A drawing or a low picture lies on squared paper, and a person with no picture gets some to draw on.
func framedArt(p *Printer, a art, height float64) block {
	switch {
	case a.picture.Held():
		picture := p.art(a, widestHero, height)
		if picture.Height < height*0.85 {
			return centred(squared(p, widestHero, height), edged(p, p.art(a, widestHero-4, height)))
		}
		return edged(p, picture)
	case a.initial != "":
		return squared(p, heroHeight*0.8, height)
	}
	return centred(squared(p, sideWidth, height), p.doc.Design(a.design, min(sideWidth, height)-4))
}

func edged(p *Printer, picture block) block {
	return picture.With(0, 0, p.doc.Plate(picture.Width, picture.Height, platePen)).Whole(picture.Height)
}

func squared(p *Printer, width, height float64) block {
	const edge = 2
	return p.doc.Plated(platePen, p.doc.Squared(width-2*edge, height-2*edge, gridSquare, gridPen).Pad(edge, edge))
}

func centred(ground, b block) block {
	return ground.With((ground.Width-b.Width)/2, (ground.Height-b.Height)/2, b).Whole(2 * heroHeight)
}
