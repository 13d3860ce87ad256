package exchange

import (
	"bytes"
	"fmt"

	"drydock/data/encounter"
	"drydock/data/picture"
	"drydock/data/ship"
)

// maxPayloadSize is for the ships in a PDF with their pictures. Without those, they keep to maxJSONSize.
const maxPayloadSize = 40 * megabyte

var errTooManyPictures = fmt.Errorf("their pictures come to more than %d MB; print fewer at a time", maxPayloadSize/megabyte)

// album is the pictures of one file. Each is written in full where it first stands, and from then on by its key.
type album map[string]picture.Picture

// write makes the pictures ready for the file. They must be the caller's own copies.
func (a album) write(pictures ...*picture.Picture) {
	for _, p := range pictures {
		if _, written := a[p.Key()]; !written {
			a[p.Key()], *p = *p, p.Inline()
		}
	}
}

func (a album) writeEntrant(file *entrantFile) {
	if file.Ship != nil {
		a.write(file.Ship.Pictures()...)
	}
	if file.Character != nil {
		file.Character = new(*file.Character)
		a.write(&file.Character.Picture)
	}
}

// fillPictures gives each key that was read the picture that the same file has in full.
func fillPictures(pictures []*picture.Picture) error {
	whole := album{}
	for _, p := range pictures {
		if p.Held() {
			whole[p.Key()] = *p
		}
	}
	for _, p := range pictures {
		if *p = whole[p.Key()]; p.IsZero() {
			return picture.ErrMissing
		}
	}
	return nil
}

func picturesOfShips(ships []ship.Ship) (pictures []*picture.Picture) {
	for i := range ships {
		pictures = append(pictures, ships[i].Pictures()...)
	}
	return pictures
}

func picturesOfFight(fight *encounter.Fight) (pictures []*picture.Picture) {
	for _, entrant := range fight.Combatants {
		if entrant.Ship != nil {
			pictures = append(pictures, entrant.Ship.Pictures()...)
		}
		if c := entrant.Character; c != nil && !c.Picture.IsZero() {
			pictures = append(pictures, &c.Picture)
		}
	}
	return pictures
}

// pictureBytes is how much of the JSON that Drydock wrote is data URIs.
func pictureBytes(text []byte) (size int) {
	for {
		_, rest, found := bytes.Cut(text, []byte(`"picture":"data:`))
		if !found {
			return size
		}
		uri, after, _ := bytes.Cut(rest, []byte(`"`))
		size, text = size+len(uri), after
	}
}
