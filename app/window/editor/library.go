package editor

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/library"
	"drydock/app/window/dialogs/importdialog"
	"drydock/app/window/dialogs/printdialog"
	"drydock/app/window/slicesx"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
)

// library is the pane that lists the ships.
func (f *form) library() fyne.CanvasObject {
	s := f.screen
	s.search = widgets.NewField("Search ships", s.listing.query, func(query string) { s.narrow(query, s.listing.filter) })
	s.search.OnSubmitted = func(string) {
		if len(s.listing.shown) > 0 {
			s.rowTapped(s.listing.shown[0].ID)
			s.goToName()
		}
	}
	f.follow(func() { s.search.Put(s.listing.query) })
	more := widgets.IconButton("More", theme.MoreVerticalIcon(), nil)
	more.OnTap = func() { s.showLibraryMenu(more) }
	controls := widgets.Even(widgets.Tight, widgets.Scaled(300),
		widgets.Row(widgets.Tight, widgets.Grow(s.search), more),
		widgets.Row(widgets.Tight, widgets.Grow(f.filterMenu()), f.sortMenu()))
	noMatch := f.when(func() bool { return len(s.listing.shown) == 0 }, func(*form) fyne.CanvasObject {
		return widgets.Column(widgets.Gap, widgets.Pad(widgets.Gap, widgets.Gap, widgets.Body("No ship matches.").In(widgets.Muted)),
			widgets.NewButton("Show all ships", func() { s.narrow("", filter{}) }))
	})
	footer := part(f, func() bool { return s.listing.ticked != nil }, func(f *form, ticking bool) fyne.CanvasObject {
		if ticking {
			return f.tickingBar()
		}
		return f.addingBar()
	})
	return widgets.Box{Fill: widgets.Surface}.Around(widgets.Gap, widgets.Gap, widgets.Column(widgets.Gap, controls, noMatch, widgets.Grow(s.list), footer))
}

func (s *Screen) narrow(query string, by filter) {
	s.listing.narrow(query, by)
	s.list.restart()
	s.redraw()
}

func (f *form) filterMenu() fyne.CanvasObject {
	s := f.screen
	button := withMenu(widgets.Dropdown(nil, 0, nil), s.listing.filters, filter.label, func(by filter) { s.narrow(s.listing.query, by) })
	f.follow(func() { button.Set(s.listing.filter.label(), chosenIf(s.listing.filter != filter{})) })
	return button.Named("Show")
}

func (f *form) sortMenu() fyne.CanvasObject {
	s := f.screen
	labels := slicesx.Map(sortings, func(by sorting) string { return by.label })
	return widgets.Dropdown(labels, s.listing.sorting, func(index int) {
		s.listing.sortBy(index)
		s.env.UpdateSettings(func(settings *library.Settings) { settings.ShipSort = sortings[index].key })
		s.list.restart()
		s.redraw()
	}).Named("Sort")
}

// adders are the ways to get a ship.
func (s *Screen) adders(newLook widgets.Look) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		widgets.NewButton("New", s.NewShip).As(newLook),
		widgets.NewButton("Generate", s.showGenerator),
		widgets.NewButton("Import", func() { importdialog.Show(s.env) }),
	}
}

func (f *form) addingBar() fyne.CanvasObject {
	s := f.screen
	count := f.label(widgets.Small("").Lines(1), func() string {
		if shown, all := len(s.listing.shown), len(s.listing.all); shown < all {
			return phrase.Fill(phrase.Counted(all, "{shown} of {n} ship", "{shown} of {n} ships"), phrase.With{"shown": strconv.Itoa(shown)})
		}
		return phrase.Counted(len(s.listing.all), "{n} ship", "{n} ships")
	})
	several := widgets.NewButton("Select several", func() { s.tick(map[string]bool{}) }).As(widgets.Quiet).In(widgets.Muted).WithIcon(theme.ListIcon())
	return widgets.Even(widgets.Tight, widgets.Scaled(300),
		widgets.Row(widgets.Tight, widgets.Grow(widgets.Pad(widgets.Gap, 0, count)), several),
		widgets.Even(widgets.Tight, widgets.Scaled(80), s.adders(widgets.Primary)...))
}

func (f *form) tickingBar() fyne.CanvasObject {
	s := f.screen
	some := func() bool { return len(s.listing.tickedIDs()) > 0 }
	count := f.label(widgets.Strong("").Lines(1), func() string { return numbered("{n} selected", len(s.listing.tickedIDs())) })
	all := widgets.NewButton("Select all", func() {
		for _, entry := range s.listing.shown {
			s.listing.ticked[entry.ID] = true
		}
		s.tick(s.listing.ticked)
	}).As(widgets.Quiet)
	return widgets.Even(widgets.Tight, widgets.Scaled(300),
		widgets.Row(widgets.Tight, widgets.Grow(widgets.Pad(widgets.Gap, 0, count)), all),
		widgets.Even(widgets.Tight, widgets.Scaled(80),
			f.enabled(widgets.NewButton("Print", s.Print).Named("Print selected").As(widgets.Primary), some),
			f.enabled(widgets.NewButton("Delete", func() { s.delete(s.listing.tickedIDs()...) }).Named("Delete selected"), some),
			widgets.NewButton("Done", func() { s.tick(nil) })))
}

func (s *Screen) tick(ticked map[string]bool) {
	s.listing.ticked = ticked
	s.list.rebind()
	s.redraw()
}

func (s *Screen) rowTapped(id string) {
	switch ticked := s.listing.ticked; {
	case ticked == nil:
		s.show(id)
		return
	case ticked[id]:
		delete(ticked, id)
	default:
		ticked[id] = true
	}
	s.tick(s.listing.ticked)
}

// goToName follows Return in the library, unless that only ticked a ship.
func (s *Screen) goToName() {
	if s.listing.ticked == nil {
		s.focusField(nameField)
	}
}

func (s *Screen) showLibraryMenu(anchor fyne.CanvasObject) {
	widgets.ShowMenu(anchor,
		fyne.NewMenuItem("Deleted ships", s.showDeleted),
		fyne.NewMenuItem(houseRulesLabel, func() { s.env.Go.ShowHouse("") }),
		fyne.NewMenuItem("Add the starter fleet", s.addFleet),
		fyne.NewMenuItem("Print blank sheets", func() { printdialog.Ships(s.env, nil) }))
}
