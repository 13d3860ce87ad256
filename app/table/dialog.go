package table

import (
	"fyne.io/fyne/v2"

	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/tracker"
)

// liveDialog is the tracker's one open dialog. It is built anew from the stored state after each command.
type liveDialog struct {
	*kit.Dialog
	// build returns a nil body once its subject has gone.
	build   func() (body object, actions []object)
	problem *fyne.Container
	// leave is called when it closes.
	leave  func()
	fields []*storedField
}

// open replaces the open dialog, so that they never stack.
func (t *Tracker) open(title string, width float32, build func() (object, []object)) *liveDialog {
	t.closeDialog()
	d := &liveDialog{build: build, problem: kit.Slot(), leave: func() {}}
	d.Dialog = kit.ShowDialog(t.desk.Window.Canvas(), title, width, nil)
	d.OnClosed = func() {
		t.dialog = nil
		d.leave()
	}
	t.dialog = d
	t.redrawDialog()
	return d
}

func (t *Tracker) closeDialog() {
	if t.dialog != nil {
		t.dialog.Close()
	}
}

func (t *Tracker) redrawDialog() {
	d := t.dialog
	if d == nil {
		return
	}
	for _, field := range d.fields {
		field.follow()
	}
	if body, actions := d.build(); body == nil {
		d.Close()
	} else {
		d.Set(kit.Column(kit.Gap, d.problem, body), actions...)
	}
}

// redrawing is a tap that changes only what the dialog shows.
func (t *Tracker) redrawing(change func()) func() {
	return func() {
		change()
		t.redrawDialog()
	}
}

// closing is a tap that applies commands, and closes the dialog if they work.
func (t *Tracker) closing(commands ...tracker.Command) func() {
	return func() { t.closingWith(view.ByHand(commands...)) }
}

func (t *Tracker) closingWith(move view.Move) {
	if t.make(move) {
		t.closeDialog()
	}
}

func (t *Tracker) showDialogProblem(err error) {
	if d := t.dialog; d != nil {
		kit.Fill(d.problem, kit.Callout(kit.Bad, kit.Sentence(err.Error())))
		d.Settle()
	}
}

func (t *Tracker) clearDialogProblem() {
	if d := t.dialog; d != nil && len(d.problem.Objects) > 0 {
		kit.Fill(d.problem)
		d.Settle()
	}
}

// showNaming asks for a name: one tap on a suggestion, or typed. Use reports whether the name was taken.
func (t *Tracker) showNaming(title, current string, suggestions []string, use func(name string) bool) {
	take := func(name string) {
		if use(name) {
			t.closeDialog()
		}
	}
	field := kit.NewField("Or type a name", current, nil).Suggesting()
	field.OnSubmitted = take
	t.open(title, 500, func() (object, []object) {
		return kit.Column(kit.Gap, suggestionButtons(suggestions, current, take),
			kit.Row(kit.Gap, kit.Grow(field), kit.NewButton("Use this name", func() { take(field.Value()) }).As(kit.Primary))), nil
	})
	kit.Focus(t.desk.Window.Canvas(), field)
}

func suggestionButtons(names []string, current string, pick func(string)) object {
	return kit.Flow(kit.Tight, each(names, func(name string) object {
		return kit.NewButton(name, func() { pick(name) }).Sized(13, false).ChosenIf(name == current)
	})...)
}
