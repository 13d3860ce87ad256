package web

import (
	"net/url"
	"strconv"
	"strings"

	"drydock/data/encounter"
)

// panel is something that a browser has open beside the fight.
type panel string

// These panels are a view.Sheet. The templates name the others.
const (
	combatantPanel   panel = "combatant"
	termsPanel       panel = "terms"
	consequencePanel panel = "consequence"
	aspectPanel      panel = "aspect"
	counterPanel     panel = "counter"
	pointsPanel      panel = "points"
	ordersPanel      panel = "orders"
	settingsPanel    panel = "settings"
)

// tokenPanel closes with the move that is picked in it.
const tokenPanel panel = "token"

// place is what a browser is looking at. It is all in the address, so that reloading and Back work, and the server keeps none of it.
type place struct {
	Open panel
	// ID, Page and Text say which one, for the panel that is open.
	ID   encounter.ID
	Page int
	Text string
	// Acting is whom the GM lets act out of turn.
	Acting encounter.Actor
	// OwnDice stops an action before its dice.
	OwnDice bool
	// Side is the one that the GM has just added somebody to.
	Side encounter.Side
}

func placeOf(query url.Values) place {
	q := form{Values: query}
	return place{
		Open: panel(query.Get("open")), ID: encounter.ID(q.number("id")), Page: q.number("page"), Text: query.Get("text"), Side: encounter.Side(query.Get("side")),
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
	query := url.Values{}
	for name, number := range map[string]int{"id": int(p.ID), "page": p.Page, "who": int(p.Acting.Who), "crew": p.Acting.Crew} {
		if number != 0 {
			query.Set(name, strconv.Itoa(number))
		}
	}
	for name, text := range map[string]string{"open": string(p.Open), "text": p.Text, "side": string(p.Side)} {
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

// About gives the panel a word to go by.
func (p place) About(text string) place {
	p.Text = text
	return p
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

// form is what a browser has filled in.
type form struct {
	url.Values
	from phone
	// readmit lets that browser in again, once the links are new.
	readmit func()
}

// text has its line breaks as the window would store them.
func (f form) text(name string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(f.Get(name), "\r\n", "\n"), "\uFFFD")
}

func (f form) checked(name string) bool { return f.text(name) != "" }

// number is 0 for anything that is none.
func (f form) number(name string) int {
	number, _ := strconv.Atoi(f.text(name))
	return number
}

// picked is the chosen one of some choices, or else the first.
func picked[T any](f form, name string, choices []T) T {
	if at := f.number(name); at > 0 && at < len(choices) {
		return choices[at]
	}
	return choices[0]
}
