package fight

import (
	"context"

	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/forms"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
)

// simulation plays fights off the UI thread for an open dialog, which shows its progress.
type simulation struct {
	env     *screens.Env
	dialogs *forms.Dialogs
	cancel  func()
	running bool
	err     error
	meter   *fyne.Container
}

// newSimulation counts as running from the start, so that its dialog opens with no result.
func newSimulation(t *Tracker) *simulation {
	return &simulation{env: t.env, dialogs: t.dialogs, cancel: func() {}, running: true, meter: widgets.Slot()}
}

func (s *simulation) stop() { s.cancel() }

// start replaces any work under way. What work returns is run on the UI thread, before the dialog is redrawn.
func (s *simulation) start(work func(context.Context, view.Simulation) (keep func(), err error)) {
	s.cancel()
	s.running, s.err = true, nil
	widgets.Fill(s.meter, widgets.Bar(10))
	s.dialogs.Redraw()
	seed := s.env.Random.Uint64()
	s.cancel = s.env.Background(func(ctx context.Context, onUI func(func())) {
		keep, err := work(ctx, view.Simulation{Seed: seed, Progress: func(done, total int) {
			onUI(func() {
				widgets.Fill(s.meter, widgets.Bar(10, widgets.Share{Part: float64(done) / float64(total), Colour: widgets.Accent}))
			})
		}})
		onUI(func() {
			if s.running, s.err = false, err; err == nil {
				keep()
			}
			s.dialogs.Redraw()
		})
	})
}

// status is the progress or the failure, and nil once there is a result.
func (s *simulation) status(doing string) object {
	switch {
	case s.running:
		return widgets.Row(widgets.Wide, widgets.Grow(widgets.Column(widgets.Gap, widgets.Body(doing).In(widgets.Muted), s.meter)), widgets.NewButton("Cancel", s.dialogs.Close))
	case s.err != nil:
		return widgets.Callout(widgets.Warn, phrase.Sentence(s.err.Error()))
	}
	return nil
}
