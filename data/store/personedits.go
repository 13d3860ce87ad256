package store

import (
	"fmt"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// SavePerson is SaveShip for a person. The edit shows on every ship that they crew.
func (s *Store) SavePerson(edited ship.Person, revision int64, mergeKey string) (PersonRecord, error) {
	return s.changePerson(edited.ID, revision, func(l *link, record PersonRecord) (PersonRecord, error) {
		return savePersonEdit(l, record, edited, mergeKey)
	})
}

// UndoPerson takes back the last edit, but not what an encounter's end has written since.
func (s *Store) UndoPerson(id string, revision int64) (PersonRecord, error) {
	return s.changePerson(id, revision, func(l *link, record PersonRecord) (PersonRecord, error) {
		if !record.CanUndo {
			return record, errNothingToUndo
		}
		last, _, err := loadPersonEdit(l, id, record.step)
		if err != nil {
			return record, err
		}
		record.Person, record.step = record.Person.Changed(last.To, last.From), record.step-1
		return putPerson(l, record)
	})
}

// RedoPerson makes again the edit that was last undone.
func (s *Store) RedoPerson(id string, revision int64) (PersonRecord, error) {
	return s.changePerson(id, revision, func(l *link, record PersonRecord) (PersonRecord, error) {
		if !record.CanRedo {
			return record, errNothingToRedo
		}
		next, _, err := loadPersonEdit(l, id, record.step+1)
		if err != nil {
			return record, err
		}
		record.Person, record.step = next.Onto(record.Person), record.step+1
		return putPerson(l, record)
	})
}

func (s *Store) changePerson(id string, revision int64, work func(*link, PersonRecord) (PersonRecord, error)) (PersonRecord, error) {
	return write(s, func(l *link) (PersonRecord, error) {
		record, err := livePerson(l, id)
		if err == nil && record.Revision != revision {
			err = fmt.Errorf("%s: %w", record.Person.Name, ErrConflict)
		}
		if err != nil {
			return record, err
		}
		return work(l, record)
	})
}

func savePersonEdit(l *link, record PersonRecord, edited ship.Person, mergeKey string) (PersonRecord, error) {
	if record.Person.Same(edited) {
		return record, nil
	}
	made := encounter.PersonCarry{From: record.Person, To: edited}
	if mergeKey != "" && record.CanUndo && !record.CanRedo {
		last, lastKey, err := loadPersonEdit(l, edited.ID, record.step)
		if err != nil {
			return record, err
		}
		if lastKey == mergeKey && last.To.Same(record.Person) {
			made.From, record.step = last.From, record.step-1
		}
	}
	packed, err := standalone.pack(made)
	if err == nil {
		err = l.exec("DELETE FROM person_edits WHERE person = ? AND step > ?", edited.ID, record.step)
	}
	if err == nil {
		err = pictureOwner{"people", edited.ID}.dropFrom(l, record.step+1)
	}
	if err == nil && !made.From.Same(made.To) { // typing a letter and rubbing it out leaves no step
		record.step++
		err = l.exec("INSERT INTO person_edits VALUES (?, ?, ?, ?)", edited.ID, record.step, mergeKey, packed)
	}
	if err != nil {
		return record, err
	}
	record.Person = edited
	return putPerson(l, record)
}

func loadPersonEdit(l *link, id string, step int) (made encounter.PersonCarry, mergeKey string, err error) {
	var packed []byte
	if err := l.row("SELECT merge_key, edit FROM person_edits WHERE person = ? AND step = ?", id, step).Scan(&mergeKey, &packed); err != nil {
		return made, "", orElse(err, damagedf("an edit of a person is missing"))
	}
	document, err := standalone.unpack("edit", packed)
	if err == nil {
		err = decode("edit", documentVersion, document, &made)
	}
	return made, mergeKey, err
}
