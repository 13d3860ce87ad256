package window

import (
	"drydock/app/window/editor/houses"
	"drydock/app/window/widgets"
)

func (s *shell) stageHouses() {
	if s.houses == nil {
		s.houses = houses.New(s.env, func(id string) { s.shipScreen().NewShipUnder(id) })
	} else {
		s.houses.Reload() // ships may have changed on another screen
	}
	widgets.Fill(s.stage, s.houses.Content())
}

// ShowHouse opens the house rules of that id, or all of them for "".
func (s *shell) ShowHouse(id string) {
	if !s.mobile || len(s.trackers) == 0 { // the fight keeps the one window
		s.showTab(housesTab)
		s.houses.Select(id)
	}
}

// wantsHousesTab keeps the bar as simple as it can be for a table that has no house rules.
func (s *shell) wantsHousesTab() bool {
	if s.tab == housesTab {
		return true
	}
	found, _ := s.env.Library.Houses.List() // why they cannot be read is told on their screen
	return len(found) > 0
}
