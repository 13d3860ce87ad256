package view

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

// Simulation is how the fights behind a forecast are played. Progress hears of them, on any goroutine.
type Simulation struct {
	Seed     uint64
	Progress func(done, total int)
}

// Likelihood is one bar of a forecast's chart. Figure has its margin.
type Likelihood struct {
	Label, Figure string
	Side          Side
	Share         float64
}

// Forecast is how a fight is likely to go.
type Forecast struct {
	Wins, Risks []Likelihood
	// Lengths has the share of the fights that ended in each round.
	Lengths       []float64
	LengthHeading string
	// Reserves says what became of those with no round to arrive in, and Note how the figures were made.
	Reserves, Note string
}

// ForecastOptions are the GM's choices for a forecast.
type ForecastOptions struct{ FromStart, CountReserves bool }

func (v *View) forecastFrom(options ForecastOptions) *encounter.Encounter {
	if options.FromStart {
		return tracker.Restarted(v.Whole)
	}
	return v.Whole
}

// HasUnscheduledReserves reports whether CountReserves would make a difference.
func (v *View) HasUnscheduledReserves(options ForecastOptions) bool {
	return len(forecast.UnscheduledReserves(v.forecastFrom(options))) > 0
}

// Forecast plays the GM's encounter out thousands of times.
func (v *View) Forecast(ctx context.Context, options ForecastOptions, how Simulation) (Forecast, error) {
	e := v.forecastFrom(options)
	result, err := forecast.Run(ctx, e, forecast.Settings{Seed: how.Seed, Progress: how.Progress, AllReserves: options.CountReserves})
	if err != nil {
		return Forecast{}, err
	}
	shown := Forecast{
		Wins: winsOf(v.Whole, result), Lengths: usualLengths(result.Rounds),
		LengthHeading: phrase.Numbered("Length in exchanges: half are over within {n}", result.MedianRounds),
		Note: phrase.Fill("From {n} fights with simple tactics, by each ship's stance. Nobody spends a fate point. Margins are at 95% confidence.",
			phrase.With{"n": strconv.Itoa(result.Runs)}),
	}
	if len(v.Phases) > 0 {
		shown.LengthHeading = phrase.Numbered("Length in rounds: half are over within {n}", result.MedianRounds)
	}
	if reserves := forecast.UnscheduledReserves(e); len(reserves) > 0 {
		shown.Reserves = cmp.Or(result.LeftOutNote(), about("Counted as arriving now: {name}.", phrase.List(reserves)))
	}
	for _, risk := range result.Risks {
		shown.Risks = append(shown.Risks, likelihood(result, risk.Name, SideOf(v.Whole, risk.Side), risk.Out))
	}
	return shown, nil
}

func likelihood(result forecast.Result, label string, side Side, share float64) Likelihood {
	return Likelihood{label, fmt.Sprintf("%s ± %.1f", phrase.Percent(share), math.Ceil(1000*result.Margin(share))/10), side, share}
}

func winsOf(e *encounter.Encounter, result forecast.Result) (wins []Likelihood) {
	for _, side := range result.Sides {
		wins = append(wins, likelihood(result, string(side.Side), SideOf(e, side.Side), side.Wins))
	}
	if result.Undecided > 0 {
		wins = append(wins, likelihood(result, "Undecided", NoSide, result.Undecided))
	}
	return wins
}

// usualLengths drops the last hundredth of the fights, which would stretch the chart until the rest could not be read.
func usualLengths(shares []float64) []float64 {
	covered := 0.0
	for i, share := range shares {
		if covered += share; covered >= 0.99 {
			return shares[:i+1]
		}
	}
	return shares
}

// Difficulty is how hard a built fight should be.
type Difficulty struct {
	Label, Detail string

	level forecast.Difficulty
}

// Difficulties lists them, with the one to begin at.
func Difficulties() (all []Difficulty, usual Difficulty) {
	for _, level := range forecast.Difficulties() {
		low, high := level.Band()
		one := Difficulty{level.Label(), phrase.Fill("players win {low} to {high}", phrase.With{"low": phrase.Percent(low), "high": phrase.Percent(high)}), level}
		if all = append(all, one); level == forecast.Even {
			usual = one
		}
	}
	return all, usual
}

// MannedSides are, for the GM, the sides that have a combatant, any with a player character first.
func (v *View) MannedSides() (sides []encounter.Side) {
	for _, withPlayers := range []bool{true, false} {
		for i := range v.Whole.Combatants {
			if c := &v.Whole.Combatants[i]; (len(c.Players()) > 0) == withPlayers && !slices.Contains(sides, c.Side) {
				sides = append(sides, c.Side)
			}
		}
	}
	return sides
}

// Proposal is opponents for the players, and the move that adds them.
type Proposal struct {
	Opponents []Opponent
	Side      Side
	Wins      []Likelihood
	// InBand is false where nothing that was tried is of the difficulty that was asked for.
	InBand bool
	Add    Move
}

// Opponent is a ship or a squadron in a proposal.
type Opponent struct{ Name, Design, Numbers string }

// ProposeFight tries opponents for a side until they are of a difficulty.
func (v *View) ProposeFight(ctx context.Context, players encounter.Side, difficulty Difficulty, how Simulation) (Proposal, error) {
	built, err := forecast.BuildFight(ctx, v.Whole, players, difficulty.level, forecast.Settings{Seed: how.Seed, Progress: how.Progress, Squadrons: true})
	if err != nil {
		return Proposal{}, err
	}
	add := Move{Label: "Add them", Commands: built.Commands()}
	after, _, err := tracker.Apply(v.Whole, add.Commands...)
	if err != nil {
		return Proposal{}, err
	}
	proposal := Proposal{Side: SideOf(after, built.Side), Wins: winsOf(after, built.Result), InBand: built.InBand, Add: add}
	for i := len(v.Whole.Combatants); i < len(after.Combatants); i++ {
		c := &after.Combatants[i]
		design := strings.Join(c.Ship.Tags, ", ")
		if c.Ship.Level != nil {
			design = about(phrase.Numbered("Level {n} {name}", *c.Ship.Level), design)
		}
		proposal.Opponents = append(proposal.Opponents, Opponent{WithCount(c.Name, c.Count), design, Numbers(c)})
	}
	return proposal, nil
}
