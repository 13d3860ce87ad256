package library

import (
	"cmp"
	"slices"
	"strings"

	"drydock/data/ship"
)

// Matcher returns the test for a search: a summary's Search must have every word of the query, whatever its case and accents.
func Matcher(query string) func(search string) bool {
	words := strings.Fields(ship.Fold(query))
	return func(search string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(search, word) })
	}
}

// ShipMatcher is Matcher for the list of ships.
func ShipMatcher(query string) func(*ShipSummary) bool {
	matches := Matcher(query)
	return func(entry *ShipSummary) bool { return matches(entry.Search) }
}

// ByName is the order of the list of ships: that of ship.CompareNames, and then by id.
func ByName(a, b *ShipSummary) int {
	if order := strings.Compare(a.SortKey, b.SortKey); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
}
