package view

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// mostJoinable keeps the list quick with a large library. A search finds the rest.
const mostJoinable = 30

// Joinable is a library ship that the GM may bring in.
type Joinable struct {
	ID, Name, Detail string
	// Foreign is set for one of another rule set. Present counts its copies in the encounter.
	Foreign bool
	Present int
}

// Joinables has the ships of this rule set first, and of those the recurring ones, under a hint.
func (v *View) Joinables(library []store.ShipSummary, search string) (found []Joinable, hint string) {
	matches := store.Matching(search)
	var recurring, designs, foreign []store.ShipSummary
	for i, entry := range library {
		switch {
		case !matches(&library[i]):
		case entry.Rules != v.Whole.Rules:
			foreign = append(foreign, entry)
		case entry.Recurring:
			recurring = append(recurring, entry)
		default:
			designs = append(designs, entry)
		}
	}
	all := slices.Concat(recurring, designs)
	if strings.TrimSpace(search) != "" || len(all) == 0 {
		all = append(all, foreign...)
	}
	for _, entry := range all[:min(len(all), mostJoinable)] {
		found = append(found, v.joinable(entry))
	}
	switch {
	case len(library) == 0:
		return nil, "The library is empty. Design or import ships on the Ships screen, or add the starter fleet there."
	case len(all) == 0:
		return nil, "No ship matches that."
	case len(all) > mostJoinable:
		return found, phrase.Fill("Tap a ship to add it. These are the first {shown} of {all}: search for the others.",
			phrase.With{"shown": strconv.Itoa(mostJoinable), "all": strconv.Itoa(len(all))})
	}
	return found, "Tap a ship to add it."
}

func (v *View) joinable(entry store.ShipSummary) Joinable {
	if entry.Rules != v.Whole.Rules {
		return Joinable{ID: entry.ID, Name: entry.Name, Foreign: true, Detail: about("Built for {name}", entry.Rules.Set().Title)}
	}
	var details []string
	if entry.Level != 0 {
		details = append(details, phrase.Numbered("Level {n}", entry.Level))
	}
	if entry.Recurring {
		details = append(details, "recurring")
	}
	if entry.Damaged {
		details = append(details, "damaged")
	}
	copies := slices.DeleteFunc(slices.Clone(v.Whole.Combatants), func(c encounter.Combatant) bool { return c.Ship.ID != entry.ID })
	return Joinable{ID: entry.ID, Name: entry.Name, Detail: strings.Join(append(details, entry.Tags...), Separator), Present: len(copies)}
}

// SlotPreset is how many consequences the copies that are brought in can take. With nil Slots they are as designed.
type SlotPreset struct {
	Label string
	Slots []fate.Severity
}

// SlotPresets lists them, the usual one first.
func SlotPresets() []SlotPreset {
	return []SlotPreset{
		{"Consequences as designed", nil}, {"No consequences: falls quickly", []fate.Severity{}},
		{"Mild only", []fate.Severity{fate.Mild}}, {"All three consequences", fate.Severities()},
	}
}

// Stranger is somebody on foot for one encounter only, as the GM first finds them.
func Stranger() encounter.Character {
	return encounter.Character{Person: ship.Person{Name: "Trooper", Skills: map[ship.Skill]int{ship.Shoot: 2, ship.Athletics: 1}}}
}

// Described is a Stranger with what the GM has filled in.
func Described(name string, skills map[ship.Skill]int, player bool) encounter.Character {
	character := encounter.Character{Person: ship.Person{Name: cmp.Or(strings.TrimSpace(name), Stranger().Name), Skills: maps.Clone(skills), Player: player}}
	if player {
		character.FatePoints = fate.Refresh
	}
	return character
}

// Joining completes the GM's choices for a library ship.
func (v *View) Joining(design ship.Ship, preset SlotPreset, how tracker.AddShips) tracker.AddShips {
	if preset.Slots != nil && !design.Recurring { // a particular vessel stays as it is
		design.Slots = preset.Slots
	}
	if how.Zone == 0 {
		how.Zone = StartZone(v.Whole, how.Side)
	}
	how.Ship, how.Squadron = design, how.Squadron && how.Count > 1
	return how
}
