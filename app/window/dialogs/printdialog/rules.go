package printdialog

import (
	"slices"

	"drydock/data/ship"
	"drydock/data/store"
)

// rulesOnOffer are the sets given, then Drydock's own, and then the library's, each once.
func rulesOnOffer(first []*ship.RuleSet, library []store.HouseRecord) (sets []*ship.RuleSet, labels []string) {
	all := slices.Concat(first, ship.RuleSets())
	for _, house := range library {
		if house.Playable() {
			all = append(all, house.Set)
		}
	}
	for _, set := range all {
		if slices.ContainsFunc(sets, set.Same) {
			continue
		}
		label := set.Title
		// The library's label tells two sets of one name apart.
		if at := slices.IndexFunc(library, func(house store.HouseRecord) bool { return set.Same(house.Set) }); at >= 0 {
			label = library[at].Label
		}
		sets, labels = append(sets, set), append(labels, label)
	}
	return sets, labels
}

func rulesOf(ships []ship.Ship) []*ship.RuleSet {
	sets := make([]*ship.RuleSet, len(ships))
	for i := range ships {
		sets[i] = ships[i].RuleSet()
	}
	return sets
}
