package fight

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/view"
	"drydock/app/window/dialogs/roster"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// footCharacter is a character on foot who is being described.
type footCharacter struct {
	name              *widgets.Field
	skills            map[ship.Skill]int
	player, shipScale bool
	// people are the library's, who can be added instead.
	people []store.PersonSummary
	search *widgets.Field
}

func newFootCharacter(people []store.PersonSummary) footCharacter {
	return footCharacter{
		name: widgets.NewField(view.Stranger().Name, "", nil), skills: view.Stranger().Skills,
		people: roster.PlayersFirst(people), search: widgets.NewField("Search people", "", nil),
	}
}

func (a *adder) onFootPage() object {
	draft := &a.person
	skills := each(a.e.RuleSet().Skills, func(skill ship.Skill) object {
		label := a.e.RuleSet().SkillLabel(skill)
		return captioned(label, widgets.Stepper{
			Name: label, Value: draft.skills[skill], Low: -ship.MaxNumber, High: ship.MaxNumber, Show: widgets.SignedFigure,
			OnChange: func(value int) { draft.skills[skill] = value },
		}.Build())
	})
	name := "Name"
	if len(draft.people) > 0 {
		name = "Or somebody for this encounter only"
	}
	return widgets.Column(widgets.Gap+2, when(len(draft.people) > 0, a.peopleSection), widgets.Section(name, draft.name), widgets.Grid(widgets.Wide, widgets.Scaled(280), skills...),
		widgets.Flow(widgets.Tight+2,
			widgets.Toggle("Player character", draft.player, func(on bool) { draft.player = on }),
			widgets.Toggle("Has a ship-scale weapon", draft.shipScale, func(on bool) { draft.shipScale = on })))
}

// searchedFrom is how many people there must be to need a search.
const searchedFrom = 10

func (a *adder) peopleSection() object {
	draft := &a.person
	found := func() object { return roster.Grid(roster.Matching(draft.people, draft.search.Value()), a.personButton) }
	list := widgets.Slot(found())
	draft.search.OnChanged = func(string) {
		widgets.Fill(list, found())
		a.dialog.Settle()
	}
	return widgets.Section("Tap one of your people", when(len(draft.people) >= searchedFrom, func() object { return draft.search }), list)
}

func (a *adder) personButton(p store.PersonSummary) *widgets.Button {
	button := roster.Button(a.desk.Store, p, func() {
		record, err := a.desk.Store.Person(p.ID)
		if err != nil {
			a.fail(err)
			return
		}
		a.addOnFoot(encounter.Character{Person: record.Person})
	}).Named(about("Add {name}", p.Name))
	if at := slices.IndexFunc(a.e.Combatants, func(c encounter.Combatant) bool { return c.Ship.PlaceOf(p.ID) >= 0 }); at >= 0 {
		if button.As(widgets.Chosen); !a.e.Combatants[at].OnFoot {
			button.WithDetail(about("Aboard {name}", a.e.Combatants[at].Name))
		}
	}
	return button
}

func (a *adder) addOnFoot(character encounter.Character) bool {
	character.ShipScale = a.person.shipScale
	return a.joinAs(func(side encounter.Side) tracker.Command {
		return tracker.AddCharacter{Character: character, Side: side, Zone: a.zoneFor(side)}
	})
}

// enrolButton makes somebody on foot one of the library's people. It is nil for one who is already, and for a ship.
func (t *Tracker) enrolButton(c *encounter.Combatant) object {
	if !c.OnFoot {
		return nil
	}
	if _, err := t.desk.Store.Person(c.Ship.Crew[0].ID); err == nil {
		return nil
	}
	return widgets.NewButton("Add to People", func() {
		person, err := t.desk.Store.EnrolPerson(tracker.PersonIn(t.e, encounter.Actor{Who: c.ID}))
		if err != nil {
			t.fail(err)
			return
		}
		t.do(tracker.Enrol{Who: c.ID, PersonID: person.ID})
	}).WithIcon(theme.AccountIcon()).As(widgets.Outlined)
}

func (a *adder) addCharacter() {
	draft := &a.person
	if a.addOnFoot(view.Described(draft.name.Value(), draft.skills, draft.player)) {
		draft.name.Put("")
	}
}

// captioned keeps a label next to its stepper, where several stand on one line.
func captioned(label string, stepper object) object {
	return widgets.Row(widgets.Gap, widgets.Width(widgets.Scaled(88), widgets.Body(label).Lines(1)), stepper)
}
