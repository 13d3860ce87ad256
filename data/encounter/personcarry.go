package encounter

import "drydock/data/ship"

// PersonCarry is what an encounter did to one of the library's people.
type PersonCarry struct {
	From ship.Person `json:"from"`
	To   ship.Person `json:"to"`
}

// Onto lays the change over the person as the library has them now.
func (c PersonCarry) Onto(p ship.Person) ship.Person {
	p = p.Changed(c.From, c.To)
	newly := without(c.To.HiddenAspects, c.From.HiddenAspects)
	p.HiddenAspects = markAll(p.HiddenAspects, Rewordings(c.To.Aspects, newly, p.Aspects), true)
	return p.Normalised()
}
