package forecast

import (
	"fmt"
	"slices"

	"drydock/builder"
	"drydock/data/fate"
	"drydock/data/ship"
)

// levelOf is the design's level, or the one whose budget comes nearest to what it would cost there.
func levelOf(design ship.Ship) int {
	if design.Level != nil {
		return min(max(*design.Level, ship.MinLevel), ship.MaxLevel)
	}
	gap := func(level int) int {
		report := assessAt(design, level)
		return max(report.Budget-report.Spent, report.Spent-report.Budget)
	}
	nearest := ship.MinLevel
	for level := nearest + 1; level <= ship.MaxLevel; level++ {
		if gap(level) < gap(nearest) {
			nearest = level
		}
	}
	return nearest
}

func assessAt(design ship.Ship, level int) builder.Report {
	design.Level = &level
	return builder.Assess(design)
}

// edit is something bought or given up. Its subject tells a thing that is traded for itself.
type edit struct {
	label, subject string
	apply          func(*ship.Ship)
}

// changesTo lists each purchase that the design can afford. For each that it cannot,
// it lists every way to pay by giving up as little as will do of one other thing.
func changesTo(design ship.Ship, level int) []Change {
	before := assessAt(design, level)
	limit := before.Budget
	if design.Level == nil {
		limit = max(limit, before.Spent)
	}
	var changes []Change
	try := func(label string, edits ...edit) bool {
		changed := design.Clone()
		for _, edit := range edits {
			edit.apply(&changed)
		}
		after := assessAt(changed, level)
		legal := after.Spent <= limit && changed.Validate() == nil && !slices.ContainsFunc(after.Problems, func(problem string) bool {
			return !slices.Contains(before.Problems, problem)
		})
		if legal {
			changes = append(changes, Change{Label: label, Ship: changed})
		}
		return legal
	}
	for _, buy := range purchases(&design) {
		if try(buy.label, buy) {
			continue
		}
		for _, amounts := range sacrifices(&design) {
			for _, sell := range amounts {
				if sell.subject == buy.subject || try(buy.label+", and "+sell.label, buy, sell) {
					break
				}
			}
		}
	}
	return changes
}

// purchases leaves out the stunts that do nothing in a forecast: shuttles and custom ones.
func purchases(design *ship.Ship) []edit {
	set := design.RuleSet()
	var edits []edit
	for _, value := range builder.InPlay(design) {
		edits = append(edits, setTo("Raise", value, value.Bought+1))
	}
	if set.Weapons {
		edits = append(edits, edit{label: "Add a weapon at +1", apply: func(s *ship.Ship) {
			s.Weapons = append(s.Weapons, ship.Weapon{Name: s.WeaponName(len(s.Weapons) + 1), Rating: 1})
		}})
	}
	for _, stunt := range set.UsefulStunts() {
		if stunt.Kind == ship.TrackStunt || stunt.Kind == ship.DefenceStunt { // the others do nothing in a duel
			edits = append(edits, edit{"Add the stunt “" + stunt.Title() + "”", stunt.Effect(), func(s *ship.Ship) {
				s.Stunts = append(s.Stunts, stunt)
			}})
		}
	}
	return edits
}

// sacrifices has, for each thing that could be given up, the amounts of it from the least to the most.
// Custom stunts are kept, since a forecast cannot tell what they are worth.
func sacrifices(design *ship.Ship) [][]edit {
	var all [][]edit
	for _, value := range builder.InPlay(design) {
		var amounts []edit
		for to := min(value.Bought-1, ship.MaxRating); to >= 0; to-- {
			amounts = append(amounts, setTo("lower", value, to))
		}
		all = append(all, amounts)
	}
	for i, stunt := range design.Stunts {
		repeated := slices.ContainsFunc(design.Stunts[:i], func(other ship.Stunt) bool { return other.Effect() == stunt.Effect() })
		if stunt.Kind != ship.CustomStunt && !repeated {
			all = append(all, []edit{{"drop the stunt “" + stunt.Title() + "”", stunt.Effect(), func(s *ship.Ship) {
				s.Stunts = slices.Delete(s.Stunts, i, i+1)
			}}})
		}
	}
	return all
}

func setTo(verb string, value builder.Value, to int) edit {
	change := edit{label: verb + " " + value.Label + " to " + fate.Signed(to), subject: fmt.Sprint(value.Rating, value.Weapon)}
	switch {
	case value.Weapon == 0:
		change.apply = func(s *ship.Ship) { s.Ratings[value.Rating] = to }
	case to == 0:
		change.label, change.apply = "drop "+value.Label, func(s *ship.Ship) { s.RemoveWeapon(value.Weapon) }
	default:
		change.apply = func(s *ship.Ship) { s.Weapons[value.Weapon-1].Rating = to }
	}
	return change
}
