package fight

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/tracker"
	"drydock/tracker/forecast"
)

// job is work that runs off the UI thread for an open dialog, which shows its progress.
type job struct {
	cancel  func()
	running bool
	err     error
	meter   *fyne.Container
}

func newJob() *job { return &job{cancel: func() {}, meter: widgets.Slot()} }

// start replaces any work under way. What work returns is run on the UI thread, before the dialog is redrawn.
func (t *Tracker) start(j *job, work func(context.Context, forecast.Settings) (keep func(), err error)) {
	j.cancel()
	j.running, j.err = true, nil
	widgets.Fill(j.meter, widgets.Bar(10))
	t.redrawDialog()
	seed := t.desk.Random.Uint64()
	j.cancel = t.desk.Background(func(ctx context.Context, onUI func(func())) {
		keep, err := work(ctx, forecast.Settings{Seed: seed, Progress: func(done, total int) {
			onUI(func() {
				widgets.Fill(j.meter, widgets.Bar(10, widgets.Share{Part: float64(done) / float64(total), Colour: widgets.Accent}))
			})
		}})
		onUI(func() {
			if j.running, j.err = false, err; err == nil {
				keep()
			}
			t.redrawDialog()
		})
	})
}

// status is the progress or the failure, and nil once there is a result.
func (t *Tracker) status(j *job, doing string) object {
	switch {
	case j.running:
		return widgets.Row(widgets.Wide, widgets.Grow(widgets.Column(widgets.Gap, widgets.Body(doing).In(widgets.Muted), j.meter)), widgets.NewButton("Cancel", t.closeDialog))
	case j.err != nil:
		return widgets.Callout(widgets.Warn, phrase.Sentence(j.err.Error()))
	}
	return nil
}

func (t *Tracker) showForecast() {
	var result forecast.Result
	var reserves []string
	j, fromStart, allReserves := newJob(), 0, false
	run := func() {
		e, counted := t.e, allReserves
		if fromStart == 1 {
			e = tracker.Afresh(t.e)
		}
		reserves = forecast.UnscheduledReserves(e)
		t.start(j, func(ctx context.Context, settings forecast.Settings) (func(), error) {
			settings.AllReserves = counted
			got, err := forecast.Run(ctx, e, settings)
			return func() { result = got }, err
		})
	}
	j.running = true
	t.open("Forecast", 680, func() (object, []object) {
		from := widgets.Segments([]string{"From where it stands", "From the start"}, fromStart, func(i int) {
			fromStart = i
			run()
		})
		body := t.status(j, "Playing it out, thousands of times…")
		if body == nil {
			body = widgets.Column(widgets.Wide, chancesChart(t.e, result), lengthChart(result, len(t.seen.Phases) > 0), t.riskChart(result),
				widgets.Small(phrase.Fill("From {n} fights with simple tactics, by each ship's stance. Nobody spends a fate point. Margins are at 95% confidence.",
					phrase.With{"n": fmt.Sprint(result.Runs)})))
		}
		var reserveChoice object
		if len(reserves) > 0 {
			note := cmp.Or(result.LeftOutNote(), phrase.Fill("Counted as arriving now: {names}.", phrase.With{"names": phrase.List(reserves)}))
			if j.running {
				note = ""
			}
			reserveChoice = widgets.Row(widgets.Gap, widgets.Toggle("Count reserves in", allReserves, func(on bool) {
				allReserves = on
				run()
			}), widgets.Grow(widgets.Body(note).Sized(13).In(widgets.Warn)))
		}
		return widgets.Column(widgets.Wide, from, reserveChoice, body), []object{widgets.NewButton("Build me a fight", t.showFightBuilder)}
	}).leave = func() { j.cancel() }
	run()
}

func withMargin(result forecast.Result, share float64) string {
	return fmt.Sprintf("%s ± %.1f", phrase.Percent(share), math.Ceil(1000*result.Margin(share))/10)
}

func chartRow(label string, colour widgets.Colour, share float64, figure string) object {
	return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(150), widgets.Strong(label).Sized(13).In(colour).Lines(1)),
		widgets.Grow(widgets.Bar(14, widgets.Share{Part: share, Colour: colour})),
		widgets.Width(widgets.Scaled(92), widgets.Body(figure).Sized(13).Aligned(fyne.TextAlignTrailing).Lines(1)))
}

func chancesChart(e *encounter.Encounter, result forecast.Result) object {
	rows := each(result.Sides, func(side forecast.SideResult) object {
		return chartRow(string(side.Side), sideColour(e, side.Side), side.Wins, withMargin(result, side.Wins))
	})
	if result.Undecided > 0 {
		rows = append(rows, chartRow("Undecided", widgets.Muted, result.Undecided, withMargin(result, result.Undecided)))
	}
	return widgets.Section("Who wins", rows...)
}

func lengthChart(result forecast.Result, inPhases bool) object {
	// The last hundredth of the fights would stretch the chart until the rest could not be read.
	shares, covered := result.Rounds, 0.0
	for i, share := range shares {
		if covered += share; covered >= 0.99 {
			shares = shares[:i+1]
			break
		}
	}
	if len(shares) == 0 || slices.Max(shares) == 0 {
		return nil
	}
	heights := make([]float64, len(shares))
	for i, share := range shares {
		heights[i] = share / slices.Max(shares)
	}
	const mostLabels = 16
	axis := widgets.Row(0, widgets.Grow(widgets.Small("1")), widgets.Small(fmt.Sprint(len(shares))))
	if len(shares) <= mostLabels {
		axis = widgets.Even(0, 1)
		for i := range shares {
			axis.Objects = append(axis.Objects, widgets.Small(fmt.Sprint(i+1)).Aligned(fyne.TextAlignCenter).Lines(1))
		}
	}
	heading := "Length in exchanges: half are over within {n}"
	if inPhases {
		heading = "Length in rounds: half are over within {n}"
	}
	return widgets.Section(phrase.Numbered(heading, result.MedianRounds), widgets.Columns(56, widgets.Accent, heights), axis)
}

func (t *Tracker) riskChart(result forecast.Result) object {
	return widgets.Section("Risk of being taken out", each(result.Risks, func(risk forecast.Risk) object {
		return chartRow(risk.Name, sideColour(t.e, risk.Side), risk.Out, withMargin(result, risk.Out))
	})...)
}
