package table

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"drydock/app/internal/labels"
	"drydock/app/internal/view"
	"drydock/app/kit"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/tracker"
)

// holders are those who can hold a free invoke: each side, and anybody.
func (t *Tracker) holders() []encounter.Side { return append(slices.Clone(t.e.Sides), "") }

func holderLabel(side encounter.Side) string { return cmp.Or(string(side), "Anybody") }

// purses are the player characters, and last the GM.
func (t *Tracker) purses() []encounter.Actor {
	var actors []encounter.Actor
	for i := range t.e.Combatants {
		actors = append(actors, t.e.Combatants[i].Players()...)
	}
	return append(actors, encounter.Actor{})
}

func (t *Tracker) showAspect(id encounter.ID) {
	first := t.e.Aspect(id)
	name := t.storing(kit.NewField("Aspect", "", nil), func() (string, bool) {
		if aspect := t.e.Aspect(id); aspect != nil {
			return aspect.Name, true
		}
		return "", false
	}, func(text string) tracker.Command { return tracker.RenameAspect{Aspect: id, Name: text} })
	person := t.purses()[0]
	if owner := t.e.Combatant(first.On); owner != nil {
		person = append(owner.Players(), encounter.Actor{})[0]
	}
	if first.Crew != 0 && slices.Contains(t.purses(), first.Owner()) {
		person = first.Owner()
	}
	title := "Aspect on {place}"
	if first.Kind == encounter.Consequence {
		title = "{slot} consequence on {place}"
	}
	t.open(phrase.Fill(title, phrase.With{"slot": first.Slot.Label(), "place": view.PlaceOf(t.e, first)}), 540, func() (object, []object) {
		aspect := t.e.Aspect(id)
		if aspect == nil {
			return nil, nil
		}
		names := when(aspect.Kind == encounter.Consequence || aspect.Boost, func() object {
			return suggestionButtons(tracker.NamesFor(t.e, *aspect), aspect.Name, func(text string) {
				name.Put(text)
				t.do(tracker.RenameAspect{Aspect: id, Name: text})
			})
		})
		remove := "Remove"
		if aspect.Kind == encounter.Consequence {
			remove = "Clear the consequence"
		}
		return kit.Column(kit.Wide, kit.Column(kit.Gap, name.Field, names), t.fatePointUses(aspect, &person), t.freeInvokeRows(aspect)), []object{
			kit.Toggle("Hidden from players", aspect.Hidden, func(on bool) { t.do(tracker.HideAspect{Aspect: id, Hidden: on}) }),
			kit.NewButton(remove, t.closing(tracker.RemoveAspect{Aspect: id})).WithIcon(theme.DeleteIcon()).In(kit.Bad),
		}
	}).keep(name)
}

func (t *Tracker) freeInvokeRows(aspect *encounter.Aspect) object {
	return kit.Section("Free invokes", each(t.holders(), func(side encounter.Side) object {
		held := len(slices.DeleteFunc(slices.Clone(aspect.Free), func(holder encounter.Side) bool { return holder != side }))
		stepper := kit.Stepper{Name: about("invokes for {name}", holderLabel(side)), Value: held, High: ship.MaxNumber, OnChange: func(count int) {
			t.do(tracker.SetFreeInvokes{Aspect: aspect.ID, For: side, Count: count})
		}}
		pips := slices.Repeat([]kit.Colour{sideColour(t.e, side)}, min(held, 8))
		return kit.Row(kit.Gap, kit.Grow(kit.Body(holderLabel(side)).Lines(1)), kit.Pips(pips...), stepper.Build())
	})...)
}

func (t *Tracker) fatePointUses(aspect *encounter.Aspect, person *encounter.Actor) object {
	return when(!aspect.Boost, func() object {
		purses, ask := t.purses(), t.seen.Compelling(aspect.ID, *person).Ask
		compel := func(accepted bool) func() {
			return t.closing(tracker.Compel{Aspect: aspect.ID, Actor: *person, Accepted: accepted})
		}
		return kit.Section("Fate points",
			kit.Segments(labels.Of(purses, func(actor encounter.Actor) string { return view.PurseLabel(t.e, actor) }), slices.Index(purses, *person), func(i int) {
				*person = purses[i]
				t.redrawDialog()
			}),
			kit.Even(kit.Tight+2, kit.Scaled(112),
				kit.NewButton("Invoke", t.closing(tracker.PayForInvoke{Aspect: aspect.ID, Payer: *person})).WithDetail("pays 1"),
				kit.NewButton("Accept a compel", compel(true)).WithDetail("gains 1"),
				kit.NewButton("Refuse a compel", compel(false)).WithDetail("pays 1"),
				when(ask != nil, func() object {
					return kit.NewButton("Ask the player", func() { t.closingWith(*ask) }).WithDetail("about a compel")
				})))
	})
}

func (t *Tracker) showNewConsequence(who encounter.ID, slot fate.Severity) {
	c := t.e.Combatant(who)
	var names []string
	trackOf := map[string]fate.TrackKey{}
	for _, track := range slices.Backward(c.Tracks) {
		if track.Added > 0 {
			continue
		}
		for _, name := range tracker.ConsequenceNames(track.Key, slot) {
			names, trackOf[name] = append(names, name), track.Key
		}
	}
	t.showNaming(phrase.Fill("{slot} consequence on {place}", phrase.With{"slot": slot.Label(), "place": c.Name}), "", names, func(name string) bool {
		return t.do(tracker.TakeConsequence{Who: who, Slot: slot, Track: cmp.Or(trackOf[name], trackOf[names[0]]), Name: name})
	})
}

func (t *Tracker) fatePointStepper(actor encounter.Actor) object {
	return kit.Stepper{
		Name: about("fate points for {name}", view.PurseName(t.e, actor)), Value: tracker.FatePoints(t.e, actor), High: ship.MaxNumber,
		OnChange: func(points int) { t.do(tracker.SetFatePoints{Actor: actor, Points: max(points, 0)}) },
	}.Build()
}

func (t *Tracker) showFatePoints() {
	t.open("Fate points", 440, func() (object, []object) {
		rows := each(t.purses(), func(actor encounter.Actor) object {
			pips := slices.Repeat([]kit.Colour{kit.Accent}, min(max(tracker.FatePoints(t.e, actor), 0), 6))
			name := kit.Strong("GM pool").Lines(1)
			if c := t.e.Combatant(actor.Who); c != nil {
				name = kit.Strong(t.e.ActorName(actor)).In(sideColour(t.e, c.Side)).Lines(1)
			}
			return kit.Row(kit.Gap, kit.Grow(name), kit.Pips(pips...), t.fatePointStepper(actor))
		})
		return kit.Column(kit.Gap, append(rows, kit.Small("The GM's pool pays for every NPC. To compel an aspect, tap it, or the person whose it is."))...), nil
	})
}
