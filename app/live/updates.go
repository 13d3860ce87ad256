package live

import (
	"reflect"

	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/phrase"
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
		} else if record, err := l.library.Ships.Get(c.Ship.ID); err == nil {
			if refit := (tracker.Refit{Who: c.ID, Ship: record.Value}); refit.Due(e) {
				updates = append(updates, Update{record.Value.Name, refit})
			}
		}
	}
	return updates
}

func (l *Encounter) duePeople(c *encounter.Combatant) (updates []Update) {
	for _, joined := range c.PeopleOnJoining {
		if record, err := l.library.People.Get(joined.ID); err == nil {
			if update := (tracker.UpdatePerson{Who: c.ID, Person: record.Value}); update.Due(l.record.State) {
				updates = append(updates, Update{record.Value.Name, update})
			}
		}
	}
	return updates
}

// Refitting is the news of all that has changed in the library, and the one move that brings it up to date.
type Refitting struct {
	Title string
	Move  view.Move
}

// Refitting is nil where there are no Refits.
func (s *Snapshot) Refitting() *Refitting {
	if len(s.Refits) == 0 {
		return nil
	}
	all, names := &Refitting{Move: view.Move{Label: "Bring up to date"}}, []string{}
	for _, update := range s.Refits {
		names, all.Move.Commands = append(names, update.Name), append(all.Move.Commands, update.Command)
	}
	news := phrase.Counted(len(names), "{names} has changed in the library since joining.", "{names} have changed in the library since joining.")
	all.Title = phrase.Fill(news, phrase.With{"names": phrase.List(names)})
	return all
}
