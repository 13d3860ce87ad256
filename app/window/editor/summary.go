package editor

import (
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
)

// summary is the pane that says what the design comes to. The meter, if it is given, stays in view above the rest.
func (f *form) summary(meter fyne.CanvasObject) fyne.CanvasObject {
	trial := widgets.NewButton("Sea trial", f.screen.showTrial).WithIcon(widgets.ChartIcon)
	return widgets.Panel(meter, widgets.Grow(widgets.NewScroll(widgets.Column(widgets.Wide,
		f.remarks(), f.inPlay(), f.callouts(widgets.Muted, func() []string { return f.screen.report.Advice }), f.tracks(), f.bill()))), trial)
}

func (f *form) meter() fyne.CanvasObject {
	type reading struct {
		spent, budget, grant            int
		priced, houseRule, legal, draft bool
	}
	return part(f, func() reading {
		report := &f.screen.report
		return reading{report.Spent, report.Budget, report.Grant, report.Priced, report.HouseRule, report.Legal(), report.Draft}
	}, func(_ *form, r reading) fyne.CanvasObject {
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
		points := widgets.Title(phrase.Fill(numbered("{spent} of {n} points", r.budget), phrase.With{"spent": strconv.Itoa(r.spent)})).Lines(1)
		return widgets.Column(widgets.Tight+2, widgets.Row(widgets.Gap, widgets.Grow(points), verdict), bar, note)
	})
}

func (f *form) remarks() fyne.CanvasObject {
	s := f.screen
	next := f.when(func() bool { return s.report.Draft }, func(f *form) fyne.CanvasObject {
		return f.callout(widgets.Accent, func() string { return builder.NextStep(s.open.Value) })
	})
	problems := f.callouts(widgets.Bad, func() []string {
		if s.report.Draft {
			return nil
		}
		return slicesx.Map(s.report.Problems, func(problem string) string { return phrase.Fill("Problem: {problem}", phrase.With{"problem": problem}) })
	})
	spend := f.when(func() bool { return s.report.Spent < s.report.Budget }, func(*form) fyne.CanvasObject {
		return widgets.NewButton("Spend the remaining points", s.spendTheRest).As(widgets.Chosen)
	})
	return widgets.Column(widgets.Tight, next, problems, f.grantOffer(), spend)
}

// figure is a line of the summary: a name over its working, and what it comes to.
type figure struct {
	name, working, result string
	colour                widgets.Colour
}

func (f *form) figure(line func() figure) fyne.CanvasObject {
	result := widgets.Strong("").Lines(1)
	f.follow(func() { result.Set(line().result, line().colour) })
	return widgets.Column(0, widgets.Row(widgets.Gap, widgets.Grow(f.label(widgets.Body("").Lines(2), func() string { return line().name })), result),
		f.label(widgets.Small("").Lines(3), func() string { return line().working }))
}

func (f *form) callouts(colour widgets.Colour, list func() []string) fyne.CanvasObject {
	return each(f, widgets.Tight, list, func(f *form, says func() string) fyne.CanvasObject { return f.callout(colour, says) })
}

