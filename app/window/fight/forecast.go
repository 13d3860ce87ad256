package fight

import (
	"context"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/fightparts"
)

func showForecast(t *Tracker) {
	var result view.Forecast
	var options view.ForecastOptions
	playing, from, hasReserves := newSimulation(t), 0, false
	run := func() {
		seen, asked := t.seen, options
		hasReserves, result = seen.HasUnscheduledReserves(asked), view.Forecast{}
		playing.start(func(ctx context.Context, how view.Simulation) (func(), error) {
			got, err := seen.Forecast(ctx, asked, how)
			return func() { result = got }, err
		})
	}
	t.dialogs.Open("Forecast", 680, func() (object, []object) {
		fromChoice := widgets.Segments([]string{"From where it stands", "From the start"}, from, func(i int) {
			from, options.FromStart = i, i == 1
			run()
		})
		body := playing.status("Playing it out, thousands of times…")
		if body == nil {
			body = widgets.Column(widgets.Wide, barChart("Who wins", result.Wins), lengthChart(result), barChart("Risk of being taken out", result.Risks), widgets.Small(result.Note))
		}
		reserves := when(hasReserves, func() object {
			return widgets.Row(widgets.Gap, widgets.Toggle("Count reserves in", options.CountReserves, func(on bool) {
				options.CountReserves = on
				run()
			}), widgets.Grow(widgets.Body(result.Reserves).Sized(13).In(widgets.Warn)))
		})
		return widgets.Column(widgets.Wide, fromChoice, reserves, body), []object{widgets.NewButton("Build me a fight", t.showing(view.FightBuilder))}
	}).OnLeave = playing.stop
	run()
}

func barChart(heading string, bars []view.Likelihood) object {
	return widgets.Section(heading, each(bars, func(bar view.Likelihood) object {
		colour := fightparts.ColourOf(bar.Side)
		if bar.Side == view.NoSide {
			colour = widgets.Muted
		}
		return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(150), widgets.Strong(bar.Label).Sized(13).In(colour).Lines(1)),
			widgets.Grow(widgets.Bar(14, widgets.Share{Part: bar.Share, Colour: colour})),
			widgets.Width(widgets.Scaled(92), widgets.Body(bar.Figure).Sized(13).Aligned(fyne.TextAlignTrailing).Lines(1)))
	})...)
}

func lengthChart(result view.Forecast) object {
	shares := result.Lengths
	if len(shares) == 0 || slices.Max(shares) == 0 {
		return nil
	}
	heights := make([]float64, len(shares))
	for i, share := range shares {
		heights[i] = share / slices.Max(shares)
	}
	const mostLabels = 16
	axis := widgets.Row(0, widgets.Grow(widgets.Small("1")), widgets.Small(strconv.Itoa(len(shares))))
	if len(shares) <= mostLabels {
		axis = widgets.Even(0, 1)
		for i := range shares {
			axis.Objects = append(axis.Objects, widgets.Small(strconv.Itoa(i+1)).Aligned(fyne.TextAlignCenter).Lines(1))
		}
	}
	return widgets.Section(result.LengthHeading, widgets.Columns(56, widgets.Accent, heights), axis)
}
