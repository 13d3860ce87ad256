package editor

import (
	"slices"

	"fyne.io/fyne/v2"

	"drydock/app/window/widgets"
	"drydock/data/ship"
)

// form keeps a group of controls in line with the screen's state. Widgets stay as they are until what
// they show has changed, which keeps the focus and the cursor in place, and an edit cheap.
type form struct {
	bench *bench
	// screen is nil on the People screen.
	screen  *Screen
	updates []func()
	parent  *form
	// dropped is set once the controls have left the screen. A menu of theirs may still be open.
	dropped bool
}

func (f *form) ship() *ship.Ship { return &f.bench.open.Value }

func (f *form) rules() *ship.RuleSet { return f.ship().RuleSet() }

func (f *form) child() *form { return &form{bench: f.bench, screen: f.screen, parent: f} }

func (f *form) live() bool { return f == nil || (!f.dropped && f.parent.live()) }

func (f *form) update() {
	for _, update := range f.updates {
		update()
	}
}

// follow calls update now and after every change.
func (f *form) follow(update func()) {
	update()
	f.updates = append(f.updates, update)
}

// edit stores a change, unless it comes from a control that has gone, and reports whether it did.
func (f *form) edit(change func(*ship.Ship)) bool { return f.live() && f.bench.edit(change) }

// edits makes a change into a button's action.
func (f *form) edits(change func(*ship.Ship)) func() { return func() { f.edit(change) } }

// part is what build returns, built anew whenever key changes.
func part[Key comparable](f *form, key func() Key, build func(*form, Key) fyne.CanvasObject) *fyne.Container {
	inner, builtFor := f.child(), key()
	slot := widgets.Slot(build(inner, builtFor))
	f.updates = append(f.updates, func() {
		if now := key(); now != builtFor {
			inner.dropped = true
			inner, builtFor = f.child(), now
			widgets.Swap(slot, build(inner, now))
			return
		}
		inner.update()
	})
	return slot
}

// when is a part that is there only while a condition holds. Hidden, it leaves no gap.
func (f *form) when(holds func() bool, build func(*form) fyne.CanvasObject) *fyne.Container {
	slot := part(f, holds, func(f *form, there bool) fyne.CanvasObject {
		if !there {
			return nil
		}
		return build(f)
	})
	f.follow(func() { slot.Hidden = len(slot.Objects) == 0 })
	return slot
}

// rows keeps one child in box for each of count entries. A row belongs to its index, and not to an entry.
func (f *form) rows(box *fyne.Container, count func() int, build func(f *form, index int) fyne.CanvasObject) *fyne.Container {
	var forms []*form
	f.follow(func() {
		wanted, had := count(), len(forms)
		for len(forms) > wanted {
			forms[len(forms)-1].dropped = true
			forms = forms[:len(forms)-1]
		}
		for _, row := range forms {
			row.update()
		}
		if wanted == had {
			return
		}
		objects := slices.Clone(box.Objects[:len(forms)])
		for i := had; i < wanted; i++ {
			forms = append(forms, f.child())
			objects = append(objects, build(forms[i], i))
		}
		widgets.Swap(box, objects...)
	})
	return box
}

// label keeps a text up to date.
func (f *form) label(text *widgets.Text, says func() string) *widgets.Text {
	f.follow(func() { text.SetText(says()) })
	return text
}

// callout is a widgets.Callout that is kept up to date.
func (f *form) callout(colour widgets.Colour, says func() string) fyne.CanvasObject {
	return widgets.Box{Wash: colour}.Around(widgets.Gap+2, widgets.Gap-2, f.label(widgets.Body("").Sized(13).In(colour), says))
}

// enabled keeps a button enabled for as long as a condition holds.
func (f *form) enabled(button *widgets.Button, holds func() bool) *widgets.Button {
	f.follow(func() { button.EnabledIf(holds()) })
	return button
}

// bound ties a control that keeps its own value, as the widgets' do, to a value of the ship.
// It is built anew only when the two disagree: after an undo, say, or a failed write.
func bound[Value comparable](f *form, get func() Value, set func(*ship.Ship, Value),
	build func(f *form, value Value, onChange func(Value)) fyne.CanvasObject,
) *fyne.Container {
	shown, disagreements := get(), 0
	return part(f, func() int {
		if stored := get(); stored != shown {
			shown = stored
			disagreements++
		}
		return disagreements
	}, func(f *form, _ int) fyne.CanvasObject {
		return build(f, shown, func(value Value) {
			shown = value
			f.edit(func(s *ship.Ship) { set(s, value) })
		})
	})
}

func (f *form) stepper(stepper widgets.Stepper, get func() int, set func(*ship.Ship, int)) *fyne.Container {
	return bound(f, get, set, func(_ *form, value int, onChange func(int)) fyne.CanvasObject {
		stepper.Value, stepper.OnChange = value, onChange
		return stepper.Build()
	})
}

func (f *form) toggle(label, name string, get func() bool, set func(*ship.Ship, bool)) *fyne.Container {
	return bound(f, get, set, func(_ *form, on bool, onChange func(bool)) fyne.CanvasObject {
		return widgets.Toggle(label, on, onChange).Named(name)
	})
}
