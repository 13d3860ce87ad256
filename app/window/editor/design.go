package editor

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/editor/editing"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// designPanel is the controls of the open ship.
type designPanel struct {
	screen *Ships
}

// build is every control of the open ship, in two columns where there is room.
func (p *designPanel) build(f *shipForm) fyne.CanvasObject {
	shown := f.Value().RuleSet()
	rules := func() *ship.RuleSet { // each reading of a ship makes its house rules anew
		if !shown.Same(f.Value().RuleSet()) {
			shown = f.Value().RuleSet()
		}
		return shown
	}
	return editing.Part(f, rules, func(f *shipForm, _ *ship.RuleSet) fyne.CanvasObject {
		return widgets.Even(widgets.Gap, widgets.Scaled(520),
			widgets.Column(widgets.Gap, p.withPicture(f, p.identity(f)), ratingsPanel(f), shipStunts(f)),
			widgets.Column(widgets.Gap, p.screen.crew.build(f), campaignPanel(f, p.screen.Env), tagsAndNotes(f)))
	})
}

func (p *designPanel) identity(f *shipForm) fyne.CanvasObject {
	s := p.screen
	return widgets.Panel(
		nameInput(f, "Ship's name"),
		widgets.Flow(widgets.Gap, s.rules.menu(f), pointBuySwitch(f), levelStepper(f), grantStepper(f)),
		s.rules.houseOffer(f),
		shipAspects(f))
}

func pointBuySwitch(f *shipForm) fyne.CanvasObject {
	if !f.Value().RuleSet().LevelOptional {
		return nil
	}
	label := "Point-buy (house rule)"
	if f.Value().House != nil {
		label = "Point-buy"
	}
	return f.Toggle(label, label, hasLevel(f), edit.SetPointBuy)
}

func levelStepper(f *shipForm) fyne.CanvasObject {
	return f.When(hasLevel(f), func(f *shipForm) fyne.CanvasObject {
		show := func(level int) fyne.CanvasObject {
			return widgets.Width(widgets.Scaled(66), widgets.Strong(phrase.Numbered("Level {n}", level)).Lines(1).Aligned(fyne.TextAlignCenter))
		}
		return f.Stepper(widgets.Stepper{Name: "level", Low: f.Value().RuleSet().MinLevel, High: f.Value().RuleSet().MaxLevel, Show: show},
			func() int { return *f.Value().Level }, func(s *ship.Ship, level int) { s.Level = &level })
	})
}

// shipAspects always has an empty field to type in, until the ship has all that it may.
func shipAspects(f *shipForm) fyne.CanvasObject {
	set := f.Value().RuleSet()
	count := func() int {
		return max(len(f.Value().Aspects), min(max(len(f.Value().Aspects)+1, 2, set.MinAspects), set.MaxAspects))
	}
	hint := phrase.Numbered("Up to {n}, free", set.MaxAspects)
	if set.MinAspects > 0 {
		hint = phrase.Fill("{least} to {most}, free", phrase.With{"least": strconv.Itoa(set.MinAspects), "most": strconv.Itoa(set.MaxAspects)})
	}
	return widgets.Column(widgets.Tight+2, editing.Heading("Aspects", hint), f.Paged("aspects", widgets.Tight, count, func(f *shipForm, i int) fyne.CanvasObject {
		return aspectRow(f, i, phrase.Numbered("Aspect {n}", i+1), set.MaxAspects)
	}))
}

func tagsAndNotes(f *shipForm) fyne.CanvasObject {
	tags := f.Line(tagList, "Tags, with commas between", func(s *ship.Ship) string { return strings.Join(s.Tags, ", ") },
		func(s *ship.Ship, text string) { s.Tags = edit.ParseTags(text) })
	return widgets.Panel(widgets.Heading("Tags and notes"), tags, notesFields(f))
}

func hasLevel(f *shipForm) func() bool { return func() bool { return f.Value().Level != nil } }

// grantStepper is a small button until the GM has granted something.
func grantStepper(f *shipForm) fyne.CanvasObject {
	return f.When(hasLevel(f), func(f *shipForm) fyne.CanvasObject {
		return editing.Part(f, func() bool { return f.Value().Grant != 0 }, func(f *shipForm, granted bool) fyne.CanvasObject {
			if !granted {
				return widgets.NewButton("Grant", f.Edits(func(s *ship.Ship) { s.Grant = 1 })).
					Named("Grant points").WithIcon(theme.ContentAddIcon()).As(widgets.Quiet).In(widgets.Muted)
			}
			return labelled("GM's grant", f.Stepper(widgets.Stepper{Name: "grant", High: ship.MaxNumber, Show: widgets.SignedFigure},
				func() int { return f.Value().Grant }, func(s *ship.Ship, points int) { s.Grant = points }), nil)
		})
	})
}
