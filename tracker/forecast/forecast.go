// Package forecast plays an encounter many times over by the tracker's own rules, to tell how it is likely to go.
package forecast

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"drydock/data/encounter"
)

const (
	defaultRuns = 10_000
	maxRuns     = 10_000_000
	// maxRounds is how long a fight may last before it counts as undecided.
	maxRounds = 50
)

// Settings say how hard to look, and with which dice.
type Settings struct {
	// Runs is the number of fights behind a figure: 10,000 where it is 0.
	Runs int
	// Seed gives the same answer every time, on any number of cores.
	Seed uint64
	// Progress, unless nil, is called a hundred times at most, one call at a time, from any goroutine.
	Progress func(done, total int)
}

func (s Settings) runs() (int, error) {
	switch {
	case s.Runs < 0 || s.Runs > maxRuns:
		return 0, fmt.Errorf("a forecast plays 1 to %d fights, not %d", maxRuns, s.Runs)
	case s.Runs == 0:
		return defaultRuns, nil
	}
	return s.Runs, nil
}

// Result is how the fights went. Every share runs from 0 to 1.
type Result struct {
	Runs int
	// Sides has every side with a combatant, in the encounter's order.
	Sides []SideResult
	// Undecided is the share that nobody had won after 50 rounds.
	Undecided    float64
	MedianRounds int
	// Rounds[i] is the share that lasted i+1 rounds, counted from where the encounter stands.
	Rounds []float64
	Risks  []Risk
}

// SideResult is the share of fights in which a side was the last able to act.
type SideResult struct {
	Side encounter.Side
	Wins float64
}

// Risk is the share of fights at whose end a combatant had been taken out, and could no longer act.
type Risk struct {
	Who  encounter.ID
	Name string
	Side encounter.Side
	Out  float64
}

// Margin is how far the true chance may be from a measured share, at 95% confidence.
func (r Result) Margin(share float64) float64 { return margin(share, r.Runs) }

// margin reaches the farther end of Wilson's interval, which unlike the usual one does not vanish at 0 and 1.
func margin(share float64, runs int) float64 {
	if runs <= 0 {
		return 1
	}
	const z = 1.96
	n := float64(runs)
	centre := (share*n + z*z/2) / (n + z*z)
	half := z * math.Sqrt(share*(1-share)*n+z*z/4) / (n + z*z)
	return math.Abs(centre-share) + half
}

func (r Result) wins(side encounter.Side) float64 {
	for _, result := range r.Sides {
		if result.Side == side {
			return result.Wins
		}
	}
	return 0
}

var errEnded = errors.New("the encounter has ended: there is nothing to forecast")

// Run plays the encounter from where it stands, on all cores. It does not change e.
func Run(ctx context.Context, e *encounter.Encounter, settings Settings) (Result, error) {
	runs, err := settings.runs()
	switch {
	case err != nil:
		return Result{}, err
	case e.Ending != nil:
		return Result{}, errEnded
	case len(sidesOf(e)) < 2:
		return Result{}, errors.New("a forecast needs combatants on at least two sides")
	}
	return playOne(ctx, e, runs, settings.Seed, &meter{total: runs, report: settings.Progress})
}

// sidesOf lists the sides that have a combatant.
func sidesOf(e *encounter.Encounter) []encounter.Side {
	return slices.DeleteFunc(slices.Clone(e.Sides), func(side encounter.Side) bool {
		return !slices.ContainsFunc(e.Combatants, func(c encounter.Combatant) bool { return c.Side == side })
	})
}
