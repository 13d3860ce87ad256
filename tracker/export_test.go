package tracker

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// PlayOutPlainly is PlayOut with nothing indexed or remembered.
func PlayOutPlainly(e *encounter.Encounter, random *rand.Rand, lastRound int) (*encounter.Encounter, error) {
	r := NewSimulator(e)
	if err := r.rewind(); err != nil {
		return nil, err
	}
	r.t = editOf(e.Clone())
	r.t.Quiet, r.t.Set = true, unwatchedSetOf(e)
	return r.playOn(random, lastRound)
}

// countingSet counts steps, each of which begins by asking who is up.
type countingSet struct {
	rules.Set
	steps *int
}

func (s countingSet) Up(e *encounter.Encounter) encounter.Actor {
	*s.steps++
	return s.Set.Up(e)
}

// CountSteps adds to steps each that the simulator plays from here on.
func (r *Simulator) CountSteps(steps *int) error {
	if err := r.rewind(); err != nil {
		return err
	}
	r.t.Set = countingSet{r.t.Set, steps}
	return nil
}

// PlayOut returns a copy of the encounter, played by everybody's orders until one side is left or lastRound is over.
// It waits for reserves that have a round. It uses the same commands as the window, but keeps no log, and spends no fate point.
func PlayOut(e *encounter.Encounter, random *rand.Rand, lastRound int) (*encounter.Encounter, error) {
	end, err := NewSimulator(e).Play(random, lastRound)
	if err != nil {
		return nil, err
	}
	end = end.Clone()
	slices.SortFunc(end.Aspects, func(a, b encounter.Aspect) int { return cmp.Compare(a.ID, b.ID) })
	return end, nil
}

// RulesOf is the rules of an action under a rule set.
var RulesOf = rulesOf
