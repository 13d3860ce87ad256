package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/dialogs/picturedialog"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/data/phrase"
	"drydock/data/picture"
	"drydock/data/ship"
)

// personForm is the controls of the open person.
type personForm struct {
	*form
	people *People
}

// own is what the person has that a ship has not.
func own(standIn *ship.Ship) *ship.Crew { return &standIn.Crew[0] }

func (f personForm) editor() fyne.CanvasObject {
	return widgets.Even(widgets.Gap, widgets.Scaled(460),
		widgets.Column(widgets.Gap, f.identity(), f.aspects(), f.skills(), f.service()),
		widgets.Column(widgets.Gap, f.points(), f.stunts(), f.harm(), widgets.Panel(widgets.Heading("Notes"), f.notesArea())))
}

func (f personForm) identity() fyne.CanvasObject {
	name := widgets.NewField("Name", f.ship().Name, nil).First()
	name.TextStyle.Bold = true
	face := portrait.New(view.Likeness{}, widgets.Scaled(112))
	f.follow(func() { face.Set(view.PersonLikeness(f.ship().Picture)) })
	isPlayer := func() bool { return own(f.ship()).Player }
	player := f.toggle("Player character", "Player character", isPlayer, func(s *ship.Ship, on bool) {
		if own(s).Player = on; on && own(s).FatePoints == 0 {
			own(s).FatePoints = personOf(*s).RefreshInPlay()
		}
	})
	playedBy := part(f.form, isPlayer, func(f *form, player bool) fyne.CanvasObject {
		if !player {
			return widgets.Small("An NPC, whom the GM's pool pays for.")
		}
		return f.line(fieldKey{kind: playerName}, "Played by", func(s *ship.Ship) string { return own(s).PlayedBy },
			func(s *ship.Ship, text string) { own(s).PlayedBy = text })
	})
	choose := widgets.NewButton("Picture…", func() { picturedialog.Choose(f.bench.env.Files, f.ship().Name, f.people.pictureTaker()) }).
		Named("Choose a picture").As(widgets.Outlined).Lines(1)
	remove := f.when(func() bool { return !f.ship().Picture.IsZero() }, func(f *form) fyne.CanvasObject {
		return f.remover("the picture", func(s *ship.Ship) { s.Picture = picture.Picture{} })
	})
	return widgets.Panel(widgets.Row(widgets.Wide, widgets.Box{Fill: widgets.Ground}.Around(0, 0, face), widgets.Grow(widgets.Column(widgets.Tight+2,
		f.text(nameField, name, func(s *ship.Ship) string { return s.Name }, func(s *ship.Ship, text string) { s.Name = text }),
		playedBy, widgets.Flow(widgets.Tight, player, choose, remove)))))
}

// aspects always has an empty field to type in.
func (f personForm) aspects() fyne.CanvasObject {
	usual := []string{"High concept", "Trouble"}
	count := func() int { return min(max(len(f.ship().Aspects), len(usual))+1, ship.MaxListLength) }
	return widgets.Panel(heading("Aspects", "To invoke and compel, aboard and on foot"), f.paged("aspects", widgets.Tight, count, func(f *form, i int) fyne.CanvasObject {
		if i < len(usual) {
			return f.aspect(i, usual[i], ship.MaxListLength)
		}
		return f.aspect(i, numbered("Aspect {n}", i+1), ship.MaxListLength)
	}))
}

func (f personForm) points() fyne.CanvasObject {
	suggested := func() int { return ship.SuggestedRefresh(len(f.ship().Stunts)) }
	points := f.stepper(widgets.Stepper{Name: "fate points", High: ship.MaxNumber},
		func() int { return own(f.ship()).FatePoints }, func(s *ship.Ship, points int) { own(s).FatePoints = points })
	// A refresh that is stepped back to the suggestion follows the stunts again.
	refresh := f.stepper(widgets.Stepper{Name: "refresh", High: ship.MaxNumber}, func() int { return f.people.person().RefreshInPlay() },
		func(s *ship.Ship, refresh int) {
			if own(s).Refresh = &refresh; refresh == suggested() {
				own(s).Refresh = nil
			}
		})
	hint := f.label(widgets.Small("").Aligned(fyne.TextAlignTrailing), func() string {
		if f.people.person().RefreshInPlay() != suggested() {
			return numbered("With these stunts, Fate Core's refresh is {n}", suggested())
		}
		return numbered("Each stunt past {n} costs a refresh", ship.FreeStunts)
	})
	return widgets.Panel(widgets.Row(widgets.Gap, widgets.Heading("Fate points").Lines(1), widgets.Grow(hint)),
		widgets.Flow(widgets.Gap, tally("In hand", points, nil), tally("Refresh", refresh, nil)))
}

