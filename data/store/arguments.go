package store

import (
	"errors"
	"fmt"
	"math"

	"drydock/data/encounter"
	"drydock/data/ship"
)

var (
	errNoBackup = errors.New("no backup was given")
	errNoState  = errors.New("no encounter was given")
)

// checkState refuses an encounter that could not be played on. It leaves the finer rules to the tracker.
func checkState(e *encounter.Encounter) error {
	switch {
	case e == nil:
		return errNoState
	case e.RuleSet().Procedure == "":
		return fmt.Errorf("the encounter's rule set, %q, is unknown", e.Rules)
	case len(e.Combatants) > encounter.MaxCombatants:
		return fmt.Errorf("the encounter has %d combatants, and the limit is %d", len(e.Combatants), encounter.MaxCombatants)
	case e.Round < 0:
		return errors.New("the encounter's round is negative")
	case e.GMPool < 0 || (e.Ending != nil && e.Ending.NextPool < 0):
		return errors.New("the GM's pool is negative")
	}
	seen := make(map[encounter.ID]bool, len(e.Combatants))
	for i := range e.Combatants {
		id := e.Combatants[i].ID
		if seen[id] {
			return fmt.Errorf("two combatants have the id %d", id)
		}
		seen[id] = true
	}
	return e.Options.Validate()
}

// check refuses settings that no window or table could use.
func (s Settings) check() error {
	for _, size := range []float32{s.TextScale, s.Scale, s.Window[0], s.Window[1], s.TrackerWindow[0], s.TrackerWindow[1]} {
		if size < 0 || math.IsNaN(float64(size)) || math.IsInf(float64(size), 0) {
			return fmt.Errorf("a size in the settings cannot be %v", size)
		}
	}
	return s.Options.Validate()
}

// storable returns normalised copies, or why one of the ships cannot be stored.
func storable(ships ...ship.Ship) ([]ship.Ship, error) {
	copies := make([]ship.Ship, len(ships))
	for i, given := range ships {
		copies[i] = given.Normalised()
		if err := copies[i].Validate(); err != nil {
			if len(ships) > 1 {
				err = fmt.Errorf("ship %d of %d: %w", i+1, len(ships), err)
			}
			return nil, err
		}
	}
	return copies, nil
}
