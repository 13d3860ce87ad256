package tracker

import (
	"strconv"
	"strings"

	"drydock/data/encounter"
	"drydock/data/ship"
)

// label gives each copy a number that no copy of that name has had. A first one that comes alone needs none.
func (t table) label(name string, numbered bool) string {
	if t.Copies == nil {
		t.Copies = map[string]int{}
	}
	for {
		t.Copies[name]++
		label := name
		if number := t.Copies[name]; numbered || number > 1 {
			suffix, runes := " "+strconv.Itoa(number), []rune(name)
			label = string(runes[:min(len(runes), ship.MaxNameLength-len(suffix))]) + suffix
		}
		if t.named(label) == nil {
			return label
		}
	}
}

func (t table) named(name string) *encounter.Combatant {
	for i := range t.Combatants {
		if t.Combatants[i].Name == name {
			return &t.Combatants[i]
		}
	}
	return nil
}

// noteNumber counts a copy that came with its number, so that the next one follows on from it.
func (t table) noteNumber(c *encounter.Combatant) {
	suffix, isCopy := strings.CutPrefix(c.Name, c.Ship.Name+" ")
	if number, err := strconv.ParseUint(suffix, 10, 16); isCopy && err == nil {
		t.Copies[c.Ship.Name] = max(t.Copies[c.Ship.Name], int(number))
	}
}
