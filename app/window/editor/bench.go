package editor

import (
	"errors"

	"fyne.io/fyne/v2"

	"drydock/app/library"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/screens"
	"drydock/app/window/widgets"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
)

// bench is what both screens have: one thing that is open, and the controls that follow it.
type bench struct {
	env    *screens.Env
	keeper keeper
	root   *fyne.Container
	form   *form

	// open is the ship in the editor, or a person's stand-in, always as stored. Its id is "" where there is none.
	open library.Record[ship.Ship]
	// refused is text that could not be stored, kept until it is put right.
	refused []*refusal
	// fields are the editor's, as last built.
	fields map[fieldKey]*typing

	search *widgets.Field
	editor *widgets.Scroll
}

// keeper is the screen of a bench, which knows what the open thing really is.
type keeper interface {
	Reload()
	check(edited ship.Ship) error
	save(edited ship.Ship, mergeKey string) bool
	stuntOwner() stuntedit.Owner
	// wait is how long a consequence takes to clear, and mender who would make the roll, or nil.
	wait(slot fate.Severity) string
	mender() *ship.Crew
}

func newBench(env *screens.Env, k keeper) bench {
	return bench{env: env, keeper: k, form: &form{}, fields: map[fieldKey]*typing{}}
}

// Content is what the window shows.
func (b *bench) Content() fyne.CanvasObject { return b.root }

func (b *bench) canvas() fyne.Canvas { return b.env.Window.Canvas() }

// newForm drops the controls that there were, for a screen that is built anew.
func (b *bench) newForm(ships *Screen) *form {
	b.form.dropped = true
	if b.focusIsIn(b.root) {
		b.canvas().Unfocus()
	}
	b.form = &form{bench: b, screen: ships}
	return b.form
}

// put opens a record. Another than before is shown from its top.
func (b *bench) put(record library.Record[ship.Ship]) {
	if record.Value.ID != b.open.Value.ID && b.editor != nil {
		if b.focusIsIn(b.editor) {
			b.canvas().Unfocus()
		}
		b.editor.ToTop()
	}
	b.open = record
}

// edited is a copy of the open ship with a change made.
func (b *bench) edited(change func(*ship.Ship)) ship.Ship {
	edited := b.open.Value.Clone()
	change(&edited)
	return edited
}

// edit stores a change as one undo step, and reports whether it could.
func (b *bench) edit(change func(*ship.Ship)) bool { return b.keeper.save(b.edited(change), "") }

// failed shows an error, if there is one. Where the library has moved on, the screen catches up.
func (b *bench) failed(err error) bool {
	if err == nil {
		return false
	}
	if errors.Is(err, library.ErrConflict) || errors.Is(err, library.ErrNotFound) {
		b.keeper.Reload()
		err = errors.New(phrase.Fill("{reason} You now see the library as it stands.", phrase.With{"reason": phrase.Sentence(err.Error())}))
	}
	b.env.Notices.Fail(err)
	b.redraw()
	return true
}

// redraw brings every control into line with the open ship. It never issues an edit.
func (b *bench) redraw() {
	b.keepingFocus(func() {
		b.form.update()
		widgets.Settle(b.root)
	})
}
