package store

import (
	"errors"
	"sync/atomic"

	"drydock/data/encounter"
	"drydock/data/internal/hull"
	"drydock/data/ship"
)

// Arrival is what became of an imported ship.
type Arrival string

// The ways in which a ship arrives.
const (
	Added     Arrival = "added"
	Identical Arrival = "identical"
	Replaced  Arrival = "replaced"
	KeptBoth  Arrival = "kept-both"
)

// Imported is a ship as it now is in the library, and how it came there.
type Imported struct {
	Ship    ship.Ship
	Arrival Arrival
	// Revision lets a replacement be undone.
	Revision int64
}

// Clash is a known ship that has come back changed.
type Clash struct{ Known, Incoming ship.Ship }

var errRehearsal = errors.New("only a rehearsal")

// Import stores all of the ships or none. Where a known id has other content, replace says whether
// the newcomer takes its place, as an edit that can be undone, or is kept beside it; nil keeps both.
// It is called within the transaction, and must not use the store: ask the user beforehand, with Clashes.
func (s *Store) Import(ships []ship.Ship, replace func(incoming ship.Ship) bool) ([]Imported, error) {
	return s.ImportThen(ships, replace, nil)
}

// EncounterAdder is AddEncounter within a transaction that is under way.
type EncounterAdder func(*encounter.Encounter, []encounter.Entry) (EncounterRecord, error)

// ImportThen is Import, followed in the same transaction by then, which can add encounters that need the ships' new ids.
// Like replace, it may be nil, and must not use the store.
func (s *Store) ImportThen(
	ships []ship.Ship, replace func(incoming ship.Ship) bool, then func([]Imported, EncounterAdder) error,
) ([]Imported, error) {
	arrivals, _, err := s.ImportWith(Company{}, ships, replace, then)
	return arrivals, err
}

// ImportWith is ImportThen with people, and tells of those aboard the ships too.
func (s *Store) ImportWith(
	company Company, ships []ship.Ship, replace func(incoming ship.Ship) bool, then func([]Imported, EncounterAdder) error,
) (arrivals []Imported, people []ImportedPerson, err error) {
	if ships, err = storable(ships...); err != nil {
		return nil, nil, err
	}
	arrivals, err = write(s, func(l *link) ([]Imported, error) {
		if err = company.Houses.store(l); err != nil {
			return nil, err
		}
		if people, err = importPeople(l, company, ships); err != nil {
			return nil, err
		}
		arrivals := make([]Imported, len(ships))
		for i, incoming := range ships {
			if arrivals[i], err = importShip(l, incoming, replace); err != nil {
				return nil, err
			}
		}
		if then == nil {
			return arrivals, nil
		}
		var over atomic.Bool
		defer over.Store(true)
		return arrivals, then(arrivals, func(e *encounter.Encounter, log []encounter.Entry) (EncounterRecord, error) {
			if over.Load() {
				return EncounterRecord{}, errors.New("the import is over, so nothing can be added to it")
			}
			return s.addEncounter(l, e, log)
		})
	})
	if err != nil {
		return nil, nil, err
	}
	return arrivals, people, nil
}

// Clashes lists the ships that Import would have to replace or keep a second time.
// One that is already kept beside its namesake is no clash.
func (s *Store) Clashes(ships []ship.Ship) ([]Clash, error) {
	ships, err := storable(ships...)
	if err != nil {
		return nil, err
	}
	var clashes []Clash
	// A rehearsal also finds the ships that clash with one another.
	err = s.change(func(l *link) error {
		if _, err := importPeople(l, Company{}, ships); err != nil {
			return err
		}
		for _, incoming := range ships {
			arrived, err := importShip(l, incoming, nil)
			if err != nil {
				return err
			}
			if arrived.Arrival == KeptBoth {
				known, err := loadShip(l, incoming.ID)
				if err != nil {
					return err
				}
				clashes = append(clashes, Clash{Known: known.Ship, Incoming: cameBack(incoming, known.Ship).WithoutCrewIDs()})
			}
		}
		return errRehearsal
	})
	if !errors.Is(err, errRehearsal) {
		return nil, err
	}
	return clashes, nil
}

func importShip(l *link, incoming ship.Ship, replace func(ship.Ship) bool) (Imported, error) {
	if incoming.ID == "" {
		return addUnlessThere(l, incoming, Added)
	}
	known, err := loadShip(l, incoming.ID)
	if err == nil {
		incoming = cameBack(incoming, known.Ship)
	}
	arrival := Added
	switch {
	case errors.Is(err, ErrNotFound):
		known, err = putShip(l, ShipRecord{Ship: incoming})
	case err != nil:
	case known.deleted:
		// It comes back as imported, with the deleted version one undo away.
		if err = l.exec("UPDATE ships SET deleted = 0 WHERE id = ?", incoming.ID); err == nil {
			known, err = saveEdit(l, known, incoming, "")
		}
	case sameContent(known.Ship, incoming):
		arrival = Identical
	case replace != nil && replace(incoming):
		arrival = Replaced
		known, err = saveEdit(l, known, incoming, "")
	default:
		return addUnlessThere(l, incoming, KeptBoth)
	}
	return Imported{known.Ship, arrival, known.Revision}, err
}

// addUnlessThere gives a ship a new id, unless its content is there already: in any ship where it
// came with no id, and otherwise in a copy that came with the same one.
func addUnlessThere(l *link, incoming ship.Ship, arrival Arrival) (Imported, error) {
	origin := incoming.ID
	incoming = incoming.WithoutCrewIDs()
	_, digest := content(incoming)
	twins, err := column[string](l, `SELECT id FROM ship_documents JOIN ships ON id = ship
		WHERE digest = ?1 AND deleted = 0 AND ?2 IN ('', origin) LIMIT 1`, digest, origin)
	if err != nil {
		return Imported{}, err
	}
	if len(twins) > 0 {
		twin, err := loadShip(l, twins[0])
		return Imported{twin.Ship, Identical, twin.Revision}, err
	}
	incoming.ID = hull.NewID(incoming.HullSeed())
	added, err := putShip(l, ShipRecord{Ship: incoming})
	if err == nil && origin != "" {
		err = l.exec("UPDATE ship_documents SET origin = ? WHERE ship = ?", origin, incoming.ID)
	}
	return Imported{added.Ship, arrival, added.Revision}, err
}

// cameBack gives a ship whatever a share code or a handout leaves out, so that it does not differ by that alone.
func cameBack(incoming, known ship.Ship) ship.Ship {
	return incoming.WithCrewIDsOf(known).WithPicturesOf(known).WithSecretsOf(known)
}
