package exchange

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"drydock/data/exchange/internal/describe"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// Difference is one way in which a ship has changed, in words for a player.
type Difference struct{ Field, Before, After string }

// Differences lists what incoming has changed. It is empty only where the two are the same ship file.
func Differences(known, incoming ship.Ship) []Difference {
	a, b := known.Normalised().WithoutCrewIDs(), incoming.Normalised().WithoutCrewIDs()
	c := comparison{before: &a, after: &b}
	c.addText("Name", a.Name, b.Name)
	c.addRules()
	c.add("Granted points", a.Grant != b.Grant, func(s *ship.Ship) string { return strconv.Itoa(s.Grant) })
	c.add("Level", !reflect.DeepEqual(a.Level, b.Level), levelOf)
	addList(&c, "Aspect", "Aspect order", a.Aspects, b.Aspects, aspectText)
	c.addHiddenAspects()
	var compared []ship.Rating
	for _, spec := range slices.Concat(a.RuleSet().Ratings, b.RuleSet().Ratings) {
		if key := spec.Key; !slices.Contains(compared, key) {
			compared = append(compared, key)
			c.add(spec.Label, a.Ratings[key] != b.Ratings[key], func(s *ship.Ship) string { return fate.Signed(s.Ratings[key]) })
		}
	}
	addList(&c, "Weapon", "Weapon order", a.Weapons, b.Weapons, func(s *ship.Ship, i int) string {
		return describe.Rated(s.WeaponName(i+1), s.Weapons[i].Rating)
	})
	addList(&c, "Stunt", "Stunt order", a.Stunts, b.Stunts, stuntText)
	c.addCrew()
	c.add("Consequence slots", !slices.Equal(a.Slots, b.Slots), slotsOf)
	addList(&c, "Tag", "Tag order", a.Tags, b.Tags, func(s *ship.Ship, i int) string { return s.Tags[i] })
	c.addText("Notes", a.Notes, b.Notes)
	c.addText("GM's notes", a.GMNotes, b.GMNotes)
	c.add("Recurring", a.Recurring != b.Recurring, func(s *ship.Ship) string { return yesOrNo(s.Recurring) })
	for _, slot := range fate.Slots() {
		c.add(phrase.Fill("{slot} consequence", phrase.With{"slot": describe.Slot(slot)}), !a.Damage.SameIn(b.Damage, slot),
			func(s *ship.Ship) string { return damageOf(s, slot) })
	}
	c.add("Wrecked", a.Damage.Wrecked != b.Damage.Wrecked, func(s *ship.Ship) string { return yesOrNo(s.Damage.Wrecked) })
	if a.Picture.Key() != b.Picture.Key() {
		c.show("Picture", ifSet(a.Picture.Key(), "a picture"), ifSet(b.Picture.Key(), "a new picture"))
	}
	if a.Drawing != b.Drawing {
		c.show("Drawing", "as it was", "another hull")
	}
	c.addText("Id", a.ID, b.ID)
	if len(c.found) == 0 && asJSON(a) != asJSON(b) {
		c.show(unshownDetails, "as they were", "changed")
	}
	return c.found
}

const unshownDetails = "Details that no sheet shows"

type comparison struct {
	before, after *ship.Ship
	found         []Difference
}

func (c *comparison) show(field, before, after string) {
	const none = "none"
	before, after = fromFirstDifference(before, after)
	switch shown := (Difference{field, cmp.Or(before, none), cmp.Or(after, none)}); {
	case before == after:
		c.found = append(c.found, Difference{field, shown.Before, "the same, but for details that no sheet shows"})
	case slices.Equal(strings.Fields(shown.Before), strings.Fields(shown.After)):
		c.found = append(c.found, Difference{field, withSpacesShown(before), withSpacesShown(after)})
	default:
		c.found = append(c.found, shown)
	}
}

func withSpacesShown(text string) string {
	return strings.ReplaceAll(strconv.Quote(text), "  ", "··")
}

// fromFirstDifference drops a long start that two texts share, which would fill the room that there is to show them.
func fromFirstDifference(before, after string) (string, string) {
	const longestShared, kept = 120, 30
	a, b, shared := []rune(before), []rune(after), 0
	for shared < min(len(a), len(b)) && a[shared] == b[shared] {
		shared++
	}
	if shared <= longestShared || before == after {
		return before, after
	}
	return "…" + string(a[shared-kept:]), "…" + string(b[shared-kept:])
}

