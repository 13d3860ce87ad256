package designer

import (
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/phrase"
)

// summary is the pane that says what the design comes to. The meter, if it is given, stays in view above the rest.
func (f *form) summary(meter fyne.CanvasObject) fyne.CanvasObject {
	trial := kit.NewButton("Sea trial", f.screen.showTrial).WithIcon(kit.ChartIcon)
	return kit.Panel(meter, kit.Grow(kit.NewScroll(kit.Column(kit.Wide,
		f.remarks(), f.inPlay(), f.callouts(kit.Muted, func() []string { return f.screen.report.Advice }), f.tracks(), f.bill()))), trial)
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
		verdict := kit.Badge(kit.Good, "Legal")
		if r.draft {
			verdict = kit.Badge(kit.Muted, "Draft")
		} else if !r.legal {
			verdict = kit.Badge(kit.Bad, "Illegal")
		}
		if !r.priced {
			return kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Title("Free entry").Lines(1), kit.Small("No level, so no budget"))), verdict)
		}
		whole := float64(max(r.spent, r.budget, 1))
		bar := kit.Bar(10, kit.Share{Part: float64(max(min(r.spent, r.budget), 0)) / whole, Colour: kit.Accent},
			kit.Share{Part: float64(max(r.spent-r.budget, 0)) / whole, Colour: kit.Bad})
		var note fyne.CanvasObject
		if r.grant != 0 {
			note = kit.Small(phrase.Fill("With {points} granted by the GM", phrase.With{"points": fate.Signed(r.grant)}))
		} else if r.houseRule {
			note = kit.Small("Point-buy is a house rule here")
		}
		points := kit.Title(phrase.Fill(numbered("{spent} of {n} points", r.budget), phrase.With{"spent": strconv.Itoa(r.spent)})).Lines(1)
		return kit.Column(kit.Tight+2, kit.Row(kit.Gap, kit.Grow(points), verdict), bar, note)
	})
}

func (f *form) remarks() fyne.CanvasObject {
	s := f.screen
	next := f.when(func() bool { return s.report.Draft }, func(f *form) fyne.CanvasObject {
		return f.callout(kit.Accent, func() string { return builder.NextStep(s.open.Ship) })
	})
	problems := f.callouts(kit.Bad, func() []string {
		if s.report.Draft {
			return nil
		}
		return labels.Of(s.report.Problems, func(problem string) string { return phrase.Fill("Problem: {problem}", phrase.With{"problem": problem}) })
	})
	spend := f.when(func() bool { return s.report.Spent < s.report.Budget }, func(*form) fyne.CanvasObject {
		return kit.NewButton("Spend the remaining points", s.spendTheRest).As(kit.Chosen)
	})
	return kit.Column(kit.Tight, next, problems, f.grantOffer(), spend)
}

// figure is a line of the summary: a name over its working, and what it comes to.
type figure struct {
	name, working, result string
	colour                kit.Colour
}

func (f *form) figure(line func() figure) fyne.CanvasObject {
	result := kit.Strong("").Lines(1)
	f.follow(func() { result.Set(line().result, line().colour) })
	return kit.Column(0, kit.Row(kit.Gap, kit.Grow(f.label(kit.Body("").Lines(2), func() string { return line().name })), result),
		f.label(kit.Small("").Lines(3), func() string { return line().working }))
}

func (f *form) callouts(colour kit.Colour, list func() []string) fyne.CanvasObject {
	return each(f, kit.Tight, list, func(f *form, says func() string) fyne.CanvasObject { return f.callout(colour, says) })
}

func (f *form) inPlay() fyne.CanvasObject {
	return kit.Section("In play", each(f, 2, func() (lines []figure) {
		s := f.ship()
		for _, value := range builder.InPlay(s) {
			if !value.Usable() {
				lines = append(lines, figure{value.Label, "", phrase.Fill("Unusable: {reason}", phrase.With{"reason": value.Unusable}), kit.Muted})
				continue
			}
			line := figure{value.Label, "", fate.Rung(value.Bonus.Total()), kit.Ink}
			if len(value.Bonus) > 1 || value.Bonus.Total() != value.Bought {
				line.working = value.Bonus.String()
			}
			lines = append(lines, line)
			for _, special := range value.Specials {
				name := phrase.Fill("{rating} to {action}", phrase.With{"rating": value.Label, "action": special.To.Label()})
				lines = append(lines, figure{name, special.Bonus.String(), fate.Rung(special.Bonus.Total()), kit.Ink})
			}
			if value.Harder != 0 {
				name := phrase.Fill("Size of a hit from {weapon}", phrase.With{"weapon": value.Label})
				lines = append(lines, figure{name, "", fate.Signed(value.Harder), kit.Ink})
			}
			if value.Stunt != 0 {
				name := phrase.Fill("{rating} on defence", phrase.With{"rating": value.Label})
				lines = append(lines, figure{name, "", fate.Rung(value.OnDefence().Total()), kit.Ink})
			}
		}
		for _, track := range f.rules().Tracks {
			if armour := builder.ArmourInPlay(s, track); armour != 0 {
				name := phrase.Fill("Armour on {track}", phrase.With{"track": f.rules().TrackLabel(track)})
				lines = append(lines, figure{name, "", strconv.Itoa(armour), kit.Ink})
			}
		}
		for i := 0; i < len(s.Crew) && f.rules().CrewRollSkills; i++ {
			if rolls := rollsAboard(s, i+1); rolls != "" {
				lines = append(lines, figure{phrase.Fill("{member} rolls", phrase.With{"member": s.Crew[i].Label()}), rolls, "", kit.Ink})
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
			return kit.Row(kit.Gap, kit.Width(kit.Scaled(width), kit.Body(shown.Label()).Lines(3)), kit.Grow(kit.StressBoxes("Track", shown, 22, nil)))
		})
	})
	return kit.Section("Stress", tracks, f.label(kit.Small(""), f.slotList), f.callouts(kit.Warn, f.carried))
}

// slotList says what the ship can take besides stress.
func (f *form) slotList() string {
	if slots := f.ship().ConsequenceSlots(); len(slots) > 0 {
		return phrase.Fill("Consequences absorb {sizes}.", phrase.With{
			"sizes": phrase.List(labels.Of(slots, func(slot fate.Severity) string { return strconv.Itoa(f.rules().Absorbs(slot)) })),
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
		values := phrase.With{"slot": slot.Label(), "name": kit.Shorten(s.Damage.Consequence(slot), 80)}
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
		return kit.Section("Cost", each(f, 1, func() []builder.CostLine { return report.Bill }, func(f *form, line func() builder.CostLine) fyne.CanvasObject {
			return kit.Row(kit.Gap, kit.Grow(f.label(kit.Body("").Sized(13).Lines(1), func() string { return line().Label })),
				f.label(kit.Strong("").Sized(13), func() string { return strconv.Itoa(line().Points) }))
		}))
	})
}
