package designer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"drydock/data/ship"
	"drydock/data/store"
)

// sorting is an order of the library. Ties go by name.
type sorting struct {
	key, label string
	compare    func(a, b *store.ShipSummary) int
}

var sortings = []sorting{
	{"name", "By name", func(_, _ *store.ShipSummary) int { return 0 }},
	{"level", "By level", func(a, b *store.ShipSummary) int { return cmp.Compare(a.Level, b.Level) }},
	{"recent", "Last edited", func(a, b *store.ShipSummary) int { return b.Updated.Compare(a.Updated) }},
}

// filter is a kind of ship to list. The zero value lists all.
type filter struct {
	label string
	keeps func(*store.ShipSummary) bool
}

// mostTagFilters keeps the menu of tags short enough to read. A search finds the rest.
const mostTagFilters = 30

// shelf is the library as listed: sorted, searched and filtered in memory.
type shelf struct {
	all, shown []*store.ShipSummary
	sorting    int
	query      string
	filter     filter
	// ticked is nil unless several ships are being chosen.
	ticked map[string]bool
}

func newShelf(sortKey string) *shelf {
	return &shelf{sorting: max(slices.IndexFunc(sortings, func(s sorting) bool { return s.key == sortKey }), 0)}
}

func (s *shelf) empty() bool { return len(s.all) == 0 }

func (s *shelf) compare(a, b *store.ShipSummary) int {
	if order := sortings[s.sorting].compare(a, b); order != 0 {
		return order
	}
	if order := ship.CompareFolded(a.SortName, b.SortName); order != 0 {
		return order
	}
	return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ID, b.ID))
}

func (s *shelf) fill(ships []store.ShipSummary) {
	s.all = make([]*store.ShipSummary, len(ships))
	for i := range ships {
		s.all[i] = &ships[i]
	}
	s.sortBy(s.sorting)
}

func (s *shelf) sortBy(sorting int) {
	s.sorting = sorting
	slices.SortFunc(s.all, s.compare)
	s.narrow(s.query, s.filter)
}

// narrow lists the ships that pass the filter and have every word of the query.
func (s *shelf) narrow(query string, by filter) {
	s.query, s.filter, s.shown = query, by, s.shown[:0]
	matches := store.Matching(query)
	for _, entry := range s.all {
		if matches(entry) && (by.keeps == nil || by.keeps(entry)) {
			s.shown = append(s.shown, entry)
		}
	}
}

// update adds a ship or moves it to its new place. One that is listed stays so, even if it no longer matches.
func (s *shelf) update(entry store.ShipSummary) {
	listed := s.position(entry.ID) >= 0
	s.all = s.place(s.all, &entry)
	if listed {
		s.shown = s.place(s.shown, &entry)
	}
}

func (s *shelf) place(list []*store.ShipSummary, entry *store.ShipSummary) []*store.ShipSummary {
	if old := indexOf(list, entry.ID); old >= 0 {
		list = slices.Delete(list, old, old+1)
	}
	at, _ := slices.BinarySearchFunc(list, entry, s.compare)
	return slices.Insert(list, at, entry)
}

func indexOf(list []*store.ShipSummary, id string) int {
	return slices.IndexFunc(list, func(entry *store.ShipSummary) bool { return entry.ID == id })
}

// position is a ship's row in the list, or -1.
func (s *shelf) position(id string) int { return indexOf(s.shown, id) }

func (s *shelf) find(id string) *store.ShipSummary {
	if at := indexOf(s.all, id); at >= 0 {
		return s.all[at]
	}
	return nil
}

// first is the id of the ship at the top of the list, or of any ship where none is listed.
func (s *shelf) first() string {
	for _, list := range [][]*store.ShipSummary{s.shown, s.all} {
		if len(list) > 0 {
			return list[0].ID
		}
	}
	return ""
}

// successor is the listed ship that is nearest to id, onwards first, among those that are not going.
func (s *shelf) successor(id string, going []string) string {
	gone := make(map[string]bool, len(going))
	for _, id := range going {
		gone[id] = true
	}
	from, nearest := s.position(id), ""
	for i, entry := range s.shown {
		if !gone[entry.ID] {
			if nearest = entry.ID; i >= from {
				break
			}
		}
	}
	return nearest
}

// tickedIDs are in the order of the library, and include those that a search now hides.
func (s *shelf) tickedIDs() []string {
	var ids []string
	for i := 0; i < len(s.all) && len(ids) < len(s.ticked); i++ {
		if id := s.all[i].ID; s.ticked[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

// filters are the rule sets, the recurring ships, and the commonest tags.
func (s *shelf) filters() []filter {
	filters := []filter{{}}
	for _, set := range ship.RuleSets() {
		filters = append(filters, filter{set.Title, func(entry *store.ShipSummary) bool { return entry.Rules == set.Key }})
	}
	filters = append(filters, filter{"Recurring", func(entry *store.ShipSummary) bool { return entry.Recurring }})
	uses := map[string]int{}
	for _, entry := range s.all {
		for _, tag := range entry.Tags {
			uses[strings.ToLower(tag)]++
		}
	}
	tags := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], strings.Compare(a, b)) })
	for _, tag := range slices.SortedFunc(slices.Values(tags[:min(len(tags), mostTagFilters)]), ship.CompareNames) {
		filters = append(filters, filter{"Tag: " + tag, func(entry *store.ShipSummary) bool {
			return slices.ContainsFunc(entry.Tags, func(own string) bool { return strings.EqualFold(own, tag) })
		}})
	}
	return filters
}
