package fight

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/editor/stuntedit"
	"drydock/app/window/widgets"
	"drydock/builder/edit"
	"drydock/data/encounter"
	"drydock/data/ship"
)

func stuntOwner(t *Tracker, who encounter.ID) edit.Owner {
	return edit.Owner{Person: t.e.Combatant(who).Person, OnFoot: true}
}

func showReadyMade(t *Tracker, who encounter.ID) {
	stuntedit.ShowReadyMade(t.env.Window.Canvas(), stuntOwner(t, who), func(stunt ship.Stunt) { t.make(view.SetStunt(who, 0, &stunt)) })
}

// showStuntEditor changes a stunt of somebody on foot, counting from 1, or with 0 makes one.
func showStuntEditor(t *Tracker, who encounter.ID, number int) {
	draft, title := ship.Stunt{Kind: ship.CustomStunt}, "New stunt of {name}"
	if stunt := t.e.Combatant(who).Stunt(ship.StuntRef{Crew: 1, Number: number}); stunt != nil {
		draft, title = *stunt, "Stunt of {name}"
	}
	name, text := widgets.NewField("Name of the stunt", draft.Name, nil), widgets.NewArea("In its own words, if you like", draft.Text, 2, nil)
	store := func(stunt *ship.Stunt) {
		if t.make(view.SetStunt(who, number, stunt)) {
			name.Put(name.Value())
			text.Put(text.Value())
			t.show(view.PeopleForm.Of(who))
		}
	}
	t.dialogs.Open(about(title, t.e.PlaceName(who)), 640, func() (object, []object) {
		if t.e.Combatant(who) == nil {
			return nil, nil
		}
		editor := stuntedit.Editor{Surface: t.env.Window.Canvas(), Owner: stuntOwner(t, who), Stunt: draft, Name: "the stunt", OnChange: func(effect *ship.Effect) {
			edit.SetEffect(&draft, effect)
			t.dialogs.Redraw()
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
	widgets.Focus(t.env.Window.Canvas(), name)
}
