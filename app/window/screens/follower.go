package screens

import (
	"slices"

	"drydock/app/library"
	"drydock/data/ship"
)

// Follower tells a screen when it must read the library again.
type Follower struct {
	env     *Env
	changes *library.Subscription
	options ship.Options
}

// Follow starts to collect changes for a screen that lasts as long as the program.
func (e *Env) Follow() *Follower {
	return &Follower{env: e, changes: e.Library.Subscribe(), options: e.Settings().Options}
}

// Behind reports whether the library has changed since the last call, other than by the screen's own edit.
// It knows that edit by the id and revision of what the screen has open. Of the settings, only the table's options count.
func (f *Follower) Behind(openID string, revision int64) bool {
	changes := f.changes.Take()
	entries := slices.DeleteFunc(changes.Entries, func(c library.Change) bool { return c.Kind == library.KindSettings })
	behind := changes.Everything
	if behind || len(entries) < len(changes.Entries) {
		options := f.env.Settings().Options
		behind, f.options = behind || options != f.options, options
	}
	ownEdit := slices.ContainsFunc(entries, func(c library.Change) bool { return c.ID == openID && c.Revision == revision && !c.Deleted })
	return behind || (len(entries) > 0 && !ownEdit)
}
