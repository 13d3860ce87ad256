package exchange

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"drydock/data/exchange/internal/words"
	"drydock/data/fate"
	"drydock/data/ship"
)

// Difference is one way in which a ship has changed, in words for a player.
type Difference struct{ Field, Before, After string }

const none = "none"

// Differences lists what incoming has changed. It is empty only where the two are the same ship file.
func Differences(known, incoming ship.Ship) []Difference {
	a, b := known.Normalised(), incoming.Normalised()
	var found differences
	found.add("Name", a.Name, b.Name)
	found.add("Rules", a.Rules.Set().Title, b.Rules.Set().Title)
	found.add("Level", levelOf(&a), levelOf(&b))
	found.addList("Aspect", a.Aspects, b.Aspects)
	var compared []ship.Rating
	for _, spec := range slices.Concat(a.Rules.Set().Ratings, b.Rules.Set().Ratings) {
		if !slices.Contains(compared, spec.Key) {
			compared = append(compared, spec.Key)
			found.add(spec.Label, fate.Signed(a.Ratings[spec.Key]), fate.Signed(b.Ratings[spec.Key]))
		}
	}
	found.addList("Weapon", weaponsOf(&a), weaponsOf(&b))
	found.addList("Stunt", stuntsOf(&a), stuntsOf(&b))
	found.addList("Crew", crewOf(&a), crewOf(&b))
	found.add("Consequence slots", slotsOf(&a), slotsOf(&b))
	found.addList("Tag", a.Tags, b.Tags)
	found.add("Notes", a.Notes, b.Notes)
	found.add("Recurring", yesOrNo(a.Recurring), yesOrNo(b.Recurring))
	for _, slot := range fate.Severities() {
		found.add(slot.Label()+" consequence", damageOf(&a, slot), damageOf(&b, slot))
	}
	found.add("Wrecked", yesOrNo(a.Damage.Wrecked), yesOrNo(b.Damage.Wrecked))
	found.add("Id", a.ID, b.ID)
	if len(found) == 0 && asJSON(a) != asJSON(b) {
		found.add("Details that no sheet shows", "as they were", "changed")
	}
	return found
}

type differences []Difference

func (d *differences) add(field, before, after string) {
	if before != after {
		*d = append(*d, Difference{field, cmp.Or(before, none), cmp.Or(after, none)})
	}
}

// addList sets aside what both lists have, so that removing the first entry does not show the rest as changed.
func (d *differences) addList(field string, before, after []string) {
	var gone []string
	added := slices.Clone(after)
	for _, entry := range before {
		if i := slices.Index(added, entry); i >= 0 {
			added = slices.Delete(added, i, i+1)
		} else {
			gone = append(gone, entry)
		}
	}
	if len(gone)+len(added) == 0 {
		d.add(field+" order", strings.Join(before, "; "), strings.Join(after, "; "))
	}
	for i := range max(len(gone), len(added)) {
		d.add(field, entryAt(gone, i), entryAt(added, i))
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

func weaponsOf(s *ship.Ship) (lines []string) {
	for i, weapon := range s.Weapons {
		lines = append(lines, s.WeaponName(i+1)+" "+fate.Signed(weapon.Rating))
	}
	return lines
}

func stuntsOf(s *ship.Ship) (lines []string) {
	for _, stunt := range s.Stunts {
		lines = append(lines, strings.TrimSuffix(stunt.Title()+": "+words.Stunt(stunt), ": "))
	}
	return lines
}

func crewOf(s *ship.Ship) (lines []string) {
	for i := range s.Crew {
		lines = append(lines, words.Crew(s, &s.Crew[i]))
	}
	return lines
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
		return s.Damage.Consequence(slot) + " (recovering)"
	}
	return s.Damage.Consequence(slot)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

func asJSON(s ship.Ship) string {
	content, _ := json.Marshal(s) // a ship holds nothing that JSON cannot
	return string(content)
}
