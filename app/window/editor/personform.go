package editor

import (
	"fmt"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/editor/editing"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/builder/edit"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/picture"
	"drydock/data/ship"
)

func personEditor(f *personForm, p *People) fyne.CanvasObject {
	return widgets.Even(widgets.Gap, widgets.Scaled(460),
		widgets.Column(widgets.Gap, personIdentity(f, p), personAspects(f), personSkills(f), shipsCrewed(f, p)),
		widgets.Column(widgets.Gap, fatePointsPanel(f), personStunts(f), personConsequences(f, p), widgets.Panel(widgets.Heading("Notes"), notesFields(f))))
}

func personIdentity(f *personForm, p *People) fyne.CanvasObject {
	face := portrait.New(view.Likeness{}, widgets.Scaled(112))
	f.Follow(func() { face.Set(view.PersonLikeness(f.Value().Picture)) })
	isPlayer := func() bool { return f.Value().Player }
	player := f.Toggle("Player character", "Player character", isPlayer, edit.SetPlayer)
	playedBy := editing.Part(f, isPlayer, func(f *personForm, player bool) fyne.CanvasObject {
		if !player {
			return widgets.Small("An NPC, whom the GM's pool pays for.")
		}
		return f.Line(playerName, "Played by", func(person *ship.Person) string { return person.PlayedBy },
			func(person *ship.Person, text string) { person.PlayedBy = text })
	})
	choose := pictureButton(p.Frame, p.Select)
	remove := f.When(func() bool { return !f.Value().Picture.IsZero() }, func(f *personForm) fyne.CanvasObject {
		return f.Remover("the picture", func(person *ship.Person) { person.Picture = picture.Picture{} })
	})
	return widgets.Panel(widgets.Row(widgets.Wide, widgets.Box{Fill: widgets.Ground}.Around(0, 0, face), widgets.Grow(widgets.Column(widgets.Tight+2,
		nameInput(f, "Name"),
		playedBy, widgets.Flow(widgets.Tight, player, choose, remove)))),
		campaignMenu(f, library.KindPerson, func() bool { return true }))
}

// personAspects always has an empty field to type in.
func personAspects(f *personForm) fyne.CanvasObject {
	usual := []string{"High concept", "Trouble"}
	count := func() int { return min(max(len(f.Value().Aspects), len(usual))+1, ship.MaxListLength) }
	return widgets.Panel(editing.Heading("Aspects", "To invoke and compel, aboard and on foot"), f.Paged("aspects", widgets.Tight, count, func(f *personForm, i int) fyne.CanvasObject {
		if i < len(usual) {
			return aspectRow(f, i, usual[i], ship.MaxListLength)
		}
		return aspectRow(f, i, phrase.Numbered("Aspect {n}", i+1), ship.MaxListLength)
	}))
}

func fatePointsPanel(f *personForm) fyne.CanvasObject {
	suggested := func() int { return ship.SuggestedRefresh(len(f.Value().Stunts)) }
	points := f.Stepper(widgets.Stepper{Name: "fate points", High: ship.MaxNumber},
		func() int { return f.Value().FatePoints }, func(person *ship.Person, points int) { person.FatePoints = points })
	refresh := f.Stepper(widgets.Stepper{Name: "refresh", High: ship.MaxNumber}, func() int { return f.Value().RefreshInPlay() }, edit.SetRefresh)
	hint := f.Label(widgets.Small("").Aligned(fyne.TextAlignTrailing), func() string {
		if f.Value().RefreshInPlay() != suggested() {
			return phrase.Numbered("With these stunts, Fate Core's refresh is {n}", suggested())
		}
		return phrase.Numbered("Each stunt past {n} costs a refresh", ship.FreeStunts)
	})
	return widgets.Panel(widgets.Row(widgets.Gap, widgets.Heading("Fate points").Lines(1), widgets.Grow(hint)),
		widgets.Flow(widgets.Gap, labelled("In hand", points, nil), labelled("Refresh", refresh, nil)))
}

func personStunts(f *personForm) fyne.CanvasObject {
	count := func() int { return len(f.Value().Stunts) }
	blank := f.Adder("Own stunt", func(person *ship.Person) { person.Stunts = append(person.Stunts, ship.Stunt{Kind: ship.CustomStunt}) },
		func() editing.FieldKey { return stuntName.At(count() - 1) })
	return widgets.Panel(widgets.Heading("Stunts"), f.Paged("stunts", widgets.Gap, count, personStunt), widgets.Flow(widgets.Tight, readyMadeButton(f), blank))
}

func personStunt(f *personForm, i int) fyne.CanvasObject {
	text, _ := stuntTextField(f, i)
	return widgets.Box{Edge: widgets.Line}.Around(widgets.Gap+2, widgets.Gap, widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, widgets.Grow(stuntNameField(f, i)), stuntReset(f, i), stuntRemover(f, i)), stuntSentence(f, i), text, effectSuggestion(f, i)))
}

// effectSuggestion offers the effect that a stunt's text describes, as an imported one's often does.
func effectSuggestion(f *personForm, i int) fyne.CanvasObject {
	var effect *ship.Effect
	f.Follow(func() {
		if effect = nil; f.Value().Stunts[i].Effect == nil {
			effect = edit.SuggestedEffect(f.Value().Stunts[i].Text, edit.RolledSkills())
		}
	})
	return f.When(func() bool { return effect != nil }, func(f *personForm) fyne.CanvasObject {
		accept := widgets.NewButton("Make it count", f.Edits(func(person *ship.Person) { edit.SetEffect(&person.Stunts[i], effect) })).
			Named(phrase.Numbered("Make stunt {n} count", i+1)).As(widgets.Chosen).Lines(1)
		return widgets.Row(widgets.Gap, accept, widgets.Grow(f.Label(widgets.Small(""), func() string { return effect.Sentence(nil) })))
	})
}

// shipsCrewed lists the ships that the person crews.
func shipsCrewed(f *personForm, p *People) fyne.CanvasObject {
	key := func() string {
		return fmt.Sprint(p.Open.ID, slicesx.Map(p.ships, func(record library.Record[ship.Ship]) string { return fmt.Sprint(record.Value.ID, record.Revision) }))
	}
	return widgets.Panel(widgets.Heading("Serves aboard"), editing.Part(f, key, func(*personForm, string) fyne.CanvasObject {
		if len(p.ships) == 0 {
			return widgets.Small("No ship yet. Take them aboard in a ship's Crew, or add them to an encounter on foot.")
		}
		grid := widgets.Grid(widgets.Tight+2, widgets.Scaled(200))
		for _, record := range p.ships[:min(len(p.ships), editing.MostListed)] {
			s := &record.Value
			post := s.StationLabel(s.Crew[max(s.PlaceOf(p.Open.ID), 0)].Station())
			grid.Add(widgets.NewButton(s.Name, func() { p.Env.Go.ShowShip(s.ID) }).Named(phrase.Fill("Open {name}", phrase.With{"name": s.Name})).
				WithDetail(post).WithArt(portrait.New(view.ShipLikeness(s), widgets.Scaled(34))).Lines(1))
		}
		if rest := len(p.ships) - editing.MostListed; rest > 0 {
			grid.Add(widgets.Small(phrase.Numbered("And {n} more.", rest)))
		}
		return grid
	}))
}

func personConsequences(f *personForm, p *People) fyne.CanvasObject {
	return widgets.Panel(editing.Heading("Consequences", "Aboard and on foot"), slotSwitches(f), consequenceRows(f),
		logButton(p.Env, encounter.PersonRecord, func() (string, string) { return p.Open.ID, f.Value().Name }))
}
