package designer

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"drydock/app/kit"
	"drydock/builder/shipyard"
	"drydock/data/ship"
	"drydock/data/store"
)

// NewShip adds an empty ship under the rules of the open one, and opens it with its name ready to type.
func (s *Screen) NewShip() {
	if s.add(ship.New(s.freeName("New ship", ""), s.open.Ship.Rules.Set().Key)) {
		s.focusField(nameField)
	}
}

func (s *Screen) duplicate() {
	if s.add(s.edited(func(twin *ship.Ship) { twin.Name = s.freeName(twin.Name, " copy") })) {
		s.focusField(nameField)
	}
}

// freeName is a name that no ship has, numbered if it must be, and shortened to keep within the limit.
func (s *Screen) freeName(name, suffix string) string {
	taken := map[string]bool{}
	for _, entry := range s.shelf.all {
		taken[entry.Name] = true
	}
	for n, ending := 2, suffix; ; n++ {
		if free := kit.Shorten(name, ship.MaxNameLength-len(ending)) + ending; !taken[free] {
			return free
		}
		ending = fmt.Sprint(suffix, " ", n)
	}
}

// add stores ships and opens the first. Whatever is added first answers the offer of the starter fleet.
func (s *Screen) add(ships ...ship.Ship) bool {
	records, err := s.desk.Store.AddShips(ships...)
	if s.failed(err) {
		return false
	}
	s.closeFleetOffer()
	for _, record := range records {
		s.shelf.update(record.Summary())
	}
	s.shelf.narrow(s.shelf.query, s.shelf.filter)
	s.reveal(records[0].Ship.ID)
	return true
}

func (s *Screen) closeFleetOffer() {
	if !s.fleetOffered {
		s.fleetOffered = true
		s.desk.UpdateSettings(func(settings *store.Settings) { settings.FleetOffered = true })
	}
}

// addFleet adds those of the starter ships whose names the library does not have.
func (s *Screen) addFleet() {
	fleet := slices.DeleteFunc(shipyard.StarterFleet(), func(starter ship.Ship) bool {
		return slices.ContainsFunc(s.shelf.all, func(entry *store.ShipSummary) bool { return entry.Name == starter.Name })
	})
	slices.SortFunc(fleet, func(a, b ship.Ship) int { return strings.Compare(a.Name, b.Name) })
	if len(fleet) == 0 {
		s.desk.Notices.Tell("The whole starter fleet is in the library already.")
	} else if s.add(fleet...) {
		s.turnTo(libraryPane)
		s.desk.Notices.Tell("Added " + counted(len(fleet), "starter ship") + ". They are yours to change.")
	}
}

func (s *Screen) delete(ids ...string) {
	what := counted(len(ids), "ship")
	if entry := s.shelf.find(ids[0]); entry != nil && len(ids) == 1 {
		what = entry.Name
	}
	next := s.open.Ship.ID
	if slices.Contains(ids, next) {
		next = s.shelf.successor(next, ids)
	}
	if s.failed(s.desk.Store.DeleteShips(ids...)) {
		return
	}
	s.justDeleted, s.shelf.ticked = ids, nil
	s.load(next)
	s.desk.UpdateSettings(func(settings *store.Settings) { settings.OpenShip = s.open.Ship.ID })
	s.list.refresh()
	s.turnTo(libraryPane)
	s.desk.Notices.Offer("Deleted "+what+".", "Undo", func() { s.restore(ids...) })
}

func (s *Screen) restore(ids ...string) {
	if !s.failed(s.desk.Store.RestoreShips(ids...)) {
		s.desk.Notices.Clear()
		s.Select(ids[0])
	}
}

// mostDeletedShown keeps the dialog quick. Its search reaches the rest.
const mostDeletedShown = 30

func (s *Screen) showDeleted() {
	deleted, err := s.desk.Store.DeletedShips()
	if s.failed(err) {
		return
	}
	if len(deleted) == 0 {
		s.desk.Notices.Tell("No ship has been deleted.")
		return
	}
	var dialog *kit.Dialog
	bin, found := &shelf{}, kit.Column(kit.Tight)
	for i := range deleted {
		bin.all = append(bin.all, &deleted[i])
	}
	list := func(query string) {
		bin.narrow(query, filter{})
		var rows []fyne.CanvasObject
		for _, entry := range bin.shown[:min(len(bin.shown), mostDeletedShown)] {
			rows = append(rows, kit.NewButton(entry.Name, func() { dialog.Close(); s.restore(entry.ID) }).
				WithDetail(describe(entry)).WithTrail("Restore").Lines(1))
		}
		if rest := len(bin.shown) - len(rows); rest > 0 {
			rows = append(rows, kit.Small(fmt.Sprintf("And %d more. Search to find them.", rest)))
		} else if len(rows) == 0 {
			rows = append(rows, kit.Small("No deleted ship matches."))
		}
		kit.Fill(found, rows...)
		dialog.Settle()
	}
	dialog = kit.ShowDialog(s.canvas(), "Deleted ships", 480, kit.Column(kit.Gap, kit.NewField("Search deleted ships", "", list), found))
	list("")
}
