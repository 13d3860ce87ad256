package designer

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/builder"
	"drydock/data/fate"
)

// summary is the pane that says what the design comes to. The meter, if it is given, stays in view above the rest.
func (f *form) summary(meter fyne.CanvasObject) fyne.CanvasObject {
	trial := kit.NewButton("Sea trial", f.screen.showTrial).WithIcon(kit.ChartIcon)
	return kit.Panel(meter, kit.Grow(kit.NewScroll(kit.Column(kit.Wide, f.remarks(), f.inPlay(), f.tracks(), f.bill()))), trial)
}

// each is a column with a row for every entry, of which only those that change are built anew.
func each[Entry comparable](f *form, gap float32, list func() []Entry, build func(Entry) fyne.CanvasObject) *fyne.Container {
	var entries []Entry
	f.follow(func() { entries = list() })
	return f.rows(kit.Column(gap), func() int { return len(entries) }, func(f *form, i int) fyne.CanvasObject {
		return part(f, func() Entry { return entries[i] }, func(_ *form, entry Entry) fyne.CanvasObject { return build(entry) })
	})
}

func (f *form) meter() fyne.CanvasObject {
	type reading struct {
		spent, budget            int
		priced, houseRule, legal bool
	}
	return part(f, func() reading {
		report := &f.screen.report
		return reading{report.Spent, report.Budget, report.Priced, report.HouseRule, report.Legal()}
	}, func(_ *form, r reading) fyne.CanvasObject {
		verdict := kit.Badge(kit.Good, "Legal")
		if !r.legal {
			verdict = kit.Badge(kit.Bad, "Illegal")
		}
		if !r.priced {
			return kit.Row(kit.Gap, kit.Grow(kit.Column(0, kit.Title("Free entry").Lines(1), kit.Small("No level, so no budget"))), verdict)
		}
		whole := float64(max(r.spent, r.budget, 1))
		bar := kit.Bar(10, kit.Share{Part: float64(max(min(r.spent, r.budget), 0)) / whole, Colour: kit.Accent},
			kit.Share{Part: float64(max(r.spent-r.budget, 0)) / whole, Colour: kit.Bad})
		var note fyne.CanvasObject
		if r.houseRule {
			note = kit.Small("Point-buy is a house rule here")
		}
		points := kit.Title(fmt.Sprintf("%d of %d points", r.spent, r.budget)).Lines(1)
		return kit.Column(kit.Tight+2, kit.Row(kit.Gap, kit.Grow(points), verdict), bar, note)
	})
}

func (f *form) remarks() fyne.CanvasObject {
	s := f.screen
	type remark struct {
		colour kit.Colour
		text   string
	}
	remarks := each(f, kit.Tight, func() (all []remark) {
		for _, problem := range s.report.Problems {
			all = append(all, remark{kit.Bad, "Problem: " + problem})
		}
		for _, advice := range s.report.Advice {
			all = append(all, remark{kit.Muted, advice})
		}
		return all
	}, func(r remark) fyne.CanvasObject { return kit.Callout(r.colour, r.text) })
	spend := f.when(func() bool { return s.report.Spent < s.report.Budget }, func(*form) fyne.CanvasObject {
		return kit.NewButton("Spend the remaining points", s.spendTheRest).As(kit.Chosen)
	})
	return kit.Column(kit.Tight, remarks, spend)
}

// figure is a line of the summary: a name over its working, and what it comes to.
type figure struct {
	name, working, result string
	colour                kit.Colour
}

func (l figure) build() fyne.CanvasObject {
	return kit.Column(0, kit.Row(kit.Gap, kit.Grow(kit.Body(l.name).Lines(2)), kit.Strong(l.result).In(l.colour).Lines(1)), kit.Small(l.working).Lines(3))
}

func (f *form) inPlay() fyne.CanvasObject {
	return kit.Section("In play", each(f, 2, func() (lines []figure) {
		s := f.ship()
		for _, value := range builder.InPlay(s) {
			if !value.Usable() {
				lines = append(lines, figure{value.Label, "", "Unusable: " + value.Unusable, kit.Muted})
				continue
			}
			line := figure{value.Label, "", fate.Rung(value.Bonus.Total()), kit.Ink}
			if len(value.Bonus) > 1 || value.Bonus.Total() != value.Bought {
				line.working = value.Bonus.String()
			}
			lines = append(lines, line)
			if value.Stunt != 0 {
				lines = append(lines, figure{value.Label + " on defence", "", fate.Rung(value.OnDefence().Total()), kit.Ink})
			}
		}
		for i := 0; i < len(s.Crew) && f.rules().CrewRollSkills; i++ {
			if rolls := rollsAboard(s, i+1); rolls != "" {
				lines = append(lines, figure{s.Crew[i].Label() + " rolls", rolls, "", kit.Ink})
			}
		}
		return lines
	}, figure.build))
}

func (f *form) tracks() fyne.CanvasObject {
	type length struct {
		key   fate.TrackKey
		mode  fate.StressMode
		boxes int
	}
	tracks := each(f, 2, func() (all []length) {
		for _, track := range f.ship().Tracks(f.screen.options) {
			all = append(all, length{track.Key, track.Mode, len(track.Marked)})
		}
		return all
	}, func(l length) fyne.CanvasObject {
		boxes := kit.StressBoxes("Track", fate.Track{Key: l.key, Mode: l.mode, Marked: make([]bool, l.boxes)}, 22, nil)
		return kit.Row(kit.Gap, kit.Width(kit.Scaled(44), kit.Body(l.key.Label()).Lines(1)), kit.Grow(boxes))
	})
	return kit.Section("Stress", tracks, each(f, kit.Tight, f.carried, func(text string) fyne.CanvasObject { return kit.Callout(kit.Warn, text) }))
}

// carried is the damage that a recurring ship brings to its next encounter.
func (f *form) carried() (lines []string) {
	s := f.ship()
	if !s.Recurring {
		return nil
	}
	for _, slot := range fate.Severities() {
		if name := kit.Shorten(s.Damage.Consequence(slot), 80); s.Damage.IsRecovering(slot) {
			lines = append(lines, slot.Label()+", recovering: "+name)
		} else if name != "" {
			lines = append(lines, slot.Label()+": "+name)
		}
	}
	if s.Damage.Wrecked {
		lines = append(lines, "Out through Hull")
	}
	return lines
}

func (f *form) bill() fyne.CanvasObject {
	report := &f.screen.report
	return f.when(func() bool { return len(report.Bill) > 0 }, func(f *form) fyne.CanvasObject {
		return kit.Section("Cost", each(f, 1, func() []builder.CostLine { return report.Bill }, func(line builder.CostLine) fyne.CanvasObject {
			return kit.Row(kit.Gap, kit.Grow(kit.Body(line.Label).Sized(13).Lines(1)), kit.Strong(strconv.Itoa(line.Points)).Sized(13))
		}))
	})
}
