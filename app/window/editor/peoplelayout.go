package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/app/window/dialogs/campaigndialog"
	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/dialogs/roster"
	"drydock/app/window/widgets"
	"drydock/app/window/widgets/portrait"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// peoplePage is how many people are listed before the user asks for more.
const peoplePage = 40

// peopleShape is all that the arrangement of the People screen depends on.
type peopleShape struct {
	abreast, narrow         bool
	targetSize, scaledWidth float32
}

func peopleShapeOf(size fyne.Size) peopleShape {
	return peopleShape{size.Width >= widgets.Scaled(940), size.Width < widgets.Scaled(700), widgets.Target(), widgets.Scaled(1)}
}

func (p *People) turnTo(editing bool) {
	if editing != p.editing && !p.shape.abreast {
		p.canvas().Unfocus()
	}
	p.editing = editing
	p.redraw()
	canvas.Refresh(p.root)
}

func (p *People) build(shape peopleShape) fyne.CanvasObject {
	p.shape = shape
	return widgets.Pad(widgets.Gap, widgets.Gap, part(p.newForm(nil), func() bool { return len(p.all) == 0 }, func(f *form, empty bool) fyne.CanvasObject {
		if empty {
			return p.welcome()
		}
		list := widgets.Grow(p.list(f))
		editor := widgets.Grow(widgets.Column(widgets.Gap, p.toolbar(f), widgets.Grow(part(f, p.hasPerson, func(f *form, open bool) fyne.CanvasObject {
			if !open {
				return widgets.Empty("Nobody is open", "Choose somebody from the list, or make a new person.")
			}
			p.editor = widgets.NewScroll(personForm{f, p}.editor())
			return p.editor
		}))))
		if shape.abreast {
			return widgets.Panes(widgets.Gap, widgets.Width(widgets.Scaled(290), list.Objects[0]), editor)
		}
		f.follow(func() { list.Hidden, editor.Hidden = p.editing, !p.editing })
		return widgets.Panes(widgets.Gap, list, editor)
	}))
}

// welcome stands in for the whole screen while the library has nobody.
func (p *People) welcome() fyne.CanvasObject {
	welcome := widgets.Empty("Nobody here yet",
		"A person has aspects, skills, stunts and fate points, and keeps them on every ship and on foot. "+
			"Make one, bring a character from Fari or Foundry, or tap Add to People on a ship's crew. Ships fight well without any.",
		widgets.NewButton("New person", p.NewPerson).WithIcon(theme.ContentAddIcon()).As(widgets.Primary),
		widgets.NewButton("Import a character", func() { importdialog.Show(p.env) }).WithIcon(theme.FolderOpenIcon()))
	welcome.Objects[0] = widgets.Column(widgets.Gap, welcome.Objects[0], widgets.NewButton("Recently deleted", p.showDeleted).As(widgets.Quiet).In(widgets.Muted))
	return welcome
}

func (p *People) list(f *form) fyne.CanvasObject {
	p.rows = f.rows(widgets.Column(2), func() int { return min(len(p.shown), p.most) }, p.row)
	p.scroll = widgets.NewScroll(widgets.Column(widgets.Tight, p.rows,
		f.when(func() bool { return len(p.shown) > p.most }, func(*form) fyne.CanvasObject {
			return widgets.NewButton("Show more", func() { p.most += peoplePage; p.redraw() })
		}),
		f.when(func() bool { return len(p.shown) == 0 }, func(*form) fyne.CanvasObject {
			return widgets.Pad(widgets.Gap, widgets.Gap, widgets.Body("Nobody matches.").In(widgets.Muted))
		})))
	p.search = widgets.NewField("Search people", p.query, func(query string) {
		p.query, p.shown, p.most = query, roster.Matching(p.all, query), peoplePage
		p.scroll.ToTop()
		p.redraw()
	})
	p.search.OnSubmitted = func(string) {
		if len(p.shown) > 0 {
			p.Select(p.shown[0].ID)
			p.focusField(nameField)
		}
	}
	f.follow(func() { p.search.Put(p.query) })
	more := widgets.IconButton("More", theme.MoreVerticalIcon(), nil)
	more.OnTap = func() {
		widgets.ShowMenu(more, fyne.NewMenuItem("Recently deleted", p.showDeleted), fyne.NewMenuItem("Print all who are listed", p.printListed))
	}
	begin := func(beginning ship.Beginning) fyne.CanvasObject {
		return widgets.NewButton(campaigndialog.Title(beginning), func() { campaigndialog.Show(p.env, beginning) }).As(widgets.Outlined).Sized(13, false).Lines(1)
	}
	return widgets.Box{Fill: widgets.Surface}.Around(widgets.Gap, widgets.Gap, widgets.Column(widgets.Gap,
		widgets.Row(widgets.Tight, widgets.Grow(p.search), more), widgets.Grow(p.scroll),
		widgets.Even(widgets.Tight, widgets.Scaled(300),
			widgets.Even(widgets.Tight, widgets.Scaled(80), begin(ship.GameNight), begin(ship.Scenario)),
			widgets.Even(widgets.Tight, widgets.Scaled(80), widgets.NewButton("New", p.NewPerson).As(widgets.Primary), widgets.NewButton("Import", func() { importdialog.Show(p.env) })))))
}

