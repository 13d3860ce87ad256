package designer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/campaigndialog"
	"drydock/app/internal/importdialog"
	"drydock/app/internal/portrait"
	"drydock/app/internal/roster"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
)

// peoplePage is how many people are listed before the user asks for more.
const peoplePage = 40

// peopleShape is all that the arrangement of the People screen depends on.
type peopleShape struct {
	abreast, narrow         bool
	targetSize, scaledWidth float32
}

func peopleShapeOf(size fyne.Size) peopleShape {
	return peopleShape{size.Width >= kit.Scaled(940), size.Width < kit.Scaled(700), kit.Target(), kit.Scaled(1)}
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
	return kit.Pad(kit.Gap, kit.Gap, part(p.newForm(nil), func() bool { return len(p.all) == 0 }, func(f *form, empty bool) fyne.CanvasObject {
		if empty {
			return p.welcome()
		}
		list := kit.Grow(p.list(f))
		editor := kit.Grow(kit.Column(kit.Gap, p.toolbar(f), kit.Grow(part(f, p.hasPerson, func(f *form, open bool) fyne.CanvasObject {
			if !open {
				return kit.Empty("Nobody is open", "Choose somebody from the list, or make a new person.")
			}
			p.editor = kit.NewScroll(personForm{f, p}.editor())
			return p.editor
		}))))
		if shape.abreast {
			return kit.Panes(kit.Gap, kit.Width(kit.Scaled(290), list.Objects[0]), editor)
		}
		f.follow(func() { list.Hidden, editor.Hidden = p.editing, !p.editing })
		return kit.Panes(kit.Gap, list, editor)
	}))
}

// welcome stands in for the whole screen while the library has nobody.
func (p *People) welcome() fyne.CanvasObject {
	welcome := kit.Empty("Nobody here yet",
		"A person has aspects, skills, stunts and fate points, and keeps them on every ship and on foot. "+
			"Make one, bring a character from Fari or Foundry, or tap Add to People on a ship's crew. Ships fight well without any.",
		kit.NewButton("New person", p.NewPerson).WithIcon(theme.ContentAddIcon()).As(kit.Primary),
		kit.NewButton("Import a character", func() { importdialog.Show(p.desk) }).WithIcon(theme.FolderOpenIcon()))
	welcome.Objects[0] = kit.Column(kit.Gap, welcome.Objects[0], kit.NewButton("Recently deleted", p.showDeleted).As(kit.Quiet).In(kit.Muted))
	return welcome
}

