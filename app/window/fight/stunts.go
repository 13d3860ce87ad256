package fight

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// stuntColour tells stunts from aspects.
const stuntColour = widgets.Good

// stuntsButton names several stunts in the room of one button.
func stuntsButton(stunts []view.Stunt, size float32, onTap func()) *widgets.Button {
	button := widgets.NewButton(strings.Join(labels.Of(stunts, view.Stunt.Label), view.Separator), onTap)
	button.Sized(size, true).Leading().As(widgets.Quiet).WithIcon(widgets.StuntIcon).Lines(3).In(widgets.Muted)
	if slices.ContainsFunc(stunts, func(stunt view.Stunt) bool { return !stunt.Spent }) {
		button.In(stuntColour)
	}
	return button
}

func (t *Tracker) showStunts(who encounter.ID) {
	t.open(about("Stunts of {name}", t.e.PlaceName(who)), 560, func() (object, []object) {
		if card := t.seen.Card(who); card != nil && len(card.Stunts) > 0 {
			return widgets.Column(widgets.Gap, each(card.Stunts, func(stunt view.Stunt) object { return t.stuntRow(who, stunt) })...), nil
		}
		return nil, nil
	})
}

func (t *Tracker) stuntRow(who encounter.ID, stunt view.Stunt) object {
	name := stuntsButton([]view.Stunt{stunt}, 13.5, nil).WithDetail(stunt.Text).DetailLines(12)
	toggle := when(stunt.Toggle != nil, func() object {
		return widgets.Toggle("Spent", stunt.Spent, func(bool) { t.make(*stunt.Toggle) }).Named(about("{name} is spent", stunt.Name)).Sized(12, true)
	})
	edit := when(t.e.Combatant(who).OnFoot, func() object {
		return widgets.IconButton(about("Edit {name}", stunt.Name), theme.DocumentCreateIcon(), func() { t.showStuntEditor(who, stunt.Number) })
	})
	return widgets.Row(widgets.Tight, widgets.Grow(name), toggle, edit)
}

func (t *Tracker) stuntOwner(who encounter.ID) stuntedit.Owner {
	return stuntedit.Owner{Ship: &t.e.Combatant(who).Ship, Crew: 1, OnFoot: true}
}

func (t *Tracker) showReadyMade(who encounter.ID) {
	stuntedit.ShowReadyMade(t.desk.Window.Canvas(), t.stuntOwner(who), func(stunt ship.Stunt) { t.do(tracker.SetStunt{Who: who, Stunt: &stunt}) })
}

// showStuntEditor changes a stunt of somebody on foot, counting from 1, or with 0 makes one.
func (t *Tracker) showStuntEditor(who encounter.ID, number int) {
	draft, title := ship.Stunt{Kind: ship.CustomStunt}, "New stunt of {name}"
	if stunt := t.e.Combatant(who).Ship.Stunt(ship.StuntRef{Crew: 1, Number: number}); stunt != nil {
		draft, title = *stunt, "Stunt of {name}"
	}
	name, text := widgets.NewField("Name of the stunt", draft.Name, nil), widgets.NewArea("In its own words, if you like", draft.Text, 2, nil)
	store := func(stunt *ship.Stunt) {
		if t.do(tracker.SetStunt{Who: who, Number: number, Stunt: stunt}) {
			name.Put(name.Value())
			text.Put(text.Value())
			t.showPersons(encounter.Actor{Who: who})
		}
	}
	t.open(about(title, t.e.PlaceName(who)), 640, func() (object, []object) {
		if t.e.Combatant(who) == nil {
			return nil, nil
		}
		editor := stuntedit.Editor{Surface: t.desk.Window.Canvas(), Owner: t.stuntOwner(who), Stunt: draft, Name: "the stunt", OnChange: func(effect *ship.Effect) {
			stuntedit.Set(&draft, effect)
			t.redrawDialog()
		}}
		return widgets.Column(widgets.Gap, name, editor.Build(), text), []object{
			when(number != 0, func() object {
				return widgets.NewButton("Remove", func() { store(nil) }).WithIcon(theme.DeleteIcon()).In(widgets.Bad)
			}),
			widgets.NewButton("Keep the stunt", func() {
				draft.Text = strings.TrimSpace(text.Value())
				draft.Name = cmp.Or(strings.TrimSpace(name.Value()), ship.Stunt{Kind: ship.CustomStunt}.Title())
				store(&draft)
			}).As(widgets.Primary),
		}
	})
	widgets.Focus(t.desk.Window.Canvas(), name)
}
