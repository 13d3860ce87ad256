package editor

import (
	"slices"

	"drydock/app/library"
	"drydock/builder/edit"
	"drydock/builder/shipyard"
	"drydock/data/phrase"
	"drydock/data/ship"
)

func (c *shipCreator) duplicate() {
	s := c.screen
	if c.add(s.Changed(func(copied *ship.Ship) { copied.Name = c.freeName("{name} copy", copied.Name) })) {
		s.AskForName()
	}
}

// freeName is a name that no ship has, numbered if it must be, and shortened to keep within the limit.
func (c *shipCreator) freeName(pattern, name string) string {
	taken := map[string]bool{}
	for _, entry := range c.screen.listing.all {
		taken[entry.Name] = true
	}
	return edit.FreeName(taken, pattern, name)
}

// add stores ships and opens the first. Once any ship is added, the starter fleet is no longer offered.
func (c *shipCreator) add(ships ...ship.Ship) bool {
	s := c.screen
	records, err := s.Env.Library.Ships.AddAll(ships...)
	if s.Failed(err) {
		return false
	}
	c.closeFleetOffer()
	for _, record := range records {
		s.listing.update(library.ShipSummaryOf(record))
	}
	s.listing.narrow(s.listing.query, s.listing.filter)
	s.reveal(records[0].Value.ID)
	return true
}

func (c *shipCreator) closeFleetOffer() {
	if !c.fleetOffered {
		c.fleetOffered = true
		c.screen.Env.UpdateSettings(func(settings *library.Settings) { settings.FleetOffered = true })
	}
}

// addFleet adds those of the starter ships whose names the library does not have.
func (c *shipCreator) addFleet() {
	s := c.screen
	fleet := slices.DeleteFunc(shipyard.StarterFleet(), func(starter ship.Ship) bool {
		return slices.ContainsFunc(s.listing.all, func(entry *library.ShipSummary) bool { return entry.Name == starter.Name })
	})
	slices.SortFunc(fleet, func(a, b ship.Ship) int { return ship.CompareNames(a.Name, b.Name) })
	if len(fleet) == 0 {
		s.Env.Notices.Tell("The whole starter fleet is in the library already.")
	} else if c.add(fleet...) {
		s.layout.turnTo(libraryPane)
		s.Env.Notices.Tell(phrase.Counted(len(fleet),
			"Added {n} starter ship. It is yours to change.", "Added {n} starter ships. They are yours to change."))
	}
}
