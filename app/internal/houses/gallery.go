package houses

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/importdialog"
	"drydock/app/internal/labels"
	"drydock/app/kit"
	"drydock/builder/shipyard"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
)

// gallery shows the library's house rules, and all that others can be started from.
func (s *Screen) gallery() fyne.CanvasObject {
	var own, plain, ready []fyne.CanvasObject
	for _, house := range s.houses {
		own = append(own, card(house.Label, house.Label, house.Set, func() { s.Select(house.ID) }))
	}
	for _, set := range ship.RuleSets() {
		name := phrase.Fill("Start from {rules}", phrase.With{"rules": set.Title})
		plain = append(plain, card(name, set.Title, set, func() { s.startFrom(set, "Our house rules") }))
	}
	for _, set := range shipyard.ReadyHouses() {
		if !slices.ContainsFunc(s.houses, func(house store.HouseRecord) bool { return house.Set.Same(set) }) {
			ready = append(ready, card(phrase.Fill("Start from {rules}", phrase.With{"rules": set.Title}), set.Title, set, func() { s.add(set) }))
		}
	}
	tools := kit.Flow(kit.Tight, kit.NewButton("Import", func() { importdialog.Show(s.desk) }).WithIcon(theme.FolderOpenIcon()))
	deleted, err := s.desk.Store.DeletedHouses()
	if s.desk.Notices.Fail(err); len(deleted) > 0 {
		tools.Add(kit.NewButton("Deleted", func() { s.showDeleted(deleted) }).WithIcon(theme.DeleteIcon()))
	}
	heading := kit.Column(0, kit.Title("House rules").Sized(21),
		kit.Small("Your table's own ratings, shields and budget. Send them to the players as one code."))
	return kit.NewScroll(kit.Pad(kit.Gap, kit.Tight, kit.Column(kit.Wide, kit.Row(kit.Gap, kit.Grow(heading), tools),
		shelf("In your library", own), shelf("Start from a rule set", plain), shelf("Ready-made, to play or to change", ready))))
}

func shelf(title string, cards []fyne.CanvasObject) fyne.CanvasObject {
	if len(cards) == 0 {
		return nil
	}
	return kit.Section(title, kit.Grid(kit.Gap, kit.Scaled(290), cards...))
}

func card(name, title string, set *ship.RuleSet, onTap func()) fyne.CanvasObject {
	base, about := "As published", labels.Procedure(set)
	if set.House != nil {
		base, about = phrase.Fill("Changes {rules}", phrase.With{"rules": set.Key.Set().Title}), strings.Join(set.Changes(), " ")
	}
	var warning fyne.CanvasObject
	if set.House.Check(set.Key) != nil {
		warning = kit.Badge(kit.Warn, "Unfinished")
	}
	tracks := kit.Flow(kit.Gap - 1)
	for _, track := range new(ship.NewUnder("", set)).Tracks(ship.Options{}) {
		colour := kit.ColourOfTrack(track)
		tracks.Add(kit.Row(kit.Tight, kit.Strong(kit.Shorten(track.Label(), 16)).Sized(11).In(colour).Lines(1),
			kit.Gauge(colour, kit.Scaled(10), track.Marked[:min(len(track.Marked), mostBoxes)])))
	}
	ratings := strings.Join(labels.Of(set.Ratings, func(spec ship.RatingSpec) string { return spec.Label }), " · ")
	open := kit.NewButton(title, onTap).Named(name).As(kit.Quiet).Sized(17, true).Leading().Lines(1)
	return kit.Box{Fill: kit.Surface, Edge: kit.Line, OnTap: onTap}.Around(kit.Tight, kit.Tight, kit.Column(0,
		kit.Row(kit.Gap, kit.Grow(open), warning), kit.Pad(kit.Gap+2, kit.Tight, kit.Column(kit.Tight+2, kit.Small(base).Lines(1),
			kit.Strong(ratings).Sized(12).In(kit.Accent).Lines(2), tracks, kit.Body(about).Sized(12).In(kit.Muted).Lines(5)))))
}

// mostBoxes is as much of a track as is drawn in small.
const mostBoxes = 8
