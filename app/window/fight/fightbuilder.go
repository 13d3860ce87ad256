package fight

import (
	"context"
	"slices"

	"drydock/app/view"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

// fightBuilder is the dialog that proposes opponents.
type fightBuilder struct {
	*Tracker
	job        *job
	players    encounter.Side
	difficulty forecast.Difficulty
	proposal   forecast.Proposal
}

// mannedSides are the sides that have a combatant, any with a player character first.
func (t *Tracker) mannedSides() []encounter.Side {
	var sides []encounter.Side
	for _, withPlayers := range []bool{true, false} {
		for i := range t.e.Combatants {
			if c := &t.e.Combatants[i]; (len(c.Players()) > 0) == withPlayers && !slices.Contains(sides, c.Side) {
				sides = append(sides, c.Side)
			}
		}
	}
	return sides
}

func (t *Tracker) showFightBuilder() {
	if len(t.e.Combatants) == 0 {
		t.AddShips()
		t.desk.Notices.Tell("Add the players' ships first. The fight is built against them.")
		return
	}
	b := &fightBuilder{Tracker: t, job: newJob(), players: t.mannedSides()[0], difficulty: forecast.Even}
	b.job.running = true
	t.open("Build me a fight", 680, b.build).leave = func() { b.job.cancel() }
	b.propose()
}

func (b *fightBuilder) propose() {
	e, players, difficulty := b.e, b.players, b.difficulty
	b.start(b.job, func(ctx context.Context, settings forecast.Settings) (func(), error) {
		settings.Squadrons = true
		proposal, err := forecast.BuildFight(ctx, e, players, difficulty, settings)
		return func() { b.proposal = proposal }, err
	})
}

func (b *fightBuilder) build() (object, []object) {
	levels, sides := forecast.Difficulties(), b.mannedSides()
	choices := widgets.Column(widgets.Gap,
		widgets.Even(widgets.Tight+2, widgets.Scaled(120), each(levels, func(level forecast.Difficulty) object {
			low, high := level.Band()
			return widgets.NewButton(level.Label(), func() {
				b.difficulty = level
				b.propose()
			}).WithDetail(phrase.Fill("players win {low} to {high}", phrase.With{"low": phrase.Percent(low), "high": phrase.Percent(high)})).As(widgets.Outlined).ChosenIf(level == b.difficulty)
		})...),
		when(len(sides) > 1, func() object {
			return strip("For", widgets.Segments(labels.Of(sides, view.HolderLabel), slices.Index(sides, b.players), func(i int) {
				b.players = sides[i]
				b.propose()
			}))
		}))
	if status := b.status(b.job, "Trying opponents…"); status != nil {
		return widgets.Column(widgets.Wide, choices, status), nil
	}
	commands := b.proposal.Commands()
	after, _, err := tracker.Apply(b.e, commands...)
	if err != nil {
		return widgets.Column(widgets.Wide, choices, widgets.Callout(widgets.Warn, phrase.Sentence(err.Error()))), nil
	}
	colour := sideColour(after, b.proposal.Side)
	opponents := each(after.Combatants[len(b.e.Combatants):], func(c encounter.Combatant) object {
		return widgets.Box{Fill: widgets.Ground, Stripe: colour}.Around(widgets.Gap+3, widgets.Gap-2, widgets.Column(0,
			widgets.Strong(view.WithCount(c.Name, c.Count)).In(colour).Lines(1), widgets.Small(designLine(c.Ship)), widgets.Body(view.Numbers(&c)).Sized(12)))
	})
	body := widgets.Column(widgets.Wide, choices,
		when(!b.proposal.InBand, func() object {
			return widgets.Callout(widgets.Warn, "Nothing that was tried lands in that band. This is the nearest.")
		}),
		widgets.Section("Opponents", widgets.Even(widgets.Tight+2, widgets.Scaled(260), opponents...)), chancesChart(after, b.proposal.Result))
	return body, []object{
		widgets.NewButton("Try others", b.propose),
		widgets.NewButton("Add them", b.closing(commands...)).As(widgets.Primary).EnabledIf(len(commands) > 0),
	}
}

func designLine(s ship.Ship) string {
	line := joined(s.Tags)
	if s.Level != nil {
		line = about(phrase.Numbered("Level {n} {name}", *s.Level), line)
	}
	return line
}
