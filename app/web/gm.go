package web

import (
	"slices"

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

// nextStep is one of the buttons under an ending. It has a Link or a Tap.
type nextStep struct {
	view.Button
	Link, Tap string
}

// NextSteps are what the GM can do from an ending.
func (g gmTools) NextSteps() (steps []nextStep, err error) {
	buttons, err := g.page.NextSteps(view.NewCatalogue(g.page.table.library))
	panel := &formPanel{Form: &view.Form{}, page: g.page}
	for _, button := range buttons {
		if button.Opens != nil {
			steps = append(steps, nextStep{Button: button, Link: panel.Link(button)})
		} else {
			steps = append(steps, nextStep{Button: button, Tap: panel.withDraft(button, place{})})
		}
	}
	return steps, err
}
