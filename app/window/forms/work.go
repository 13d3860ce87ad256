package forms

import (
	"context"

	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/widgets"
)

// work is the slow part of an open form, which runs off the UI thread.
type work struct {
	key      string
	progress view.Progress
	cancel   func()
	// meter fills without a redraw of the dialog, which would take its buttons from under a finger.
	meter *fyne.Container
}

// followWork starts what the form asks for, in place of anything else, and completes the form with what there is so far.
func (d *formDialog) followWork() {
	asked := d.described.Work
	if asked == nil || (d.work != nil && d.work.key != asked.Key) {
		d.stopWork()
	}
	if asked == nil {
		return
	}
	if d.work == nil {
		d.startWork(asked)
	}
	d.described.Show(d.work.progress)
}

func (d *formDialog) startWork(asked *view.Work) {
	w, seed := &work{key: asked.Key, meter: widgets.Slot()}, d.host.Seed()
	widgets.Fill(w.meter, widgets.Bar(10))
	w.cancel = d.host.Background(func(ctx context.Context, onUI func(func())) {
		findings, err := asked.Run(ctx, view.Simulation{Seed: seed, Progress: func(done, total int) {
			onUI(func() {
				widgets.Fill(w.meter, widgets.Bar(10, widgets.Share{Part: float64(done) / float64(total), Colour: widgets.Accent}))
			})
		}})
		onUI(func() {
			if w.progress = (view.Progress{Findings: findings, Err: err}); d.work == w {
				d.dialogs.Redraw()
			}
		})
	})
	d.work = w
}

func (d *formDialog) stopWork() {
	if d.work != nil {
		d.work.cancel()
		d.work = nil
	}
}
