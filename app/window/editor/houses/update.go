package houses

import (
	"slices"
	"strings"

	"drydock/app/library"
	"drydock/builder"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// Update is what bringing a ship up to date would do. Nothing of it is stored yet.
type Update struct {
	record library.Record[ship.Ship]
	// problems are those that the ship does not have now, and lost is what would be taken off it.
	problems, lost []string
	wasLegal       bool
}

// UpdateOf tries a ship under other rules.
func UpdateOf(record library.Record[ship.Ship], set *ship.RuleSet) Update {
	before := builder.Assess(record.Value)
	record.Value = record.Value.Clone()
	conversion := record.Value.Convert(set)
	return Update{
		record: record, wasLegal: before.Legal() || before.Draft, lost: slices.Concat(conversion.Dropped, conversion.Posts),
		problems: slices.DeleteFunc(builder.Assess(record.Value).Problems, func(p string) bool { return slices.Contains(before.Problems, p) }),
	}
}

func (u Update) breaks() bool { return len(u.problems) > 0 }

// Outcome says it in a sentence or two.
func (u Update) Outcome() string {
	var said []string
	values := phrase.With{"problems": strings.Join(u.problems, " "), "lost": phrase.List(u.lost)}
	switch {
	case u.breaks() && u.wasLegal:
		said = append(said, phrase.Fill("It would become illegal. {problems}", values))
	case u.breaks():
		said = append(said, phrase.Fill("It would still be illegal. {problems}", values))
	case len(u.lost) == 0:
		said = append(said, "It would have no new problem.")
	}
	if len(u.lost) > 0 {
		said = append(said, phrase.Fill("It would lose {lost}.", values))
	}
	return strings.Join(said, " ")
}