func (p *People) list(f *form) fyne.CanvasObject {
	p.rows = f.rows(kit.Column(2), func() int { return min(len(p.shown), p.most) }, p.row)
	p.scroll = kit.NewScroll(kit.Column(kit.Tight, p.rows,
		f.when(func() bool { return len(p.shown) > p.most }, func(*form) fyne.CanvasObject {
			return kit.NewButton("Show more", func() { p.most += peoplePage; p.redraw() })
		}),
		f.when(func() bool { return len(p.shown) == 0 }, func(*form) fyne.CanvasObject {
			return kit.Pad(kit.Gap, kit.Gap, kit.Body("Nobody matches.").In(kit.Muted))
		})))
	p.search = kit.NewField("Search people", p.query, func(query string) {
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
	more := kit.IconButton("More", theme.MoreVerticalIcon(), nil)
	more.OnTap = func() {
		kit.ShowMenu(more, fyne.NewMenuItem("Recently deleted", p.showDeleted), fyne.NewMenuItem("Print all who are listed", p.printListed))
	}
	begin := func(beginning ship.Beginning) fyne.CanvasObject {
		return kit.NewButton(campaigndialog.Title(beginning), func() { campaigndialog.Show(p.desk, beginning) }).As(kit.Outlined).Sized(13, false).Lines(1)
	}
	return kit.Box{Fill: kit.Surface}.Around(kit.Gap, kit.Gap, kit.Column(kit.Gap,
		kit.Row(kit.Tight, kit.Grow(p.search), more), kit.Grow(p.scroll),
		kit.Even(kit.Tight, kit.Scaled(300),
			kit.Even(kit.Tight, kit.Scaled(80), begin(ship.GameNight), begin(ship.Scenario)),
			kit.Even(kit.Tight, kit.Scaled(80), kit.NewButton("New", p.NewPerson).As(kit.Primary), kit.NewButton("Import", func() { importdialog.Show(p.desk) })))))
}

// revealRow scrolls the list to the open person, if they have a row.
func (p *People) revealRow() {
	if at := placeOf(p.shown, p.open.Ship.ID); p.rows != nil && at >= 0 && at < len(p.rows.Objects) {
		p.scroll.Reveal(p.rows.Objects[at])
	}
}

// personRow is all that a row shows.
type personRow struct {
	entry store.PersonSummary
	face  view.Likeness
	open  bool
}

func (p *People) row(f *form, i int) fyne.CanvasObject {
	return part(f, func() personRow {
		entry := p.shown[i]
		if _, read := p.faces[entry.ID]; !read {
			p.faces[entry.ID] = roster.Likeness(p.desk.Store, entry.ID)
		}
		return personRow{entry, p.faces[entry.ID], entry.ID == p.open.Ship.ID}
	}, func(_ *form, row personRow) fyne.CanvasObject {
		var hurt fyne.CanvasObject
		if row.entry.Hurt {
			hurt = kit.Badge(kit.Warn, "Hurt")
		}
		button := kit.NewButton("", func() { p.Select(row.entry.ID) }).Named(phrase.Fill("Open {name}", phrase.With{"name": row.entry.Name}))
		return kit.Tile(button.As(kit.Quiet).ChosenIf(row.open), kit.Row(kit.Gap, portrait.New(row.face, kit.Scaled(38)).Lazy(),
			kit.Grow(kit.Column(0, kit.Strong(row.entry.Name).Lines(1), kit.Small(roster.Detail(row.entry)).Lines(1))), hurt))
	})
}

func (p *People) toolbar(f *form) fyne.CanvasObject {
	tool := func(label string, icon fyne.Resource, onTap func()) *kit.Button {
		button := kit.NewButton(label, onTap).Lines(1)
		if !p.shape.narrow {
			button.WithIcon(icon)
		}
		return f.enabled(button, p.hasPerson)
	}
	history := kit.Row(kit.Tight,
		f.enabled(kit.IconButton("Undo", theme.ContentUndoIcon(), p.Undo).As(kit.Plain).Repeating(), func() bool { return p.justDeleted != "" || p.open.CanUndo }),
		f.enabled(kit.IconButton("Redo", theme.ContentRedoIcon(), p.Redo).As(kit.Plain).Repeating(), func() bool { return p.open.CanRedo }))
	tools := kit.Row(kit.Tight,
		tool("Print", theme.DocumentPrintIcon(), p.Print), tool("Share", theme.MailSendIcon(), p.Share),
		tool("Duplicate", theme.ContentCopyIcon(), func() { p.add("{name} copy", p.person()) }), tool("Delete", theme.DeleteIcon(), p.delete))
	back := kit.NewButton("Everybody", func() { p.turnTo(false) }).WithIcon(theme.NavigateBackIcon()).As(kit.Outlined)
	title := kit.Grow(kit.Pad(kit.Tight, 0, f.label(kit.Title("").Sized(21).Lines(1), func() string { return p.open.Ship.Name })))
	switch {
	case p.shape.abreast:
		return kit.Row(kit.Wide, title, tools, history)
	case !p.shape.narrow:
		return kit.Row(kit.Gap, back, title, tools, history)
	}
	return kit.Column(kit.Tight, kit.Row(kit.Tight, back, kit.Spring(), history), kit.Row(kit.Gap, title, tools))
}
