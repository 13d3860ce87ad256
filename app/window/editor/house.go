package editor

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/library"
	"drydock/app/window/editor/houses"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// findHouse looks up the library's version of the open ship's house rules. Its id is "" where there is none.
func (s *Screen) findHouse() {
	s.house = library.Record[*ship.RuleSet]{}
	if s.open.Value.House == nil {
		return
	}
	house, err := s.env.Library.Houses.Find(s.open.Value.RuleSet())
	if s.house = house; !errors.Is(err, library.ErrNotFound) {
		s.env.Notices.Fail(err)
	}
}

// houseOffer is there for a ship whose house rules the library lacks, or has in another version.
func (f *form) houseOffer() fyne.CanvasObject {
	s := f.screen
	offer := func(colour widgets.Colour, text fyne.CanvasObject, button *widgets.Button) fyne.CanvasObject {
		return widgets.Box{Wash: colour}.Around(widgets.Gap+2, widgets.Gap-2, widgets.Column(widgets.Tight, text, widgets.Flow(0, button.As(widgets.Outlined))))
	}
	lacking := f.when(func() bool { return f.ship().House != nil && s.house.ID == "" }, func(f *form) fyne.CanvasObject {
		news := phrase.Fill("This ship carries the house rules {name}, which are not in your library.", phrase.With{"name": f.rules().Title})
		return offer(widgets.Accent, widgets.Body(news).Sized(13), widgets.NewButton("Add its rules to the library", s.addHouse))
	})
	behind := f.when(func() bool { return library.Playable(s.house.Value) && !s.house.Value.Same(f.rules()) }, func(f *form) fyne.CanvasObject {
		news := f.label(widgets.Body("").Sized(13), func() string {
			return phrase.Fill("{name} has changed, and this ship has an earlier version. {outcome}",
				phrase.With{"name": s.house.Name, "outcome": houses.UpdateOf(s.open, s.house.Value).Outcome()})
		})
		return offer(widgets.Warn, news, widgets.NewButton("Bring it up to date", func() { s.changeRules(houseChoice(s.house)) }))
	})
	column := widgets.Column(0, lacking, behind)
	f.follow(func() { column.Hidden = lacking.Hidden && behind.Hidden })
	return column
}

func (s *Screen) addHouse() {
	added, err := s.env.Library.Houses.AddIfNew(s.open.Value.RuleSet())
	if s.failed(err) {
		return
	}
	s.Reload()
	s.env.Notices.Offer(phrase.Fill("Added the house rules {name}.", phrase.With{"name": added.Name}), "Show", func() { s.env.Go.ShowHouse(added.ID) })
}

// grant is a small button until the GM has granted something.
func (f *form) grant() fyne.CanvasObject {
	return f.when(f.hasLevel, func(f *form) fyne.CanvasObject {
		return part(f, func() bool { return f.ship().Grant != 0 }, func(f *form, granted bool) fyne.CanvasObject {
			if !granted {
				return widgets.NewButton("Grant", f.edits(func(s *ship.Ship) { s.Grant = 1 })).
					Named("Grant points").WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted)
			}
			return tally("GM's grant", f.stepper(widgets.Stepper{Name: "grant", High: ship.MaxNumber, Show: widgets.SignedFigure},
				func() int { return f.ship().Grant }, func(s *ship.Ship, points int) { s.Grant = points }), nil)
		})
	})
}

// grantOffer lets the GM cover what is overspent with one tap.
func (f *form) grantOffer() fyne.CanvasObject {
	over := func() int { return f.screen.report.Spent - f.screen.report.Budget }
	return f.when(func() bool { return over() > 0 && f.ship().Grant+over() <= ship.MaxNumber }, func(f *form) fyne.CanvasObject {
		button := widgets.NewButton("", f.edits(func(s *ship.Ship) { s.Grant += over() })).Named("Grant what is missing")
		f.follow(func() {
			button.Set(phrase.Counted(over(), "The GM grants {n} point", "The GM grants {n} points"), widgets.Outlined)
		})
		return button
	})
}
