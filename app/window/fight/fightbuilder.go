package fight

import (
	"context"
	"slices"

	"drydock/app/view"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
	"drydock/data/encounter"
)

// fightBuilder is the dialog that proposes opponents.
type fightBuilder struct {
	t          *Tracker
	trying     *simulation
	players    encounter.Side
	difficulty view.Difficulty
	proposal   view.Proposal
}

func showFightBuilder(t *Tracker) {
	if len(t.seen.Cards) == 0 {
		t.AddShips()
		t.env.Notices.Tell("Add the players' ships first. The fight is built against them.")
		return
	}
	b := &fightBuilder{t: t, trying: newSimulation(t), players: t.seen.MannedSides()[0]}
	_, b.difficulty = view.Difficulties()
	t.dialogs.Open("Build me a fight", 680, b.build).OnLeave = b.trying.stop
	b.propose()
}

func (b *fightBuilder) propose() {
	seen, players, difficulty := b.t.seen, b.players, b.difficulty
	b.trying.start(func(ctx context.Context, how view.Simulation) (func(), error) {
		proposal, err := seen.ProposeFight(ctx, players, difficulty, how)
		return func() { b.proposal = proposal }, err
	})
}

func (b *fightBuilder) build() (object, []object) {
	levels, _ := view.Difficulties()
	sides := b.t.seen.MannedSides()
	choices := widgets.Column(widgets.Gap,
		widgets.Even(widgets.Tight+2, widgets.Scaled(120), each(levels, func(level view.Difficulty) object {
			return widgets.NewButton(level.Label, func() {
				b.difficulty = level
				b.propose()
			}).WithDetail(level.Detail).As(widgets.Outlined).ChosenIf(level == b.difficulty)
		})...),
		when(len(sides) > 1, func() object {
			return fightparts.Strip("For", widgets.Segments(slicesx.Map(sides, view.HolderLabel), slices.Index(sides, b.players), func(i int) {
				b.players = sides[i]
				b.propose()
			}))
		}))
	if status := b.trying.status("Trying opponents…"); status != nil {
		return widgets.Column(widgets.Wide, choices, status), nil
	}
	colour, add := fightparts.ColourOf(b.proposal.Side), b.proposal.Add
	opponents := each(b.proposal.Opponents, func(opponent view.Opponent) object {
		return widgets.Box{Fill: widgets.Ground, Stripe: colour}.Around(widgets.Gap+3, widgets.Gap-2, widgets.Column(0,
			widgets.Strong(opponent.Name).In(colour).Lines(1), widgets.Small(opponent.Design), widgets.Body(opponent.Numbers).Sized(12)))
	})
	body := widgets.Column(widgets.Wide, choices,
		when(!b.proposal.InBand, func() object {
			return widgets.Callout(widgets.Warn, "Nothing that was tried lands in that band. This is the nearest.")
		}),
		widgets.Section("Opponents", widgets.Even(widgets.Tight+2, widgets.Scaled(260), opponents...)), barChart("Who wins", b.proposal.Wins))
	return body, []object{
		widgets.NewButton("Try others", b.propose),
		widgets.NewButton(add.Label, func() { b.t.makeAndClose(add) }).As(widgets.Primary).EnabledIf(!add.Empty()),
	}
}
