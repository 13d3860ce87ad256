package fight

import (
	"fyne.io/fyne/v2"

	"drydock/app/view"
	"drydock/app/window/widgets"
	"drydock/data/phrase"
	"drydock/tracker"
)

// liveDialog is the tracker's one open dialog. It is built anew from the stored state after each command.
type liveDialog struct {
	*widgets.Dialog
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
	d := &liveDialog{build: build, problem: widgets.Slot(), leave: func() {}}
	d.Dialog = widgets.ShowDialog(t.desk.Window.Canvas(), title, width, nil)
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
		d.Set(widgets.Column(widgets.Gap, d.problem, body), actions...)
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
		widgets.Fill(d.problem, widgets.Callout(widgets.Bad, phrase.Sentence(err.Error())))
		d.Settle()
	}
}

func (t *Tracker) clearDialogProblem() {
	if d := t.dialog; d != nil && len(d.problem.Objects) > 0 {
		widgets.Fill(d.problem)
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
	field := widgets.NewField("Or type a name", current, nil).Suggesting()
	field.OnSubmitted = take
	t.open(title, 500, func() (object, []object) {
		return widgets.Column(widgets.Gap, suggestionButtons(suggestions, current, take),
			widgets.Row(widgets.Gap, widgets.Grow(field), widgets.NewButton("Use this name", func() { take(field.Value()) }).As(widgets.Primary))), nil
	})
	widgets.Focus(t.desk.Window.Canvas(), field)
}

func suggestionButtons(names []string, current string, pick func(string)) object {
	return widgets.Flow(widgets.Tight, each(names, func(name string) object {
		return widgets.NewButton(name, func() { pick(name) }).Sized(13, false).ChosenIf(name == current)
	})...)
}
