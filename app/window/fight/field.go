package fight

import (
	"errors"
	"slices"

	"drydock/app/window/widgets"
	"drydock/tracker"
)

// storedField is a dialog's field for a name or the notes. It stores its text as one step once the user is done,
// since a step for each letter would bury the fight's own in the undo history.
type storedField struct {
	*widgets.Field
	tracker *Tracker
	// read is the stored text, and false once what it belongs to has gone.
	read    func() (string, bool)
	command func(text string) tracker.Command
	// base is the stored text that the user began from, and atTick what the field held at the last tick.
	base, atTick string
	// refused is the text that last failed, which a pause does not try again.
	refused string
}

func (t *Tracker) newStoredField(field *widgets.Field, read func() (string, bool), command func(string) tracker.Command) *storedField {
	f := &storedField{Field: field, tracker: t, read: read, command: command}
	f.follow()
	field.OnBlur = f.store
	if !field.MultiLine {
		field.OnSubmitted = func(string) { t.desk.Window.Canvas().Unfocus() }
	}
	return f
}

// suggestIfAmong lets a name give way to typing where it is only one of those on offer.
func (f *storedField) suggestIfAmong(suggestions []string) {
	if slices.Contains(suggestions, f.Value()) {
		f.Suggesting()
	}
}

func (f *storedField) edited() bool {
	stored, exists := f.read()
	return exists && f.Value() != f.base && f.Value() != stored
}

// follow shows what is stored, unless the user has typed something else.
func (f *storedField) follow() {
	if stored, exists := f.read(); exists && !f.edited() {
		f.Put(stored)
		f.base = stored
	}
}

func (f *storedField) store() {
	if !f.edited() {
		return
	}
	f.refused = f.Value()
	if stored, _ := f.read(); stored != f.base {
		f.base = stored
		f.tracker.fail(errors.New(about("another window changed this to “{name}” meanwhile: edit yours again to replace that", widgets.Shorten(stored, 120))))
		return
	}
	if f.tracker.doQuietly(f.command(f.Value())) {
		f.base, _ = f.read()
		f.Put(f.base) // a name is stored without its outer spaces
	}
}

// keep gives a dialog its fields. One with text that could not be stored holds it open once, so that it can be put right.
func (d *liveDialog) keep(fields ...*storedField) {
	d.fields = fields
	warned := false
	d.Hold = func() bool {
		hold := !warned && slices.ContainsFunc(fields, (*storedField).edited)
		warned = hold
		return hold
	}
}

// storeAtPause stores the notes once they are as they were at the last tick.
func (t *Tracker) storeAtPause() {
	if t.dialog == nil {
		return
	}
	for _, f := range t.dialog.fields {
		paused := f.Value() == f.atTick
		if f.atTick = f.Value(); paused && f.MultiLine && f.atTick != f.refused {
			f.store()
		}
	}
}
