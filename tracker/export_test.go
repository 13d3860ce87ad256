package tracker

import (
	"math/rand/v2"

	"drydock/data/encounter"
	"drydock/tracker/internal/rules"
)

// PlayOutPlainly is PlayOut with nothing indexed or remembered.
func PlayOutPlainly(e *encounter.Encounter, random *rand.Rand, lastRound int) (*encounter.Encounter, error) {
	r := NewRehearsal(e)
	if err := r.rewind(); err != nil {
		return nil, err
	}
	r.t = draftOf(e.Clone())
	r.t.Quiet = true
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

// CountSteps adds to steps each that the rehearsal plays from here on.
func (r *Rehearsal) CountSteps(steps *int) error {
	if err := r.rewind(); err != nil {
		return err
	}
	r.t.Set = countingSet{r.t.Set, steps}
	return nil
}
