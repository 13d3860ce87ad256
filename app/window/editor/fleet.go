package editor

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/widgets"
	"drydock/builder/shipyard"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (s *Screen) duplicate() {
	if s.add(s.edited(func(twin *ship.Ship) { twin.Name = s.freeName("{name} copy", twin.Name) })) {
		s.askForName()
	}
}

// freeName is a name that no ship has, numbered if it must be, and shortened to keep within the limit.
func (s *Screen) freeName(form, name string) string {
	taken := map[string]bool{}
	for _, entry := range s.listing.all {
		taken[entry.Name] = true
	}
	return nameBeside(taken, form, name)
}

func nameBeside(taken map[string]bool, form, name string) string {
	for n, ending := 2, ""; ; n++ {
		room := ship.MaxNameLength - len(phrase.Fill(form, phrase.With{"name": ending}))
		if free := phrase.Fill(form, phrase.With{"name": widgets.Shorten(name, room)}) + ending; !taken[free] {
			return free
		}
		ending = fmt.Sprint(" ", n)
	}
}

// add stores ships and opens the first. Whatever is added first answers the offer of the starter fleet.
func (s *Screen) add(ships ...ship.Ship) bool {
	records, err := s.env.Library.Ships.AddAll(ships...)
	if s.failed(err) {
		return false
	}
	s.closeFleetOffer()
	for _, record := range records {
		s.listing.update(library.ShipSummaryOf(record))
	}
	s.listing.narrow(s.listing.query, s.listing.filter)
	s.reveal(records[0].Value.ID)
	return true
}

func (s *Screen) closeFleetOffer() {
	if !s.fleetOffered {
		s.fleetOffered = true
		s.env.UpdateSettings(func(settings *library.Settings) { settings.FleetOffered = true })
	}
}

// addFleet adds those of the starter ships whose names the library does not have.
func (s *Screen) addFleet() {
	fleet := slices.DeleteFunc(shipyard.StarterFleet(), func(starter ship.Ship) bool {
		return slices.ContainsFunc(s.listing.all, func(entry *library.ShipSummary) bool { return entry.Name == starter.Name })
	})
	slices.SortFunc(fleet, func(a, b ship.Ship) int { return ship.CompareNames(a.Name, b.Name) })
	if len(fleet) == 0 {
		s.env.Notices.Tell("The whole starter fleet is in the library already.")
	} else if s.add(fleet...) {
		s.turnTo(libraryPane)
		s.env.Notices.Tell(phrase.Counted(len(fleet),
			"Added {n} starter ship. It is yours to change.", "Added {n} starter ships. They are yours to change."))
	}
}

func (s *Screen) delete(ids ...string) {
	news := phrase.Counted(len(ids), "Deleted {n} ship.", "Deleted {n} ships.")
	if entry := s.listing.find(ids[0]); entry != nil && len(ids) == 1 {
		news = phrase.Fill("Deleted {ship}.", phrase.With{"ship": entry.Name})
	}
	next := s.open.Value.ID
	if slices.Contains(ids, next) {
		next = s.listing.successor(next, ids)
	}
	if s.failed(s.env.Library.Ships.Delete(ids...)) {
		return
	}
	s.justDeleted, s.listing.ticked = ids, nil
	s.load(next)
	s.env.UpdateSettings(func(settings *library.Settings) { settings.OpenShip = s.open.Value.ID })
	s.list.refresh()
	s.turnTo(libraryPane)
	s.env.Notices.Offer(news, "Undo", func() { s.restore(ids...) })
}

func (s *Screen) restore(ids ...string) {
	if !s.failed(s.env.Library.Ships.Restore(ids...)) {
		s.env.Notices.Clear()
		s.Select(ids[0])
	}
}

// mostDeletedShown keeps the dialog quick. Its search reaches the rest.
const mostDeletedShown = 30

func (s *Screen) showDeleted() {
	deleted, err := s.env.Library.Ships.Deleted()
	if s.failed(err) {
		return
	}
	if len(deleted) == 0 {
		s.env.Notices.Tell("No ship has been deleted.")
		return
	}
	var dialog *widgets.Dialog
	bin, found := &listing{}, widgets.Column(widgets.Tight)
	for i := range deleted {
		bin.all = append(bin.all, &deleted[i])
	}
	list := func(query string) {
		bin.narrow(query, filter{})
		var rows []fyne.CanvasObject
		for _, entry := range bin.shown[:min(len(bin.shown), mostDeletedShown)] {
			rows = append(rows, widgets.NewButton(entry.Name, func() { dialog.Close(); s.restore(entry.ID) }).
				WithDetail(describe(entry, "")).WithTrail("Restore").Lines(1))
		}
		if rest := len(bin.shown) - len(rows); rest > 0 {
			rows = append(rows, widgets.Small(phrase.Counted(rest, "And {n} more. Search to find it.", "And {n} more. Search to find them.")))
		} else if len(rows) == 0 {
			rows = append(rows, widgets.Small("No deleted ship matches."))
		}
		widgets.Fill(found, rows...)
		dialog.Settle()
	}
	dialog = widgets.ShowDialog(s.canvas(), "Deleted ships", 480, widgets.Column(widgets.Gap, widgets.NewField("Search deleted ships", "", list), found))
	list("")
}
