package live

import (
	"reflect"

	"drydock/data/encounter"
	"drydock/tracker"
)

// Update brings a recurring ship or a person into line with the library.
type Update struct {
	Name    string
	Command tracker.Command
}

// FollowShips looks whether the recurring ships and the people have changed in the library, which says nothing of this program's own edits.
func (l *Encounter) FollowShips() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.followShips()
}

func (l *Encounter) followShips() {
	if refits := l.dueRefits(); !reflect.DeepEqual(refits, l.refits) {
		l.refits = refits
		l.announce()
	}
}

// dueRefits has no news of what has gone from the library, or cannot be read.
func (l *Encounter) dueRefits() (updates []Update) {
	e := l.record.State
	for i := range e.Combatants {
		c := &e.Combatants[i]
		if c.Joined == nil {
			updates = append(updates, l.duePeople(c)...)
		} else if record, err := l.library.Ship(c.Ship.ID); err == nil {
			if refit := (tracker.Refit{Who: c.ID, Ship: record.Ship}); refit.Due(e) {
				updates = append(updates, Update{record.Ship.Name, refit})
			}
		}
	}
	return updates
}

func (l *Encounter) duePeople(c *encounter.Combatant) (updates []Update) {
	for _, joined := range c.People {
		if record, err := l.library.Person(joined.ID); err == nil {
			if update := (tracker.UpdatePerson{Who: c.ID, Person: record.Person}); update.Due(l.record.State) {
				updates = append(updates, Update{record.Person.Name, update})
			}
		}
	}
	return updates
}
