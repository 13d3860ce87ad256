package editor

import (
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/window/editor/editing"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/builder/edit"
	"drydock/builder/shipyard"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// summaryPanel says what the open ship costs, and what it comes to in play.
type summaryPanel struct {
	screen *Ships
}

// build is the pane that says what the design comes to. The meter, if it is given, stays in view above the rest.
func (p *summaryPanel) build(f *shipForm, meter fyne.CanvasObject) fyne.CanvasObject {
	trial := widgets.NewButton("Sea trial", p.showTrial).WithIcon(widgets.ChartIcon)
	inPlay := widgets.Section("In play", editing.Each(f, 2, func() []edit.Figure { return edit.InPlay(f.Value()) }, figureRow))
	return widgets.Panel(meter, widgets.Grow(widgets.NewScroll(widgets.Column(widgets.Wide,
		p.remarks(f), inPlay, callouts(f, widgets.Muted, func() []string { return p.screen.report.Advice }), p.tracks(f), p.bill(f)))), trial)
}

func (p *summaryPanel) meter(f *shipForm) fyne.CanvasObject {
	type reading struct {
		spent, budget, grant            int
		priced, houseRule, legal, draft bool
	}
	return editing.Part(f, func() reading {
		report := &p.screen.report
		return reading{report.Spent, report.Budget, report.Grant, report.Priced, report.HouseRule, report.Legal(), report.Draft}
	}, func(_ *shipForm, r reading) fyne.CanvasObject {
		verdict := widgets.Badge(widgets.Good, "Legal")
		if r.draft {
			verdict = widgets.Badge(widgets.Muted, "Draft")
		} else if !r.legal {
			verdict = widgets.Badge(widgets.Bad, "Illegal")
		}
		if !r.priced {
			return widgets.Row(widgets.Gap, widgets.Grow(widgets.Column(0, widgets.Title("Free entry").Lines(1), widgets.Small("No level, so no budget"))), verdict)
		}
		whole := float64(max(r.spent, r.budget, 1))
		bar := widgets.Bar(10, widgets.Share{Part: float64(max(min(r.spent, r.budget), 0)) / whole, Colour: widgets.Accent},
			widgets.Share{Part: float64(max(r.spent-r.budget, 0)) / whole, Colour: widgets.Bad})
		var note fyne.CanvasObject
		if r.grant != 0 {
			note = widgets.Small(phrase.Fill("With {points} granted by the GM", phrase.With{"points": fate.Signed(r.grant)}))
		} else if r.houseRule {
			note = widgets.Small("Point-buy is a house rule here")
		}
		points := widgets.Title(phrase.Fill(phrase.Numbered("{spent} of {n} points", r.budget), phrase.With{"spent": strconv.Itoa(r.spent)})).Lines(1)
		return widgets.Column(widgets.Tight+2, widgets.Row(widgets.Gap, widgets.Grow(points), verdict), bar, note)
	})
}

func (p *summaryPanel) remarks(f *shipForm) fyne.CanvasObject {
	s := p.screen
	next := f.When(func() bool { return s.report.Draft }, func(f *shipForm) fyne.CanvasObject {
		return f.Callout(widgets.Accent, func() string { return builder.NextStep(s.Open.Value) })
	})
	problems := callouts(f, widgets.Bad, func() []string {
		if s.report.Draft {
			return nil
		}
		return slicesx.Map(s.report.Problems, func(problem string) string { return phrase.Fill("Problem: {problem}", phrase.With{"problem": problem}) })
	})
	spend := f.When(func() bool { return s.report.Spent < s.report.Budget }, func(*shipForm) fyne.CanvasObject {
		return widgets.NewButton("Spend the remaining points", p.spendTheRest).As(widgets.Chosen)
	})
	return widgets.Column(widgets.Tight, next, problems, p.grantOffer(f), spend)
}

func figureRow(f *shipForm, line func() edit.Figure) fyne.CanvasObject {
	result := widgets.Strong("").Lines(1)
	f.Follow(func() {
		colour := widgets.Ink
		if line().Unusable {
			colour = widgets.Muted
		}
		result.Set(line().Result, colour)
	})
	return widgets.Column(0, widgets.Row(widgets.Gap, widgets.Grow(f.Label(widgets.Body("").Lines(2), func() string { return line().Name })), result),
		f.Label(widgets.Small("").Lines(3), func() string { return line().Working }))
}

func callouts(f *shipForm, colour widgets.Colour, list func() []string) fyne.CanvasObject {
	return editing.Each(f, widgets.Tight, list, func(f *shipForm, says func() string) fyne.CanvasObject { return f.Callout(colour, says) })
}

func (p *summaryPanel) tracks(f *shipForm) fyne.CanvasObject {
	type length struct {
		key   fate.TrackKey
		name  string
		added int
		house bool
		mode  fate.StressMode
		boxes int
	}
	tracks := editing.Each(f, 2, func() (all []length) {
		for _, track := range f.Value().Tracks(p.screen.Options) {
			all = append(all, length{track.Key, track.Name, track.Added, f.Value().House != nil, track.Mode, len(track.Marked)})
		}
		return all
	}, func(f *shipForm, track func() length) fyne.CanvasObject {
		return editing.Part(f, track, func(_ *shipForm, l length) fyne.CanvasObject {
			shown, width := fate.Track{Key: l.key, Name: l.name, Added: l.added, Mode: l.mode, Marked: make([]bool, l.boxes)}, float32(44)
			if l.house {
				width = 112
			}
			return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(width), widgets.Body(shown.Label()).Lines(3)), widgets.Grow(widgets.StressBoxes("Track", shown, 22, nil)))
		})
	})
	return widgets.Section("Stress", tracks, f.Label(widgets.Small(""), func() string { return edit.SlotSummary(f.Value()) }), callouts(f, widgets.Warn, func() []string { return edit.CarriedDamage(f.Value()) }))
}

