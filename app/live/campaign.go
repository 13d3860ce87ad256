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
	if s.Whole == nil || s.Ending == nil || !s.CanUndo || s.Whole.Practice {
		return nil
	}
	var ships []*encounter.Combatant
	home := tracker.AtHome(s.Whole)
	for i := range home.Combatants {
		c := &home.Combatants[i]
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
		c := l.record.State.Combatant(who)
		if c == nil {
			return l.record, errors.New("that is no longer in the encounter")
		}
		designID, err := l.designOf(c.Ship)
		if err != nil {
			return l.record, err
		}
		record, err := l.library.Encounters.MakeRecurring(l.record, who, designID)
		if err == nil {
			l.log = history{} // steps were replaced
		}
		return stored(record, err)
	})
}

// designOf finds the id of a copy's ship in the library, or "". One from a fight file may have no id, and is then known by its design.
func (l *Encounter) designOf(played ship.Ship) (string, error) {
	if played.ID != "" {
		return played.ID, nil
	}
	listed, err := l.library.Ships.List()
	for _, entry := range listed {
		if entry.Name != played.Name {
			continue
		}
		record, err := l.library.Ships.Get(entry.ID)
		if err != nil {
			return "", err
		}
		design, alike := record.Value, played.Clone()
		alike.SetCondition(design.Condition())
		for i := range min(len(alike.Crew), len(design.Crew)) {
			alike.Crew[i].SetCondition(design.Crew[i].Condition())
		}
		alike.ID, alike.Recurring, alike.Picture, alike.Drawing = design.ID, design.Recurring, design.Picture, design.Drawing
		if len(exchange.Differences(design, alike)) == 0 {
			return design.ID, nil
		}
	}
	return "", err
}