func (f *form) inPlay() fyne.CanvasObject {
	return widgets.Section("In play", each(f, 2, func() (lines []figure) {
		s := f.ship()
		for _, value := range builder.InPlay(s) {
			if !value.Usable() {
				lines = append(lines, figure{value.Label, "", phrase.Fill("Unusable: {reason}", phrase.With{"reason": value.Unusable}), widgets.Muted})
				continue
			}
			line := figure{value.Label, "", fate.Rung(value.Bonus.Total()), widgets.Ink}
			if len(value.Bonus) > 1 || value.Bonus.Total() != value.Bought {
				line.working = value.Bonus.String()
			}
			lines = append(lines, line)
			for _, special := range value.Specials {
				name := phrase.Fill("{rating} to {action}", phrase.With{"rating": value.Label, "action": special.To.Label()})
				lines = append(lines, figure{name, special.Bonus.String(), fate.Rung(special.Bonus.Total()), widgets.Ink})
			}
			if value.Harder != 0 {
				name := phrase.Fill("Size of a hit from {weapon}", phrase.With{"weapon": value.Label})
				lines = append(lines, figure{name, "", fate.Signed(value.Harder), widgets.Ink})
			}
			if value.Stunt != 0 {
				name := phrase.Fill("{rating} on defence", phrase.With{"rating": value.Label})
				lines = append(lines, figure{name, "", fate.Rung(value.OnDefence().Total()), widgets.Ink})
			}
		}
		for _, track := range f.rules().TrackKeys() {
			if armour := builder.ArmourInPlay(s, track); armour != 0 {
				name := phrase.Fill("Armour on {track}", phrase.With{"track": f.rules().TrackLabel(track)})
				lines = append(lines, figure{name, "", strconv.Itoa(armour), widgets.Ink})
			}
		}
		for i := 0; i < len(s.Crew) && f.rules().CrewRollSkills; i++ {
			if rolls := rollsAboard(s, i+1); rolls != "" {
				lines = append(lines, figure{phrase.Fill("{member} rolls", phrase.With{"member": s.Crew[i].Label()}), rolls, "", widgets.Ink})
			}
		}
		return lines
	}, (*form).figure))
}

func (f *form) tracks() fyne.CanvasObject {
	type length struct {
		key   fate.TrackKey
		name  string
		added int
		house bool
		mode  fate.StressMode
		boxes int
	}
	tracks := each(f, 2, func() (all []length) {
		for _, track := range f.ship().Tracks(f.screen.options) {
			all = append(all, length{track.Key, track.Name, track.Added, f.ship().House != nil, track.Mode, len(track.Marked)})
		}
		return all
	}, func(f *form, track func() length) fyne.CanvasObject {
		return part(f, track, func(_ *form, l length) fyne.CanvasObject {
			shown, width := fate.Track{Key: l.key, Name: l.name, Added: l.added, Mode: l.mode, Marked: make([]bool, l.boxes)}, float32(44)
			if l.house {
				width = 112
			}
			return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(width), widgets.Body(shown.Label()).Lines(3)), widgets.Grow(widgets.StressBoxes("Track", shown, 22, nil)))
		})
	})
	return widgets.Section("Stress", tracks, f.label(widgets.Small(""), f.slotList), f.callouts(widgets.Warn, f.carried))
}

// slotList says what the ship can take besides stress.
func (f *form) slotList() string {
	if slots := f.ship().ConsequenceSlots(); len(slots) > 0 {
		return phrase.Fill("Consequences absorb {sizes}.", phrase.With{
			"sizes": phrase.List(slicesx.Map(slots, func(slot fate.Severity) string { return strconv.Itoa(f.rules().Absorbs(slot)) })),
		})
	}
	return "It takes no consequences."
}

// carried is the damage that a recurring ship brings to its next encounter.
func (f *form) carried() (lines []string) {
	s := f.ship()
	if !s.Recurring {
		return nil
	}
	for _, slot := range fate.Slots() {
		values := phrase.With{"slot": slot.Label(), "name": widgets.Shorten(s.Damage.Consequence(slot), 80)}
		if s.Damage.IsRecovering(slot) {
			lines = append(lines, phrase.Fill("{slot}, recovering: {name}", values))
		} else if s.Damage.Consequence(slot) != "" {
			lines = append(lines, phrase.Fill("{slot}: {name}", values))
		}
	}
	if s.Damage.Wrecked {
		lines = append(lines, f.rules().Fill(outThroughHull))
	}
	return lines
}

func (f *form) bill() fyne.CanvasObject {
	report := &f.screen.report
	return f.when(func() bool { return len(report.Bill) > 0 }, func(f *form) fyne.CanvasObject {
		return widgets.Section("Cost", each(f, 1, func() []builder.Purchase { return report.Bill }, func(f *form, line func() builder.Purchase) fyne.CanvasObject {
			return widgets.Row(widgets.Gap, widgets.Grow(f.label(widgets.Body("").Sized(13).Lines(1), func() string { return line().Label })),
				f.label(widgets.Strong("").Sized(13), func() string { return strconv.Itoa(line().Points) }))
		}))
	})
}
