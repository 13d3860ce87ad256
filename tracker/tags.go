package tracker

import (
	"cmp"
	"slices"

	"drydock/data/ship"
)

// SetTags replaces the tags by which the encounter is found. The log does not show them.
type SetTags struct{ Tags []string }

func (c SetTags) apply(t edit) error {
	t.Tags = slices.Clone(c.Tags)
	err := ship.CheckList("tags", len(c.Tags))
	for _, tag := range c.Tags {
		err = cmp.Or(err, ship.CheckText("a tag", tag))
	}
	return err
}
