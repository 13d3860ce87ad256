package web

import (
	"net/url"
	"strconv"
	"strings"

	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/fate"
)

// panel is something that a browser has open beside the fight: a view.FormKind, or one that the templates name.
type panel string

// tokenPanel closes with the move that is picked in it.
const tokenPanel panel = "token"

// place is what a browser is looking at. It is all in the address, so that reloading and Back work, and the server keeps none of it.
type place struct {
	Open panel
	// ID, Crew, Slot and Stunt say what the open panel is about, as in a view.Address.
	ID    encounter.ID
	Crew  int
	Slot  fate.Severity
	Stunt int
	Page  int
	// Draft is what has been filled in on the open form, as a query.
	Draft string
	// From has the forms that it was opened from, the first one first, as a query to a line.
	From string
	// Acting is whom the GM lets act out of turn.
	Acting encounter.Actor
	// OwnDice stops the GM's next action before its dice.
	OwnDice bool
}

func placeOf(query url.Values) place {
	q := posted{Values: query}
	return place{
		Open: panel(query.Get("open")), ID: encounter.ID(q.number("id")), Crew: q.number("of"), Slot: fate.Severity(query.Get("slot")),
		Stunt: q.number("stunt"), Page: q.number("page"), Draft: draftQuery(draftIn(query)), From: strings.Join(query["from"], "\n"),
		Acting: encounter.Actor{Who: encounter.ID(q.number("who")), Crew: q.number("crew")}, OwnDice: q.checked("dice"),
	}
}

// placeAt reads a Link.
func placeAt(link string) place {
	_, text, _ := strings.Cut(link, "?")
	query, _ := url.ParseQuery(text) // what cannot be read is left out
	return placeOf(query)
}

func (p place) query() string {
	query, _ := url.ParseQuery(p.Draft) // we wrote it
	for name, number := range map[string]int{"id": int(p.ID), "of": p.Crew, "stunt": p.Stunt, "page": p.Page, "who": int(p.Acting.Who), "crew": p.Acting.Crew} {
		if number != 0 {
			query.Set(name, strconv.Itoa(number))
		}
	}
	for name, text := range map[string]string{"open": string(p.Open), "slot": string(p.Slot)} {
		if text != "" {
			query.Set(name, text)
		}
	}
	query["from"] = p.trail()
	if p.OwnDice {
		query.Set("dice", "own")
	}
	return strings.TrimSuffix("?"+query.Encode(), "?")
}

// Link is the place's address, from any page of the same seat.
func (p place) Link() string { return "./" + p.query() }

func (p place) trail() []string {
	return strings.FieldsFunc(p.From, func(r rune) bool { return r == '\n' })
}

// Closed is the form that the open panel was opened from, or else the place with no panel open.
func (p place) Closed() (back place) {
	if trail := p.trail(); len(trail) > 0 {
		back = placeAt(trail[len(trail)-1])
		back.From = strings.Join(trail[:len(trail)-1], "\n")
	}
	back.Acting, back.OwnDice = p.Acting, p.OwnDice
	return back
}

// Opening opens a form or another panel. An open form is kept to come back to, and one that is already on the way back is gone back to.
func (p place) Opening(at view.Address) place {
	const longestTrail, longestKeptDraft = 4, 500
	for back := p; back.Open != ""; back = back.Closed() {
		if back.Address() == at {
			return back
		}
	}
	trail := p.trail()
	if kind := p.Address().Kind; kind.IsForm() && kind != view.StoryForm { // players have a log too, and close straight to the fight
		here := place{Open: p.Open, ID: p.ID, Crew: p.Crew, Slot: p.Slot, Stunt: p.Stunt, Page: p.Page}
		// Leaving a form may submit its text, which must not be there to be submitted again.
		if query, _ := url.ParseQuery(p.Draft); len(p.Draft) <= longestKeptDraft && draftIn(query)[view.TextKey] == "" {
			here.Draft = p.Draft
		}
		trail = append(trail, here.query())
	}
	return place{
		Open: panel(at.Kind), ID: at.ID, Crew: at.Crew, Slot: at.Slot, Stunt: at.Stunt,
		From: strings.Join(trail[max(len(trail)-longestTrail, 0):], "\n"), Acting: p.Acting, OwnDice: p.OwnDice,
	}
}

// On opens a panel on something in the encounter.
func (p place) On(open panel, id encounter.ID) place { return p.Opening(view.FormKind(open).Of(id)) }

// To opens a panel.
func (p place) To(open panel) place { return p.On(open, 0) }

// At turns to a page of the panel.
func (p place) At(page int) place {
	p.Page = page
	return p
}

// About names a consequence slot.
func (p place) About(slot fate.Severity) place {
	p.Slot = slot
	return p
}

// Address is that of the open panel, taken as a form.
func (p place) Address() view.Address {
	return view.Address{Kind: view.FormKind(p.Open), ID: p.ID, Crew: p.Crew, Slot: p.Slot, Stunt: p.Stunt}
}

// draftPrefix marks a draft's keys in an address.
const draftPrefix = "d-"

func draftQuery(draft view.Draft) string {
	query := url.Values{}
	for key, value := range draft {
		query.Set(draftPrefix+key, value)
	}
	return query.Encode()
}

func draftIn(query url.Values) view.Draft {
	draft := view.Draft{}
	for name := range query {
		if key, is := strings.CutPrefix(name, draftPrefix); is {
			draft[key] = posted{Values: query}.text(name)
		}
	}
	return draft
}

// As lets somebody act out of turn, or with the zero Actor goes back to the turn.
func (p place) As(actor encounter.Actor) place { return place{Acting: actor, OwnDice: p.OwnDice} }

// Back goes back to whoever is up.
func (p place) Back() place { return p.As(encounter.Actor{}) }

// OtherDice switches OwnDice.
func (p place) OtherDice() place {
	p.OwnDice = !p.OwnDice
	return p
}

// posted is what a browser has filled in.
type posted struct {
	url.Values
	from phone
	// readmit lets that browser in again, once the links are new.
	readmit func()
}

// text has its line breaks as the window would store them.
func (f posted) text(name string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(f.Get(name), "\r\n", "\n"), "\uFFFD")
}

func (f posted) checked(name string) bool { return f.text(name) != "" }

// number is 0 for anything that is none.
func (f posted) number(name string) int {
	number, _ := strconv.Atoi(f.text(name))
	return number
}
