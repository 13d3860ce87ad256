package fight

import (
	"slices"

	"drydock/app/view"
	"drydock/app/window/labels"
	"drydock/app/window/widgets"
	"drydock/data/encounter"
	"drydock/data/ship"
	"drydock/tracker"
)

// wholeOf is where an aspect that is typed for a combatant goes: somebody on foot keeps it as their own.
func wholeOf(c *encounter.Combatant) encounter.Actor {
	if c.OnFoot {
		return encounter.Actor{Who: c.ID, Crew: 1}
	}
	return encounter.Actor{Who: c.ID}
}

// aspectPlaces are the scene, the zones, and each combatant followed by its people.
func (t *Tracker) aspectPlaces() []encounter.Actor {
	places := []encounter.Actor{{}}
	for _, zone := range t.e.Zones {
		places = append(places, encounter.Actor{Who: zone.ID})
	}
	for _, card := range t.seen.Cards {
		places = append(places, encounter.Actor{Who: card.ID})
		for _, person := range card.People {
			places = append(places, person.Actor)
		}
	}
	return places
}

func (t *Tracker) placeLabel(place encounter.Actor) string {
	switch c := t.e.Combatant(place.Who); {
	case place.Crew != 0:
		return about("{name} keeps it after the fight", t.e.ActorName(place))
	case c != nil && c.OnFoot:
		return about("On {name}, until the fight ends", c.Name)
	}
	return about("On {name}", t.e.PlaceName(place.Who))
}

func (t *Tracker) showNewAspect(on encounter.Actor) {
	draft := tracker.AddAspect{On: on.Who, Crew: on.Crew}
	name := widgets.NewField("Name of the aspect", "", nil)
	add := func(text string) {
		draft.Name = text
		t.closing(draft)()
	}
	name.OnSubmitted = add
	t.open("New aspect", 540, func() (object, []object) {
		places := t.aspectPlaces()
		where := widgets.Dropdown(labels.Of(places, t.placeLabel), slices.Index(places, encounter.Actor{Who: draft.On, Crew: draft.Crew}), func(i int) {
			draft.On, draft.Crew, draft.Boost = places[i].Who, places[i].Crew, draft.Boost && places[i].Crew == 0
			t.redrawDialog()
		})
		holders := view.Holders(t.e)
		free := widgets.Stepper{Name: "free invokes", Value: draft.Free, High: ship.MaxNumber, OnChange: func(count int) { draft.Free = count }}
		holder := widgets.Dropdown(labels.Of(holders, func(side encounter.Side) string { return about("for {name}", view.HolderLabel(side)) }),
			slices.Index(holders, draft.For), func(i int) { draft.For = holders[i] })
		// The suggestions are passing troubles, which nobody wants to keep.
		passing := func(text string) {
			name.Put(text)
			name.Suggesting()
			t.redrawing(func() { draft.Crew = 0 })()
		}
		body := widgets.Column(widgets.Gap, name,
			suggestionButtons(tracker.NamesFor(t.e, encounter.Aspect{On: draft.On, Boost: draft.Boost}), "", passing),
			widgets.Rule(), where.Named("Place"),
			widgets.Row(widgets.Gap, widgets.Grow(widgets.Body("Free invokes")), when(!draft.Boost, func() object { return free.Build() }), holder.Named("Holder")),
			widgets.Flow(widgets.Tight+2,
				widgets.Toggle("A boost: one use, then gone", draft.Boost, func(on bool) { t.redrawing(func() { draft.Boost, draft.Crew = on, 0 })() }),
				widgets.Toggle("Hidden from players", draft.Hidden, func(on bool) { draft.Hidden = on })))
		return body, []object{widgets.NewButton("Add the aspect", func() { add(name.Value()) }).As(widgets.Primary)}
	})
	widgets.Focus(t.desk.Window.Canvas(), name)
}
