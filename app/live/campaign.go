package live

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"drydock/app/library"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
)

// Start stores a new encounter under the library's table options. Without a name it gets a number.
func Start(lib *library.Library, name string, rules ship.Rules, commands ...tracker.Command) (id string, err error) {
	others, err := lib.Encounters.List()
	settings, settingsErr := lib.Settings.Get()
	if err = cmp.Or(err, settingsErr); err != nil {
		return "", err
	}
	for number := len(others) + 1; strings.TrimSpace(name) == ""; number++ {
		free := phrase.Fill("Encounter {n}", phrase.With{"n": strconv.Itoa(number)})
		if !slices.ContainsFunc(others, func(other library.EncounterSummary) bool { return other.Name == free }) {
			name = free
		}
	}
	e, log, err := tracker.Apply(tracker.New("", rules, settings.Options), append(commands, tracker.RenameEncounter{Name: name})...)
	if err != nil {
		return "", err
	}
	record, err := lib.Encounters.Start(e, log)
	return record.ID, err
}

// StartSequel begins a new encounter with this one's tags and its recurring ships, fresh from the library.
// Asked again, it gives the same one.
func (l *Encounter) StartSequel(from Sender) (id string, err error) {
	if !from.Seat.GM {
		return "", ErrUnauthorised
	}
	l.lock.Lock()
	defer l.lock.Unlock()
	if _, err := l.library.Encounters.Get(l.sequel); err == nil {
		return l.sequel, nil
	}
	e := l.record.State
	commands := []tracker.Command{tracker.SetRealDice{On: e.RealDice}, tracker.SetTags{Tags: e.Tags}}
	for _, c := range e.Combatants {
		if !c.Ship.Recurring {
			continue
		}
		record, err := l.library.Ships.Get(c.Ship.ID)
		switch {
		case errors.Is(err, library.ErrNotFound):
		case err != nil:
			return "", err
		case !record.Value.Damage.Wrecked && record.Value.Rules == e.Rules:
			commands = append(commands, tracker.Returning(&c, record.Value))
		}
	}
	l.sequel, err = Start(l.library, "", e.Rules, append(commands, tracker.Companions(e)...)...)
	return l.sequel, err
}

// CouldRecur lists for the GM the players' ships whose damage and fate points end with this encounter.
func (s *Snapshot) CouldRecur() []*encounter.Combatant {
	if s.Whole == nil || s.Ending == nil || !s.CanUndo {
		return nil
	}
	var ships []*encounter.Combatant
	for i := range s.Whole.Combatants {
		c := &s.Whole.Combatants[i]
		if len(c.Players()) > 0 && !c.IsPerson() && !slices.ContainsFunc(s.Whole.Combatants, func(other encounter.Combatant) bool {
			return other.Ship.Recurring && other.Ship.ID == c.Ship.ID && (c.Ship.ID != "" || other.ID == c.ID)
		}) {
			ships = append(ships, c)
		}
	}
	return ships
}

// MakeRecurring is for the GM who notices only at the end that a ship should carry over.
// It marks the library's ship, adding it if need be, and ends the encounter again.
func (l *Encounter) MakeRecurring(from Sender, who encounter.ID) error {
	return l.gmRequest(from, func() (library.EncounterRecord, error) {
		e := l.record.State
		c := e.Combatant(who)
		if c == nil {
			return l.record, errors.New("that is no longer in the encounter")
		}
		original, err := l.originalOf(c.Ship)
		if errors.Is(err, library.ErrNotFound) {
			original, err = library.Record[ship.Ship]{Value: c.Ship}, nil
		}
		if err != nil {
			return l.record, err
		}
		original.Value = original.Value.Clone()
		for _, aspect := range tracker.Revealed(e, c) { // the end can only hide, since it has no record of how this ship joined
			original.Value.HiddenAspects = ship.MarkHidden(original.Value.HiddenAspects, aspect, false)
		}
		record, err := l.library.Encounters.MakeRecurring(l.record, original, func(before *encounter.Encounter, shipID string) ([]library.Step, error) {
			// The name and the notes can change after the end.
			marked, markedLog, err := tracker.Apply(before,
				tracker.RenameEncounter{Name: e.Name}, tracker.ShowName{On: e.ShowName}, tracker.SetNotes{Notes: e.Notes}, tracker.SetTags{Tags: e.Tags},
				tracker.MakeRecurring{Who: who, ShipID: shipID})
			if err != nil {
				return nil, err
			}
			// The end is a step of its own, so that undoing it leaves the ship recurring, as it is in the library.
			over, overLog, err := tracker.Apply(marked, tracker.End{})
			return []library.Step{{State: marked, Log: markedLog}, {State: over, Log: overLog}}, err
		})
		if err == nil {
			l.log = history{} // steps were replaced
		}
		return stored(record, err)
	})
}

// originalOf finds a copy's ship in the library. One from a fight file may have no id, and is then known by its design.
func (l *Encounter) originalOf(design ship.Ship) (library.Record[ship.Ship], error) {
	if design.ID != "" {
		return l.library.Ships.Get(design.ID)
	}
	listed, err := l.library.Ships.List()
	for _, entry := range listed {
		if entry.Name != design.Name {
			continue
		}
		record, err := l.library.Ships.Get(entry.ID)
		if err != nil {
			return record, err
		}
		alike := design.Clone()
		encounter.CarryOf(record.Value).Apply(&alike)
		alike.ID, alike.Recurring = record.Value.ID, record.Value.Recurring
		alike.Picture, alike.Drawing = record.Value.Picture, record.Value.Drawing
		if len(exchange.Differences(record.Value, alike)) == 0 {
			return record, nil
		}
	}
	return library.Record[ship.Ship]{}, cmp.Or(err, library.ErrNotFound)
}