func (p *summaryPanel) bill(f *shipForm) fyne.CanvasObject {
	report := &p.screen.report
	return f.When(func() bool { return len(report.Bill) > 0 }, func(f *shipForm) fyne.CanvasObject {
		return widgets.Section("Cost", editing.Each(f, 1, func() []builder.Purchase { return report.Bill }, func(f *shipForm, line func() builder.Purchase) fyne.CanvasObject {
			return widgets.Row(widgets.Gap, widgets.Grow(f.Label(widgets.Body("").Sized(13).Lines(1), func() string { return line().Label })),
				f.Label(widgets.Strong("").Sized(13), func() string { return strconv.Itoa(line().Points) }))
		}))
	})
}

// grantOffer lets the GM cover what is overspent with one tap.
func (p *summaryPanel) grantOffer(f *shipForm) fyne.CanvasObject {
	s := p.screen
	over := func() int { return s.report.Spent - s.report.Budget }
	return f.When(func() bool { return over() > 0 && f.Value().Grant+over() <= ship.MaxNumber }, func(f *shipForm) fyne.CanvasObject {
		button := widgets.NewButton("", f.Edits(func(s *ship.Ship) { s.Grant += over() })).Named("Grant what is missing")
		f.Follow(func() {
			button.Set(phrase.Counted(over(), "The GM grants {n} point", "The GM grants {n} points"), widgets.Outlined)
		})
		return button
	})
}

func (p *summaryPanel) spendTheRest() {
	s := p.screen
	draft := s.Open.Value.Clone()
	spent, err := shipyard.Spend(draft, s.Env.Random)
	if !s.Failed(err) && s.Edit(func(design *ship.Ship) { *design = spent }) {
		s.OfferUndo(phrase.Fill("Bought: {purchases}.", phrase.With{"purchases": phrase.List(edit.Purchases(&draft, &spent))}))
	}
}