// revealRow scrolls the list to the open person, if they have a row.
func (p *People) revealRow() {
	if at := placeOf(p.shown, p.open.Value.ID); p.rows != nil && at >= 0 && at < len(p.rows.Objects) {
		p.scroll.Reveal(p.rows.Objects[at])
	}
}

// personRow is all that a row shows.
type personRow struct {
	entry library.PersonSummary
	face  view.Likeness
	open  bool
}

func (p *People) row(f *form, i int) fyne.CanvasObject {
	return part(f, func() personRow {
		entry := p.shown[i]
		if _, read := p.faces[entry.ID]; !read {
			p.faces[entry.ID] = roster.Likeness(p.env.Library, entry.ID)
		}
		return personRow{entry, p.faces[entry.ID], entry.ID == p.open.Value.ID}
	}, func(_ *form, row personRow) fyne.CanvasObject {
		var hurt fyne.CanvasObject
		if row.entry.Hurt {
			hurt = widgets.Badge(widgets.Warn, "Hurt")
		}
		button := widgets.NewButton("", func() { p.Select(row.entry.ID) }).Named(phrase.Fill("Open {name}", phrase.With{"name": row.entry.Name}))
		return widgets.Tile(button.As(widgets.Quiet).ChosenIf(row.open), widgets.Row(widgets.Gap, portrait.New(row.face, widgets.Scaled(38)).Lazy(),
			widgets.Grow(widgets.Column(0, widgets.Strong(row.entry.Name).Lines(1), widgets.Small(roster.Detail(row.entry)).Lines(1))), hurt))
	})
}

func (p *People) toolbar(f *form) fyne.CanvasObject {
	tool := func(label string, icon fyne.Resource, onTap func()) *widgets.Button {
		button := widgets.NewButton(label, onTap).Lines(1)
		if !p.shape.narrow {
			button.WithIcon(icon)
		}
		return f.enabled(button, p.hasPerson)
	}
	history := widgets.Row(widgets.Tight,
		f.enabled(widgets.IconButton("Undo", theme.ContentUndoIcon(), p.Undo).As(widgets.Plain).Repeating(), func() bool { return p.justDeleted != "" || p.open.CanUndo }),
		f.enabled(widgets.IconButton("Redo", theme.ContentRedoIcon(), p.Redo).As(widgets.Plain).Repeating(), func() bool { return p.open.CanRedo }))
	tools := widgets.Row(widgets.Tight,
		tool("Print", theme.DocumentPrintIcon(), p.Print), tool("Share", theme.MailSendIcon(), p.Share),
		tool("Duplicate", theme.ContentCopyIcon(), func() { p.add("{name} copy", p.person()) }), tool("Delete", theme.DeleteIcon(), p.delete))
	back := widgets.NewButton("Everybody", func() { p.turnTo(false) }).WithIcon(theme.NavigateBackIcon()).As(widgets.Outlined)
	title := widgets.Grow(widgets.Pad(widgets.Tight, 0, f.label(widgets.Title("").Sized(21).Lines(1), func() string { return p.open.Value.Name })))
	switch {
	case p.shape.abreast:
		return widgets.Row(widgets.Wide, title, tools, history)
	case !p.shape.narrow:
		return widgets.Row(widgets.Gap, back, title, tools, history)
	}
	return widgets.Column(widgets.Tight, widgets.Row(widgets.Tight, back, widgets.Spring(), history), widgets.Row(widgets.Gap, title, tools))
}
