package web

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"

	"drydock/app/view"
)

// The sides at which pictures are sent, in pixels: twice what a card shows, for a phone's fine screen, and the most that a TV shows.
const (
	cardSide = 96
	tvSide   = 512
)

// Picture is the address of a likeness, at the size that this page shows.
func (p *page) Picture(likeness view.Likeness) string {
	side := cardSide
	if p.OnTV() {
		side = tvSide
	}
	return fmt.Sprintf("picture/%d/%s", side, likeness.Key())
}

// servePicture looks only among what the seat is shown now, so knowing a key is no help.
func (t *Table) servePicture(w http.ResponseWriter, r *http.Request, v visitor) {
	t.lock.Lock()
	fight, seat := t.fight, t.seatOf(v)
	t.lock.Unlock()
	side, _ := strconv.Atoi(r.PathValue("side"))
	if fight != nil && (side == cardSide || side == tvSide) {
		shown := fight.Snapshot(seat).Likenesses()
		if at := slices.IndexFunc(shown, func(l view.Likeness) bool { return l.Key() == r.PathValue("key") }); at >= 0 {
			w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
			t.pictures.write(w, shown[at], side)
			return
		}
	}
	http.NotFound(w, r)
}

func (t *Table) serveLibraryPicture(w http.ResponseWriter, r *http.Request, _ visitor) {
	var likeness view.Likeness // the contact mark, for a ship that cannot be read
	if record, err := t.library.Ships.Get(r.PathValue("id")); err == nil {
		likeness = view.ShipLikeness(&record.Value)
	}
	t.pictures.write(w, likeness, cardSide)
}

// pictures keeps those that have been shrunk, since every phone asks for the same ones.
type pictures struct {
	files *lru.Cache[pictureKey, pictureFile]
}

func newPictures() pictures {
	files, _ := lru.New[pictureKey, pictureFile](256) // only a size below 1 fails
	return pictures{files}
}

type pictureKey struct {
	likeness string
	side     int
}

type pictureFile struct {
	mediaType string
	content   []byte
}

func (p *pictures) write(w http.ResponseWriter, likeness view.Likeness, side int) {
	key := pictureKey{likeness.Key(), side}
	file, made := p.files.Get(key)
	if !made {
		file.mediaType, file.content = likeness.File(side)
		p.files.Add(key, file)
	}
	w.Header().Set("Content-Type", file.mediaType)
	_, _ = w.Write(file.content)
}
