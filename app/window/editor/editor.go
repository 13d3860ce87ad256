package editor

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// editor is every control of the open ship, in two columns where there is room.
func (f *form) editor() fyne.CanvasObject {
	shown := f.rules()
	rules := func() *ship.RuleSet { // each reading of a ship makes its house rules anew
		if !shown.Same(f.rules()) {
			shown = f.rules()
		}
		return shown
	}
	return part(f, rules, func(f *form, _ *ship.RuleSet) fyne.CanvasObject {
		return widgets.Even(widgets.Gap, widgets.Scaled(520),
			widgets.Column(widgets.Gap, f.withLikeness(f.identity()), f.ratings(), f.stunts()),
			widgets.Column(widgets.Gap, f.crew(), f.campaign(), f.notes()))
	})
}

func (f *form) identity() fyne.CanvasObject {
	name := widgets.NewField("Ship's name", f.ship().Name, nil).First()
	name.TextStyle.Bold = true
	return widgets.Panel(
		f.text(nameField, name, func(s *ship.Ship) string { return s.Name }, func(s *ship.Ship, text string) { s.Name = text }),
		widgets.Flow(widgets.Gap, f.rulesMenu(), f.houseRule(), f.level(), f.grant()),
		f.houseOffer(),
		f.aspects())
}

func (f *form) hasLevel() bool { return f.ship().Level != nil }

func (f *form) houseRule() fyne.CanvasObject {
	if !f.rules().LevelOptional {
		return nil
	}
	label := "Point-buy (house rule)"
	if f.ship().House != nil {
		label = "Point-buy"
	}
	return f.toggle(label, label, f.hasLevel, func(s *ship.Ship, on bool) {
		if s.Level = nil; on {
			s.Level = new(s.RuleSet().FirstLevel())
		}
	})
}

func (f *form) level() fyne.CanvasObject {
	return f.when(f.hasLevel, func(f *form) fyne.CanvasObject {
		show := func(level int) fyne.CanvasObject {
			return widgets.Width(widgets.Scaled(66), widgets.Strong(numbered("Level {n}", level)).Lines(1).Aligned(fyne.TextAlignCenter))
		}
		return f.stepper(widgets.Stepper{Name: "level", Low: f.rules().MinLevel, High: f.rules().MaxLevel, Show: show},
			func() int { return *f.ship().Level }, func(s *ship.Ship, level int) { s.Level = &level })
	})
}

// aspects always has an empty field to type in, until the ship has all that it may.
func (f *form) aspects() fyne.CanvasObject {
	set := f.rules()
	count := func() int {
		return max(len(f.ship().Aspects), min(max(len(f.ship().Aspects)+1, 2, set.MinAspects), set.MaxAspects))
	}
	hint := numbered("Up to {n}, free", set.MaxAspects)
	if set.MinAspects > 0 {
		hint = phrase.Fill("{least} to {most}, free", phrase.With{"least": strconv.Itoa(set.MinAspects), "most": strconv.Itoa(set.MaxAspects)})
	}
	return widgets.Column(widgets.Tight+2, heading("Aspects", hint), f.paged("aspects", widgets.Tight, count, func(f *form, i int) fyne.CanvasObject {
		return f.aspect(i, numbered("Aspect {n}", i+1), set.MaxAspects)
	}))
}

func (f *form) aspect(i int, name string, most int) fyne.CanvasObject {
	field := f.line(fieldKey{aspectText, i}, name, func(s *ship.Ship) string {
		if i < len(s.Aspects) {
			return s.Aspects[i]
		}
		return ""
	}, func(s *ship.Ship, text string) {
		for len(s.Aspects) <= i {
			s.Aspects = append(s.Aspects, "")
		}
		hidden := slices.Contains(s.HiddenAspects, s.Aspects[i])
		s.Aspects[i] = text
		switch {
		case hidden: // even once it is rubbed out, so that what is typed in its place is hidden too
			s.HiddenAspects = ship.MarkHidden(s.HiddenAspects, text, true)
		case text == "" && i == len(s.Aspects)-1 && i < most: // a field past the most allowed would vanish under the cursor
			s.Aspects = s.Aspects[:i]
		}
	})
	remove := f.remover(name, func(s *ship.Ship) { s.Aspects = slices.Delete(s.Aspects, i, i+1) })
	return widgets.Row(widgets.Tight, widgets.Grow(field), f.aspectHider(i, name), f.enabled(remove, func() bool { return i < len(f.ship().Aspects) }))
}

// aspectHider is the eye beside an aspect, which keeps it from the players.
func (f *form) aspectHider(i int, name string) fyne.CanvasObject {
	written := func() bool { return i < len(f.ship().Aspects) && f.ship().Aspects[i] != "" }
	hidden := func() bool {
		return i < len(f.ship().Aspects) && slices.Contains(f.ship().HiddenAspects, f.ship().Aspects[i])
	}
	return part(f, hidden, func(f *form, hidden bool) fyne.CanvasObject {
		turn := f.edits(func(s *ship.Ship) { s.HiddenAspects = ship.MarkHidden(s.HiddenAspects, s.Aspects[i], !hidden) })
		if hidden {
			return widgets.NewButton("Hidden", turn).Named(phrase.Fill("Show {aspect} to the players", phrase.With{"aspect": name})).
				WithIcon(theme.VisibilityOffIcon()).As(widgets.Chosen).Lines(1)
		}
		return f.enabled(widgets.IconButton(phrase.Fill("Hide {aspect} from the players", phrase.With{"aspect": name}), theme.VisibilityIcon(), turn).In(widgets.Muted), written)
	})
}

func (f *form) notes() fyne.CanvasObject {
	tags := f.line(fieldKey{kind: tagList}, "Tags, with commas between", func(s *ship.Ship) string { return strings.Join(s.Tags, ", ") },
		func(s *ship.Ship, text string) { s.Tags = parseTags(text) })
	return widgets.Panel(widgets.Heading("Tags and notes"), tags, f.notesArea())
}

func (f *form) notesArea() fyne.CanvasObject {
	return widgets.Column(widgets.Gap,
		f.text(fieldKey{kind: notesText}, widgets.NewArea("Notes", f.ship().Notes, 4, nil),
			func(s *ship.Ship) string { return s.Notes }, func(s *ship.Ship, text string) { s.Notes = text }),
		heading("GM's notes", "Never printed or shared"),
		f.text(fieldKey{kind: gmNotesText}, widgets.NewArea("What only the GM knows", f.ship().GMNotes, 2, nil),
			func(s *ship.Ship) string { return s.GMNotes }, func(s *ship.Ship, text string) { s.GMNotes = text }))
}

// heading has a quiet remark at its right.
func heading(title, remark string) fyne.CanvasObject {
	return widgets.Row(widgets.Gap, widgets.Heading(title).Lines(1), widgets.Grow(widgets.Small(remark).Aligned(fyne.TextAlignTrailing)))
}

func (f *form) remover(name string, remove func(*ship.Ship)) *widgets.Button {
	return widgets.IconButton("Remove "+name, theme.CancelIcon(), f.edits(remove)).In(widgets.Muted)
}

// adder is a button that adds to a list of the ship. Then it puts the cursor in the field that next names, if any.
func (f *form) adder(label string, add func(*ship.Ship), next func() fieldKey) *widgets.Button {
	return widgets.NewButton(label, func() {
		if f.edit(add) && next != nil {
			f.bench.focusField(next())
		}
	}).Named("Add " + label).WithIcon(theme.ContentAddIcon()).As(widgets.Outlined).Lines(1)
}
