package web

import (
	"slices"

	"drydock/app/library"
	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/fate"
)

// gmTools is what only the GM's templates ask of a page. They reach it as "tools".
type gmTools struct{ page *page }

// Examined is the card of the combatant whose panel is open, or nil.
func (g gmTools) Examined() *view.Card {
	if at := slices.IndexFunc(g.page.Cards, func(card view.Card) bool { return card.ID == g.page.At.ID }); at >= 0 {
		return &g.page.Cards[at]
	}
	return nil
}

// Mark is a tap on a stress box.
func (g gmTools) Mark(who encounter.ID, track fate.Track, box int) string {
	return g.page.Tap(view.Mark(who, track, box))
}

// Undo takes back the last step.
func (g gmTools) Undo() string {
	return g.page.named("undo", g.page.At, func(posted) error { return g.page.fight.Undo(g.page.sender()) })
}

// Redo repeats it.
func (g gmTools) Redo() string {
	return g.page.named("redo", g.page.At, func(posted) error { return g.page.fight.Redo(g.page.sender()) })
}

// Next moves on to whoever is next.
func (g gmTools) Next() string { return g.page.Tap(view.Next()) }

// Toss throws four dice for the table.
func (g gmTools) Toss() string { return g.page.Closing(view.Move{Toss: true}) }

// MakeRecurring has a ship carry its damage over after all.
func (g gmTools) MakeRecurring(who encounter.ID) string {
	return g.page.button(g.page.At, func(posted) error { return g.page.fight.MakeRecurring(g.page.sender(), who) })
}

// Sequel starts the next encounter, and takes the table there.
func (g gmTools) Sequel() string {
	return g.page.button(place{}, func(posted) error {
		id, err := g.page.fight.StartSequel(g.page.sender())
		if err != nil {
			return err
		}
		return g.page.table.Switch(id)
	})
}

// Encounters are the campaign's others that are not over.
func (g gmTools) Encounters() ([]library.EncounterSummary, error) {
	const most = 40
	lib := g.page.table.library
	campaign, err := lib.Campaigns.Of(library.KindEncounter, g.page.fight.ID())
	if err != nil {
		return nil, err
	}
	all, err := lib.Encounters.ListIn(campaign.ID)
	all = slices.DeleteFunc(all, func(other library.EncounterSummary) bool {
		return other.Stage == encounter.Ended || other.ID == g.page.fight.ID()
	})
	return all[:min(len(all), most)], err
}

// Switch takes the table to another encounter.
func (g gmTools) Switch(id string) string {
	return g.page.unstamped(place{}, func(posted) error { return g.page.table.Switch(id) }, "switch", id)
}

// Status is who is at the table.
func (g gmTools) Status() Status { return g.page.table.Status() }

// Free empties a seat.
func (g gmTools) Free(guest Guest) string {
	return g.page.unstamped(g.page.At, func(posted) error { return g.page.table.Free(guest.Actor) }, "free", guest.Actor, guest.Name)
}

// Answer says yes or no to the phone that has asked for a seat.
func (g gmTools) Answer(guest Guest, yes bool) string {
	return g.page.unstamped(g.page.At, func(posted) error { return g.page.table.Answer(guest.Actor, yes) }, "answer", guest.Actor, guest.Name, yes)
}

// LetBackIn gives the players their seats again, after a change of address.
func (g gmTools) LetBackIn() string {
	return g.page.unstamped(g.page.At, func(posted) error { return g.page.table.LetBackIn() }, "back in")
}

// NewLinks ends every link and seat, but lets in again the browser that asks for it.
func (g gmTools) NewLinks() string {
	return g.page.unstamped(g.page.At, func(f posted) error {
		err := g.page.table.NewLinks()
		if err == nil {
			f.readmit()
		}
		return err
	}, "links", g.Status().GM)
}