func aspectText(s *ship.Ship, i int) string { return s.Aspects[i] }

// addHiddenAspects shows both lists whole, since an aspect can be hidden or revealed without any other change.
func (c *comparison) addHiddenAspects() {
	c.add("Hidden aspects", !slices.Equal(c.before.HiddenAspects, c.after.HiddenAspects),
		func(s *ship.Ship) string { return strings.Join(s.HiddenAspects, "; ") })
}

func stuntText(s *ship.Ship, i int) string {
	title := s.RuleSet().StuntTitle(s.Stunts[i])
	if s.Stunts[i].Spent {
		title = phrase.Fill("{stunt} (spent)", phrase.With{"stunt": title})
	}
	return describe.Titled(title, describe.Stunt(s, s.Stunts[i]))
}

func (c *comparison) add(field string, changed bool, text func(*ship.Ship) string) {
	if changed {
		c.show(field, text(c.before), text(c.after))
	}
}

// addRules tells two sets of one name apart by what each says that the other does not.
func (c *comparison) addRules() {
	a, b := c.before.RuleSet(), c.after.RuleSet()
	if a.Title != b.Title || a.House == nil || b.House == nil {
		c.add("Rules", !a.Same(b), func(s *ship.Ship) string {
			if s.House != nil && a.Title == b.Title {
				return phrase.Fill("{name} (house rules)", phrase.With{"name": a.Title})
			}
			return s.RuleSet().Title
		})
		return
	}
	changes := map[*ship.Ship][]string{c.before: a.Changes(), c.after: b.Changes()}
	addList(c, "House rule", "House rule order", changes[c.before], changes[c.after], func(s *ship.Ship, i int) string { return changes[s][i] })
}

func (c *comparison) addText(field, before, after string) {
	if before != after {
		c.show(field, before, after)
	}
}

// addList sets aside what both lists have, so that removing the first entry does not show the rest as changed.
func addList[T any](c *comparison, field, orderField string, before, after []T, text func(s *ship.Ship, index int) string) {
	same := func(a, b T) bool { return asJSON(a) == asJSON(b) }
	left := make([]string, len(after))
	for i := range after {
		left[i] = asJSON(after[i])
	}
	var gone, added []string
	for i := range before {
		if at := slices.Index(left, asJSON(before[i])); at >= 0 {
			left[at] = ""
		} else {
			gone = append(gone, text(c.before, i))
		}
	}
	for i := range after {
		if left[i] != "" {
			added = append(added, text(c.after, i))
		}
	}
	c.add(orderField, len(gone)+len(added) == 0 && !slices.EqualFunc(before, after, same), func(s *ship.Ship) string {
		entries := make([]string, len(before))
		for i := range entries {
			entries[i] = text(s, i)
		}
		return strings.Join(entries, "; ")
	})
	for i := range max(len(gone), len(added)) {
		c.show(field, entryAt(gone, i), entryAt(added, i))
	}
}

func entryAt(entries []string, i int) string {
	if i >= len(entries) {
		return ""
	}
	return cmp.Or(entries[i], "left blank")
}

func levelOf(s *ship.Ship) string {
	if s.Level == nil {
		return ""
	}
	return strconv.Itoa(*s.Level)
}

func slotsOf(s *ship.Ship) string {
	var labels []string
	for _, slot := range s.Slots {
		labels = append(labels, slot.Label())
	}
	return strings.Join(labels, ", ")
}

func damageOf(s *ship.Ship, slot fate.Severity) string {
	if s.Damage.IsRecovering(slot) {
		return phrase.Fill("{consequence} (recovering)", phrase.With{"consequence": s.Damage.Consequence(slot)})
	}
	return s.Damage.Consequence(slot)
}

func ifSet(value, words string) string {
	if value == "" {
		return ""
	}
	return words
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// asJSON is a ship, or a part of one, as its file has it.
func asJSON[T any](part T) string {
	content, _ := json.Marshal(part) // a ship holds nothing that JSON cannot
	return string(content)
}