func (f personForm) stunts() fyne.CanvasObject {
	count := func() int { return len(f.ship().Stunts) }
	blank := f.adder("Own stunt", func(s *ship.Ship) { s.Stunts = append(s.Stunts, ship.Stunt{Kind: ship.CustomStunt}) },
		func() fieldKey { return fieldKey{stuntName, count() - 1} })
	return widgets.Panel(widgets.Heading("Stunts"), f.paged("stunts", widgets.Gap, count, (*form).personalStunt), widgets.Flow(widgets.Tight, f.readyMade(), blank))
}

func (f *form) personalStunt(i int) fyne.CanvasObject {
	name := f.line(fieldKey{stuntName, i}, numbered("Name of stunt {n}", i+1),
		func(s *ship.Ship) string { return s.Stunts[i].Name }, func(s *ship.Ship, text string) { s.Stunts[i].Name = text })
	spent := f.when(func() bool { return f.ship().Stunts[i].Spent }, func(f *form) fyne.CanvasObject {
		return widgets.NewButton("Spent: reset", f.edits(func(s *ship.Ship) { s.Stunts[i].Spent = false })).As(widgets.Chosen).In(widgets.Warn).Lines(1)
	})
	remove := f.remover(numbered("stunt {n}", i+1), func(s *ship.Ship) { s.Stunts = slices.Delete(s.Stunts, i, i+1) })
	text := f.text(fieldKey{stuntText, i}, widgets.NewArea(numbered("What stunt {n} does", i+1), "", 2, nil),
		func(s *ship.Ship) string { return s.Stunts[i].Text }, func(s *ship.Ship, text string) { s.Stunts[i].Text = text })
	return widgets.Box{Edge: widgets.Line}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, widgets.Grow(name), spent, remove), f.effect(i), text, f.suggestion(i)))
}

// suggestion offers the effect that a stunt's text describes, as an imported one's often does.
func (f *form) suggestion(i int) fyne.CanvasObject {
	var effect *ship.Effect
	f.follow(func() {
		if effect = nil; f.ship().Stunts[i].Effect == nil {
			effect = stuntedit.Suggested(f.ship().Stunts[i].Text, rolledSkills)
		}
	})
	return f.when(func() bool { return effect != nil }, func(f *form) fyne.CanvasObject {
		accept := widgets.NewButton("Make it count", f.edits(func(s *ship.Ship) { stuntedit.Set(&s.Stunts[i], effect) })).
			Named(numbered("Make stunt {n} count", i+1)).As(widgets.Chosen).Lines(1)
		return widgets.Row(widgets.Gap, accept, widgets.Grow(f.label(widgets.Small(""), func() string { return effect.Sentence(nil) })))
	})
}

// service lists the ships that the person crews.
func (f personForm) service() fyne.CanvasObject {
	p := f.people
	key := func() string {
		return fmt.Sprint(p.open.Value.ID, slicesx.Map(p.ships, func(record library.Record[ship.Ship]) string { return fmt.Sprint(record.Value.ID, record.Revision) }))
	}
	return widgets.Panel(widgets.Heading("Serves aboard"), part(f.form, key, func(*form, string) fyne.CanvasObject {
		if len(p.ships) == 0 {
			return widgets.Small("No ship yet. Take them aboard in a ship's Crew, or add them to an encounter on foot.")
		}
		grid := widgets.Grid(widgets.Tight+2, widgets.Scaled(200))
		for _, record := range p.ships[:min(len(p.ships), mostListed)] {
			s := &record.Value
			post := s.StationLabel(s.Crew[max(s.PlaceOf(p.open.Value.ID), 0)].Station())
			grid.Add(widgets.NewButton(s.Name, func() { p.env.Go.ShowShip(s.ID) }).Named(phrase.Fill("Open {name}", phrase.With{"name": s.Name})).
				WithDetail(post).WithArt(portrait.New(view.ShipLikeness(s), widgets.Scaled(34))).Lines(1))
		}
		if rest := len(p.ships) - mostListed; rest > 0 {
			grid.Add(widgets.Small(numbered("And {n} more.", rest)))
		}
		return grid
	}))
}

func (f personForm) harm() fyne.CanvasObject {
	return widgets.Panel(heading("Consequences", "Taken on foot"), f.slots(), f.consequences())
}
