package store

import (
	"drydock/data/encounter"
	"drydock/data/picture"
)

const picturesSchema = `
CREATE TABLE pictures (
	key     TEXT PRIMARY KEY,
	content BLOB NOT NULL
) STRICT;

-- A picture stays while any step in the history of a ship, a person or an encounter has it.
CREATE TABLE picture_uses (
	kind       TEXT NOT NULL,
	owner      TEXT NOT NULL,
	picture    TEXT NOT NULL REFERENCES pictures,
	first_step INTEGER NOT NULL,
	PRIMARY KEY (kind, owner, picture)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_users ON picture_uses (picture);
`

// mostCachedPictures bounds what a link keeps, so that copies of a picture share their bytes and undo reads none.
const mostCachedPictures = 256

// pictureOwner is a document with a history. Its kind is the name of its table.
type pictureOwner struct{ kind, id string }

// keep stores the pictures that the owner has at a step, unless they are there.
func (o pictureOwner) keep(l *link, step int, pictures []*picture.Picture) error {
	kept := map[string]bool{}
	for _, p := range pictures {
		if kept[p.Key()] {
			continue
		}
		kept[p.Key()] = true
		there, err := one[bool](l, "SELECT EXISTS (SELECT 1 FROM pictures WHERE key = ?)", p.Key())
		switch {
		case err != nil || there:
		case p.Held():
			err = l.exec("INSERT INTO pictures (key, content) VALUES (?, ?)", p.Key(), p.Bytes())
		default:
			err = picture.ErrMissing
		}
		if err == nil {
			err = l.exec(`INSERT INTO picture_uses (kind, owner, picture, first_step) VALUES (?1, ?2, ?3, ?4)
				ON CONFLICT DO UPDATE SET first_step = ?4 WHERE ?4 < first_step`, o.kind, o.id, p.Key(), step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// dropFrom lets go of the pictures that came with a step or after it, as those steps are dropped.
func (o pictureOwner) dropFrom(l *link, step int) error {
	return l.exec("DELETE FROM picture_uses WHERE kind = ? AND owner = ? AND first_step >= ?", o.kind, o.id, step)
}

// purgePictures removes what nothing uses. A window that still holds such a picture stores it again when it saves.
func purgePictures(l *link) error {
	for _, table := range []string{"ships", "people", "encounters"} {
		if err := l.exec("DELETE FROM picture_uses WHERE kind = ? AND owner NOT IN (SELECT id FROM "+table+")", table); err != nil {
			return err
		}
	}
	return l.exec("DELETE FROM pictures WHERE key NOT IN (SELECT picture FROM picture_uses)")
}

// fillPictures gives the keys of a document that was just decoded their bytes.
func fillPictures(l *link, pictures []*picture.Picture) error {
	for _, p := range pictures {
		filled, cached := l.pictures[p.Key()]
		if !cached {
			content, err := one[[]byte](l, "SELECT content FROM pictures WHERE key = ?", p.Key())
			if err != nil {
				return orElse(err, damagedf("a picture is missing"))
			}
			if filled, err = p.Filled(content); err != nil {
				return unreadable("picture", err)
			}
			if l.pictures == nil || len(l.pictures) >= mostCachedPictures {
				l.pictures = map[string]picture.Picture{}
			}
			l.pictures[p.Key()] = filled
		}
		*p = filled
	}
	return nil
}

// checkPictures reads those too that only undo would bring back.
func checkPictures(l *link) error {
	keys, err := column[string](l, "SELECT key FROM pictures")
	for i := 0; err == nil && i < len(keys); i++ {
		var p picture.Picture
		if err = p.UnmarshalText([]byte(keys[i])); err != nil {
			return unreadable("picture", err)
		}
		err = fillPictures(l, []*picture.Picture{&p})
	}
	return err
}

func picturesOf(e *encounter.Encounter) (pictures []*picture.Picture) {
	for i := range e.Combatants {
		pictures = append(pictures, e.Combatants[i].Pictures()...)
		for j := range e.Combatants[i].PeopleOnJoining {
			pictures = append(pictures, e.Combatants[i].PeopleOnJoining[j].Pictures()...)
		}
	}
	return pictures
}
