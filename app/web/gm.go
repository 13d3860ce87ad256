package web

import (
	"cmp"
	"slices"

	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/fate"
	"drydock/data/store"
	"drydock/tracker"
)

// This file has what only the GM's templates ask of a page.

// Sheet is the open panel's, or nil.
func (p *page) Sheet() *view.Sheet {
	switch at := p.At; at.Open {
	case combatantPanel:
		return p.CombatantSheet(at.ID)
	case termsPanel:
		return p.TermsSheet(at.ID)
	case consequencePanel:
		return p.ConsequenceSheet(at.ID, fate.Severity(at.Text))
	case aspectPanel:
		return p.AspectSheet(at.ID)
	case counterPanel:
		return p.CounterSheet(at.ID)
	case pointsPanel:
		return p.FatePointsSheet()
	case ordersPanel:
		return p.OrdersSheet()
	case settingsPanel:
		return p.EncounterSheet()
	}
	return nil
}

// Examined is the card of the combatant whose panel is open, or nil.
func (p *page) Examined() *view.Card {
	if at := slices.IndexFunc(p.Cards, func(card view.Card) bool { return card.ID == p.At.ID }); at >= 0 {
		return &p.Cards[at]
	}
	return nil
}

// ActorFor is who would act for a combatant.
func (p *page) ActorFor(who encounter.ID) encounter.Actor { return tracker.ActorFor(p.Whole, who) }

// Press is a sheet's button.
func (p *page) Press(button view.Button) string {
	if button.Closes {
		return p.Closing(button.Move)
	}
	return p.Tap(button.Move)
}

// Suggest gives a field one of its suggestions.
func (p *page) Suggest(field view.Field, suggestion string) string {
	if field.Verb != "" {
		return p.Closing(field.With(suggestion))
	}
	return p.sending(p.At, func(form) view.Move { return field.With(suggestion) })
}

// Send is the button of a field that has a Verb. Terms are no draft, since nobody should concede by closing a panel.
func (p *page) Send(field view.Field) string {
	move := func(f form) view.Move { return field.With(f.text(draftKey)) }
	if p.At.Open == termsPanel {
		return p.sending(p.At.Closed(), move)
	}
	return p.drafting(p.At.Closed(), move)
}

// Mark is a tap on a stress box.
func (p *page) Mark(who encounter.ID, track fate.Track, box int) string {
	return p.Tap(view.Mark(who, track, box))
}

// Undo takes back the last step.
func (p *page) Undo() string {
	return p.named("undo", p.At, func(form) error { return p.fight.Undo(p.sender()) })
}

// Redo repeats it.
func (p *page) Redo() string {
	return p.named("redo", p.At, func(form) error { return p.fight.Redo(p.sender()) })
}

// Next moves on to whoever is next.
func (p *page) Next() string { return p.Tap(view.ByHand(tracker.Next{})) }

// Toss throws four dice for the table.
func (p *page) Toss() string { return p.Closing(view.Move{Toss: true}) }

// Narrate adds a line of story.
func (p *page) Narrate() string {
	return p.drafting(p.At, func(f form) view.Move {
		return view.ByHand(tracker.Narrate{Text: f.text(draftKey), Secret: f.checked("secret")})
	})
}

// Holders names those who can hold a free invoke.
func (p *page) Holders() (names []string) {
	for _, side := range view.Holders(p.Whole) {
		names = append(names, view.HolderLabel(side))
	}
	return names
}

// AspectPlace names what a new aspect will be on.
func (p *page) AspectPlace() string {
	return view.PlaceOf(p.Whole, &encounter.Aspect{On: p.At.ID, Crew: p.At.Page})
}

// AspectNames suggests some for the place whose panel is open.
func (p *page) AspectNames() []string {
	return tracker.NamesFor(p.Whole, encounter.Aspect{On: p.At.ID})
}

// AddAspect puts the aspect that is typed, or else a suggested one, on the place whose panel is open. Its page is one of the crew there.
func (p *page) AddAspect(suggestion string) string {
	add := func(f form) view.Move {
		return view.ByHand(tracker.AddAspect{
			Name: cmp.Or(suggestion, f.text(draftKey)), On: p.At.ID, Crew: p.At.Page, Free: f.number("free"),
			For: picked(f, "holder", view.Holders(p.Whole)), Boost: f.checked("boost"), Hidden: f.checked("hidden"),
		})
	}
	if suggestion != "" {
		return p.Instead(draftKey, p.sending(p.At.Closed(), add))
	}
	return p.drafting(p.At.Closed(), add)
}

// UsualCounters are offered ready-made.
func (*page) UsualCounters() []tracker.AddCounter { return view.UsualCounters() }

// AddCounter adds a usual counter.
func (p *page) AddCounter(usual tracker.AddCounter) string {
	return p.Instead(draftKey, p.sending(p.At.Closed(), func(f form) view.Move {
		usual.Hidden = f.checked("hidden")
		return view.ByHand(usual)
	}))
}

// AddOwnCounter adds the one that is typed.
func (p *page) AddOwnCounter() string {
	return p.drafting(p.At.Closed(), func(f form) view.Move {
		return view.ByHand(tracker.AddCounter{Name: f.text(draftKey), Length: f.number("boxes"), Hidden: f.checked("hidden")})
	})
}

// MakeRecurring has a ship carry its damage over after all.
func (p *page) MakeRecurring(who encounter.ID) string {
	return p.button(p.At, func(form) error { return p.fight.MakeRecurring(p.sender(), who) })
}

// Sequel starts the next encounter, and takes the table there.
func (p *page) Sequel() string {
	return p.button(place{}, func(form) error {
		id, err := p.fight.StartSequel(p.sender())
		if err != nil {
			return err
		}
		return p.table.Switch(id)
	})
}

// Encounters are the library's others that are not over.
func (p *page) Encounters() ([]store.EncounterSummary, error) {
	const most = 40
	all, err := p.table.library.Encounters()
	all = slices.DeleteFunc(all, func(other store.EncounterSummary) bool { return other.Ended || other.ID == p.fight.ID() })
	return all[:min(len(all), most)], err
}

// Switch takes the table to another encounter.
func (p *page) Switch(id string) string {
	return p.lasting(place{}, func(form) error { return p.table.Switch(id) }, "switch", id)
}

// Status is who is at the table.
func (p *page) Status() Status { return p.table.Status() }

// Free empties a seat.
func (p *page) Free(guest Guest) string {
	return p.lasting(p.At, func(form) error { return p.table.Free(guest.Actor) }, "free", guest.Actor, guest.Name)
}

// Answer says yes or no to the phone that has asked for a seat.
func (p *page) Answer(guest Guest, yes bool) string {
	return p.lasting(p.At, func(form) error { return p.table.Answer(guest.Actor, yes) }, "answer", guest.Actor, guest.Name, yes)
}

// NewLinks ends every link and seat, but lets in again the browser that asks for it.
func (p *page) NewLinks() string {
	return p.lasting(p.At, func(f form) error {
		err := p.table.NewLinks()
		if err == nil {
			f.readmit()
		}
		return err
	}, "links", p.Status().GM)
}
