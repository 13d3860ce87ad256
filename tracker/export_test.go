package tracker

import (
	"math/rand/v2"

	"drydock/data/encounter"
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
