// Package editor is the Ships and People screens: each a list from the library, and the editor of the one that is open.
package editor

import (
	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/dialogs/printdialog"
	"drydock/app/window/dialogs/sharedialog"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/builder"
	"drydock/builder/shipyard"
	"drydock/data/ship"
)

// Screen is the Ships screen.
type Screen struct {
	follower *screens.Follower
	// listedAhead saves the first load from reading the list.
	listedAhead []library.ShipSummary
	bench
	listing *listing
	list    *shipList
	options ship.Options
	shape   shape
	pane    pane

	report builder.Report
	// house is the library's version of the open ship's house rules.
	house library.Record[*ship.RuleSet]
	// people are those who can be taken aboard.
	people []library.PersonSummary
	// justDeleted is what Undo brings back, until something else is done.
	justDeleted  []string
	fleetOffered bool
	order        shipyard.Order
	orderRules   string
}

// New builds the screen, with the ship that was open last time.
// Listed are the ships if the caller has read them already, and otherwise nil.
func New(env *screens.Env, listed []library.ShipSummary) *Screen {
	settings := env.Settings()
	s := &Screen{follower: env.Follow(), listedAhead: listed, listing: newListing(settings.ShipSort)}
	s.bench = newBench(env, s)
	s.list = newShipList(s)
	s.root = widgets.Responsive(shapeOf, s.build)
	s.load(settings.OpenShip)
	if s.hasShip() && s.open.Value.ID == settings.OpenShip {
		s.pane = designPane
	}
	return s
}

// Reload reads the library and the table's options again, after they were changed elsewhere.
// It keeps what the user is typing.
func (s *Screen) Reload() {
	s.load(s.open.Value.ID)
	s.list.refresh()
	s.redraw()
}

// Select opens a ship, which may have been added or changed elsewhere.
func (s *Screen) Select(shipID string) {
	s.load(s.open.Value.ID)
	s.reveal(shipID)
}

// FocusSearch puts the cursor in the library's search field.
func (s *Screen) FocusSearch() {
	s.turnTo(libraryPane)
	if s.search != nil && !s.listing.empty() {
		s.canvas().Focus(s.search)
		s.search.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

// Print offers to print the ships that are ticked, or else the open one, or else blank sheets.
func (s *Screen) Print() {
	var ships []ship.Ship
	for _, id := range s.chosen() {
		record, err := s.env.Library.Ships.Get(id)
		if s.failed(err) {
			return
		}
		ships = append(ships, record.Value)
	}
	printdialog.Ships(s.env, ships)
}

// Share offers the open ship's share code and files.
func (s *Screen) Share() {
	if s.hasShip() {
		sharedialog.Show(s.env.Files, s.open.Value.Clone())
	}
}

func (s *Screen) hasShip() bool { return s.open.Value.ID != "" }

// chosen is what Print and Delete act on.
func (s *Screen) chosen() []string {
	if ticked := s.listing.tickedIDs(); len(ticked) > 0 || !s.hasShip() {
		return ticked
	}
	return []string{s.open.Value.ID}
}

// load reads the library and opens the wanted ship, or the first where that one is gone.
func (s *Screen) load(wanted string) {
	settings := s.env.Settings()
	s.options, s.fleetOffered = settings.Options, settings.FleetOffered
	ships, err := s.listShips()
	if err != nil {
		s.env.Notices.Fail(err)
		return
	}
	s.listing.fill(ships)
	s.listPeople()
	if s.listing.find(wanted) == nil {
		wanted = s.listing.first()
	}
	var record library.Record[ship.Ship]
	if wanted != "" {
		if record, err = s.env.Library.Ships.Get(wanted); err != nil {
			s.env.Notices.Fail(err)
			record = library.Record[ship.Ship]{}
		}
	}
	s.setOpen(record)
}

func (s *Screen) setOpen(record library.Record[ship.Ship]) {
	s.put(record)
	s.report = builder.Assess(record.Value)
	s.findHouse()
}

// show opens a ship of the list in the editor.
func (s *Screen) show(id string) {
	record, err := s.env.Library.Ships.Get(id)
	if s.failed(err) {
		return
	}
	s.justDeleted = nil
	s.setOpen(record)
	s.listing.update(library.ShipSummaryOf(record))
	s.env.UpdateSettings(func(settings *library.Settings) { settings.OpenShip = id })
	s.list.rebind()
	s.turnTo(designPane)
}

// reveal is show for a ship that the list may be hiding.
func (s *Screen) reveal(id string) {
	s.listing.ticked = nil
	if s.listing.position(id) < 0 {
		s.listing.narrow("", filter{})
	}
	s.list.refresh()
	s.show(id)
	s.list.scrollTo(id)
}

func (s *Screen) listShips() ([]library.ShipSummary, error) {
	if ships := s.listedAhead; ships != nil {
		s.listedAhead = nil
		return ships, nil
	}
	return s.env.Library.Ships.List()
}

// CatchUp shows what has changed in the library behind the screen.
func (s *Screen) CatchUp() {
	if s.follower.Behind(s.open.Value.ID, s.open.Revision) {
		s.Reload()
	}
}
