package designer

import (
	"context"
	"fmt"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/data/phrase"
	"drydock/data/store"
	"drydock/tracker/forecast"
)

// trialSeed is fixed, so that a figure moves only when the design does.
const trialSeed = 1

// seaTrial is the dialog in which a design duels the reference ships of its level.
type seaTrial struct {
	screen *Screen
	tried  store.ShipRecord
	dialog *kit.Dialog
}

func (s *Screen) showTrial() {
	t, options := &seaTrial{screen: s, tried: s.open}, s.options
	progress := kit.Slot(kit.Bar(10))
	t.dialog = kit.ShowDialog(s.canvas(), phrase.Fill("Sea trial: {ship}", phrase.With{"ship": s.open.Ship.Name}), 520,
		kit.Column(kit.Gap, kit.Body("Fighting duels, and trying out changes…"), progress),
		kit.NewButton("Cancel", func() { t.dialog.Close() }))
	t.dialog.OnClosed = s.desk.Background(func(ctx context.Context, onUI func(func())) {
		trial, err := forecast.SeaTrial(ctx, t.tried.Ship, options, forecast.Settings{Seed: trialSeed, Progress: func(done, total int) {
			onUI(func() {
				kit.Fill(progress, kit.Bar(10, kit.Share{Part: float64(done) / float64(total), Colour: kit.Accent}))
			})
		}})
		onUI(func() { t.show(trial, err) })
	})
}

func (t *seaTrial) show(trial forecast.Trial, err error) {
	if err != nil {
		t.dialog.Set(kit.Callout(kit.Bad, kit.Sentence(err.Error())))
		return
	}
	verdict := kit.Row(kit.Wide, kit.Title(phrase.Percent(trial.Overall)).Sized(34).In(kit.Accent).Lines(1), kit.Grow(kit.Column(0,
		kit.Strong("of its duels won"),
		kit.Small(phrase.Fill("Margin of error {margin}. Nobody flees, concedes or spends a fate point.",
			phrase.With{"margin": fmt.Sprintf("%.1f%%", 100*trial.Margin)})))))
	var bouts []fyne.CanvasObject
	for _, bout := range trial.Opponents {
		bouts = append(bouts, kit.Row(kit.Gap, kit.Width(kit.Scaled(90), kit.Body(bout.Name).Lines(1)),
			kit.Grow(kit.Bar(12, kit.Share{Part: bout.Wins, Colour: kit.Accent})),
			kit.Width(kit.Scaled(48), kit.Strong(phrase.Percent(bout.Wins)).Lines(1).Aligned(fyne.TextAlignTrailing))))
	}
	var advice, apply fyne.CanvasObject = kit.Body("No single legal change helps by more than luck could explain."), nil
	if best := trial.Best; best != nil {
		advice = kit.Box{Wash: kit.Good}.Around(kit.Gap+2, kit.Gap, kit.Column(0,
			kit.Strong(best.Label),
			kit.Body(phrase.Fill("It would then win {share}.", phrase.With{"share": phrase.Percent(best.Overall)})).Sized(13)))
		apply = kit.NewButton("Make this change", func() { t.apply(best) }).As(kit.Primary)
	}
	t.dialog.Set(kit.Column(kit.Wide, verdict, kit.Section("Against ships of its level", bouts...), kit.Section("What helps most", advice)), apply)
}

// apply names the revision that was tried, so that an edit made since is refused and not written over.
func (t *seaTrial) apply(change *forecast.Change) {
	t.dialog.Close()
	if s := t.screen; s.stored(s.desk.Store.SaveShip(change.Ship, t.tried.Revision, "")) {
		s.offerUndo(phrase.Fill("Changed: {change}.", phrase.With{"change": change.Label}))
	}
}
