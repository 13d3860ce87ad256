package designer

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/importdialog"
	"drydock/app/internal/labels"
	"drydock/app/internal/printdialog"
	"drydock/app/kit"
	"drydock/data/phrase"
	"drydock/data/store"
)

// library is the pane that lists the ships.
func (f *form) library() fyne.CanvasObject {
	s := f.screen
	s.search = kit.NewField("Search ships", s.listing.query, func(query string) { s.narrow(query, s.listing.filter) })
	s.search.OnSubmitted = func(string) {
		if len(s.listing.shown) > 0 {
			s.rowTapped(s.listing.shown[0].ID)
			s.goToName()
		}
	}
	f.follow(func() { s.search.Put(s.listing.query) })
	more := kit.IconButton("More", theme.MoreVerticalIcon(), nil)
	more.OnTap = func() { s.showLibraryMenu(more) }
	controls := kit.Even(kit.Tight, kit.Scaled(300),
		kit.Row(kit.Tight, kit.Grow(s.search), more),
		kit.Row(kit.Tight, kit.Grow(f.filterMenu()), f.sortMenu()))
	noMatch := f.when(func() bool { return len(s.listing.shown) == 0 }, func(*form) fyne.CanvasObject {
		return kit.Column(kit.Gap, kit.Pad(kit.Gap, kit.Gap, kit.Body("No ship matches.").In(kit.Muted)),
			kit.NewButton("Show all ships", func() { s.narrow("", filter{}) }))
	})
	footer := part(f, func() bool { return s.listing.ticked != nil }, func(f *form, ticking bool) fyne.CanvasObject {
		if ticking {
			return f.tickingBar()
		}
		return f.addingBar()
	})
	return kit.Box{Fill: kit.Surface}.Around(kit.Gap, kit.Gap, kit.Column(kit.Gap, controls, noMatch, kit.Grow(s.list), footer))
}

func (s *Screen) narrow(query string, by filter) {
	s.listing.narrow(query, by)
	s.list.restart()
	s.redraw()
}

func (f *form) filterMenu() fyne.CanvasObject {
	s := f.screen
	button := withMenu(kit.Dropdown(nil, 0, nil), s.listing.filters, filter.label, func(by filter) { s.narrow(s.listing.query, by) })
	f.follow(func() { button.Set(s.listing.filter.label(), chosenIf(s.listing.filter != filter{})) })
	return button.Named("Show")
}

func (f *form) sortMenu() fyne.CanvasObject {
	s := f.screen
	labels := labels.Of(sortings, func(by sorting) string { return by.label })
	return kit.Dropdown(labels, s.listing.sorting, func(index int) {
		s.listing.sortBy(index)
		s.desk.UpdateSettings(func(settings *store.Settings) { settings.ShipSort = sortings[index].key })
		s.list.restart()
		s.redraw()
	}).Named("Sort")
}

// adders are the ways to get a ship.
func (s *Screen) adders(newLook kit.Look) []fyne.CanvasObject {
	return []fyne.CanvasObject{
		kit.NewButton("New", s.NewShip).As(newLook),
		kit.NewButton("Generate", s.showGenerator),
		kit.NewButton("Import", func() { importdialog.Show(s.desk) }),
	}
}

func (f *form) addingBar() fyne.CanvasObject {
	s := f.screen
	count := f.label(kit.Small("").Lines(1), func() string {
		if shown, all := len(s.listing.shown), len(s.listing.all); shown < all {
			return phrase.Fill(phrase.Counted(all, "{shown} of {n} ship", "{shown} of {n} ships"), phrase.With{"shown": strconv.Itoa(shown)})
		}
		return phrase.Counted(len(s.listing.all), "{n} ship", "{n} ships")
	})
	several := kit.NewButton("Select several", func() { s.tick(map[string]bool{}) }).As(kit.Quiet).In(kit.Muted).WithIcon(theme.ListIcon())
	return kit.Even(kit.Tight, kit.Scaled(300),
		kit.Row(kit.Tight, kit.Grow(kit.Pad(kit.Gap, 0, count)), several),
		kit.Even(kit.Tight, kit.Scaled(80), s.adders(kit.Primary)...))
}

func (f *form) tickingBar() fyne.CanvasObject {
	s := f.screen
	some := func() bool { return len(s.listing.tickedIDs()) > 0 }
	count := f.label(kit.Strong("").Lines(1), func() string { return numbered("{n} selected", len(s.listing.tickedIDs())) })
	all := kit.NewButton("Select all", func() {
		for _, entry := range s.listing.shown {
			s.listing.ticked[entry.ID] = true
		}
		s.tick(s.listing.ticked)
	}).As(kit.Quiet)
	return kit.Even(kit.Tight, kit.Scaled(300),
		kit.Row(kit.Tight, kit.Grow(kit.Pad(kit.Gap, 0, count)), all),
		kit.Even(kit.Tight, kit.Scaled(80),
			f.enabled(kit.NewButton("Print", s.Print).Named("Print selected").As(kit.Primary), some),
			f.enabled(kit.NewButton("Delete", func() { s.delete(s.listing.tickedIDs()...) }).Named("Delete selected"), some),
			kit.NewButton("Done", func() { s.tick(nil) })))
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
	kit.ShowMenu(anchor,
		fyne.NewMenuItem("Deleted ships", s.showDeleted),
		fyne.NewMenuItem(houseRulesLabel, func() { s.desk.ShowHouse("") }),
		fyne.NewMenuItem("Add the starter fleet", s.addFleet),
		fyne.NewMenuItem("Print blank sheets", func() { printdialog.Ships(s.desk, nil) }))
}
