package tracker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker/internal/rules"
)

// copyNumber splits "Talon 2". A name without a number is its own stem, and its number is 0.
func copyNumber(name string) (stem string, number, digits int) {
	if at := strings.LastIndexByte(name, ' '); at > 0 {
		if n, err := strconv.ParseUint(name[at+1:], 10, 16); err == nil && n > 0 {
			return name[:at], int(n), len(name) - at - 1
		}
	}
	return name, 0, 1
}

func numberedName(stem string, number, digits int) string {
	suffix, runes := fmt.Sprintf(" %0*d", digits, number), []rune(stem)
	return string(runes[:min(len(runes), ship.MaxNameLength-len(suffix))]) + suffix
}

// copyName gives each copy a number that no copy of that name has had. A first one that comes alone needs none,
// and a name that has a number counts on from it.
func (t edit) copyName(name string, numbered bool) string {
	if t.Copies == nil {
		t.Copies = map[string]int{}
	}
	stem, own, digits := copyNumber(name)
	if own > 0 {
		t.Copies[stem] = max(t.Copies[stem], own)
		if t.Copies[name]++; t.Copies[name] == 1 && named(t, name) == nil {
			return name
		}
	}
	for {
		t.Copies[stem]++
		given := stem
		if number := t.Copies[stem]; numbered || number > 1 {
			given = numberedName(stem, number, digits)
		}
		if named(t, given) == nil {
			return given
		}
	}
}

func named(t edit, name string) *encounter.Combatant {
	for i := range t.Combatants {
		if t.Combatants[i].Name == name {
			return &t.Combatants[i]
		}
	}
	return nil
}

// nameCopies closes the gaps that hidden copies leave in the numbers which the players see. Once play has begun,
// the familiar ones keep the names that the players know them by, and a newcomer counts on from those.
func (t edit) nameCopies(familiar func(*encounter.Combatant) bool) {
	byStem := map[string][]*encounter.Combatant{}
	for i := range t.Combatants {
		c := &t.Combatants[i]
		if !t.Started {
			c.SeenAs = ""
		}
		stem, _, _ := copyNumber(c.Name)
		byStem[stem] = append(byStem[stem], c)
	}
	for stem, copies := range byStem {
		if !slices.ContainsFunc(copies, func(c *encounter.Combatant) bool { return rules.Disguised(c) || c.SeenAs != "" }) {
			continue
		}
		var newcomers []*encounter.Combatant
		last := 0
		for _, c := range copies {
			if c.SeenAs == "" && t.Started && !rules.Disguised(c) && familiar(c) {
				c.SeenAs = c.Name
			}
			if _, number, _ := copyNumber(c.SeenAs); c.SeenAs != "" {
				last = max(last, number, 1)
			} else if !rules.Disguised(c) {
				newcomers = append(newcomers, c)
			}
		}
		slices.SortFunc(newcomers, func(a, b *encounter.Combatant) int { return int(a.ID - b.ID) })
		for i, c := range newcomers {
			_, _, digits := copyNumber(c.Name)
			if c.SeenAs = numberedName(stem, last+i+1, digits); last+len(newcomers) == 1 {
				c.SeenAs = stem
			}
		}
	}
}

func nobody(*encounter.Combatant) bool { return false }
