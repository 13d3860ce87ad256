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
	// ID, Crew and Slot say what the open panel is about, as in a view.Address.
	ID   encounter.ID
	Crew int
	Slot fate.Severity
	Page int
	// Draft is what has been filled in on the open form, as a query.
	Draft string
	// Acting is whom the GM lets act out of turn.
	Acting encounter.Actor
	// OwnDice stops the GM's next action before its dice.
	OwnDice bool
}

func placeOf(query url.Values) place {
	q := posted{Values: query}
	return place{
		Open: panel(query.Get("open")), ID: encounter.ID(q.number("id")), Crew: q.number("of"), Slot: fate.Severity(query.Get("slot")),
		Page: q.number("page"), Draft: draftQuery(draftIn(query)),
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
	for name, number := range map[string]int{"id": int(p.ID), "of": p.Crew, "page": p.Page, "who": int(p.Acting.Who), "crew": p.Acting.Crew} {
		if number != 0 {
			query.Set(name, strconv.Itoa(number))
		}
	}
	for name, text := range map[string]string{"open": string(p.Open), "slot": string(p.Slot)} {
		if text != "" {
			query.Set(name, text)
		}
	}
	if p.OwnDice {
		query.Set("dice", "own")
	}
	return strings.TrimSuffix("?"+query.Encode(), "?")
}

// Link is the place's address, from any page of the same seat.
func (p place) Link() string { return "./" + p.query() }

// Closed is the place with no panel open.
func (p place) Closed() place { return place{Acting: p.Acting, OwnDice: p.OwnDice} }

// To opens a panel.
func (p place) To(open panel) place { return p.On(open, 0) }

// On opens a panel on something in the encounter.
func (p place) On(open panel, id encounter.ID) place {
	p = p.Closed()
	p.Open, p.ID = open, id
	return p
}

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

// Opening opens a form.
func (p place) Opening(at view.Address) place {
	p = p.On(panel(at.Kind), at.ID)
	p.Crew, p.Slot = at.Crew, at.Slot
	return p
}

// Address is that of the open panel, taken as a form.
func (p place) Address() view.Address {
	return view.Address{Kind: view.FormKind(p.Open), ID: p.ID, Crew: p.Crew, Slot: p.Slot}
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
