package library

import (
	"slices"
	"sync"

	"drydock/data/store"
)

// Change is an entry that was written, as it was left.
type Change = store.Change

// Changes are what has happened to the library since a subscriber last looked.
type Changes struct {
	// Entries has each entry that this program wrote, once, as it was last left.
	Entries []Change
	// Everything means that anything may have changed: another program wrote, a backup was restored,
	// or what was deleted was emptied.
	Everything bool
}

// Subscription collects changes for one subscriber.
type Subscription struct {
	// Signal has a value waiting whenever there may be something to Take, and is closed by Cancel.
	// Signals do not queue up, so a slow reader holds nobody up.
	Signal <-chan struct{}

	all     *subscribers
	signal  chan struct{}
	pending Changes
	// places finds an entry in pending.Entries.
	places map[entryKey]int
}

type entryKey struct {
	kind Kind
	id   string
}

// subscribers are a library's subscriptions. The lock guards their pending changes too.
type subscribers struct {
	lock sync.Mutex
	list []*Subscription
}

// Subscribe starts to collect changes: this program's as each is committed, and another's when Poll finds them.
func (l *Library) Subscribe() *Subscription {
	signal := make(chan struct{}, 1)
	s := &Subscription{Signal: signal, all: &l.subscribers, signal: signal, places: map[entryKey]int{}}
	s.all.lock.Lock()
	defer s.all.lock.Unlock()
	s.all.list = append(s.all.list, s)
	return s
}

// Poll looks whether another program has written since the last Poll, and if so tells the subscribers.
// It is cheap, and whoever opened the library calls it a few times a second.
func (l *Library) Poll() (changed bool, err error) {
	if changed, err = l.store.Changed(); changed {
		l.subscribers.publish(Changes{Everything: true})
	}
	return changed, err
}

// publishEverything follows an operation that does not list what it changed, unless that failed.
func (l *Library) publishEverything(err error) error {
	if err == nil {
		l.subscribers.publish(Changes{Everything: true})
	}
	return err
}

// Take returns the changes since the last Take. A screen knows its own edit by the Revision that it was given for it.
func (s *Subscription) Take() Changes {
	s.all.lock.Lock()
	defer s.all.lock.Unlock()
	taken := s.pending
	s.pending = Changes{}
	clear(s.places)
	return taken
}

// Cancel ends the subscription. It may be called more than once.
func (s *Subscription) Cancel() {
	s.all.lock.Lock()
	defer s.all.lock.Unlock()
	if at := slices.Index(s.all.list, s); at >= 0 {
		s.all.list = slices.Delete(s.all.list, at, at+1)
		close(s.signal)
	}
}

func (all *subscribers) publish(changes Changes) {
	all.lock.Lock()
	defer all.lock.Unlock()
	for _, s := range all.list {
		s.collect(changes)
		select {
		case s.signal <- struct{}{}:
		default:
		}
	}
}

func (s *Subscription) collect(changes Changes) {
	s.pending.Everything = s.pending.Everything || changes.Everything
	for _, change := range changes.Entries {
		key := entryKey{change.Kind, change.ID}
		if at, listed := s.places[key]; listed {
			s.pending.Entries[at] = change
		} else {
			s.places[key], s.pending.Entries = len(s.pending.Entries), append(s.pending.Entries, change)
		}
	}
}
