package web

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"drydock/app/view"
	"drydock/data/encounter"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/data/store"
	"drydock/tracker"
)

// shipyard is the panel that brings library ships in.
type shipyard struct {
	Ships []view.Joinable
	Hint  string
	// People can come in on foot, where the rules have that.
	People   []store.PersonSummary
	Stranger encounter.Character
	Sides    []encounter.Side
	Presets  []view.SlotPreset
	Arrivals []string
	// Side is the one that is chosen, or "" for a new one.
	Side encounter.Side
}

// Shipyard lists the ships that match the search.
func (p *page) Shipyard() shipyard {
	yard := shipyard{Sides: view.SideChoices(p.Whole), Presets: view.SlotPresets(), Stranger: view.Stranger()}
	yard.Side = view.NextSide(p.Whole)
	if at := slices.IndexFunc(yard.Sides, func(side encounter.Side) bool { return strings.EqualFold(string(side), string(p.At.Side)) }); at >= 0 {
		yard.Side = yard.Sides[at]
	}
	if p.refused.Has("side") {
		yard.Side = encounter.Side(p.Typed("side"))
	}
	for _, round := range view.Arrivals(p.Whole, 0) {
		yard.Arrivals = append(yard.Arrivals, view.ArrivalLabel(p.Whole, round))
	}
	library, err := p.table.library.Ships()
	if yard.Ships, yard.Hint = p.Joinables(library, p.At.Text); err != nil {
		yard.Hint = phrase.Sentence(err.Error())
	}
	if p.Map.Possible {
		const most = 30
		people, _ := p.table.library.People() // the hint tells of a library that cannot be read
		people = slices.DeleteFunc(people, func(person store.PersonSummary) bool {
			return !strings.Contains(ship.Fold(person.Name), ship.Fold(p.At.Text))
		})
		yard.People = people[:min(len(people), most)]
	}
	return yard
}

// joining is a button that brings somebody in, after which their side stays chosen.
// The library's lists can change under a snapshot, so it goes by whom it brings.
func (p *page) joining(whom string, command func(form, encounter.Side) (tracker.Command, error)) string {
	value := p.stamp + "." + sign("", whom)
	p.taps[value] = tap{then: p.At, side: joiningSide, do: func(f form) error {
		side := joiningSide(f)
		if side == "" {
			return errors.New("the new side has no name")
		}
		add, err := command(f, side)
		if err != nil {
			return err
		}
		return p.fight.Do(p.sender(), view.ByHand(add))
	}}
	return value
}

// Join brings a library ship in.
func (p *page) Join(id string) string {
	return p.joining("ship "+id, func(f form, side encounter.Side) (tracker.Command, error) {
		record, err := p.table.library.Ship(id)
		if err != nil {
			return nil, err
		}
		how := tracker.AddShips{
			Side: side, Count: f.number("copies"), Zone: encounter.ID(f.number("zone")),
			Squadron: f.checked("squadron"), Hidden: f.checked("hidden"), Reserve: f.checked("arrival"),
			Arrives: picked(f, "arrival", view.Arrivals(p.Whole, 0)),
		}
		return p.Joining(record.Ship, picked(f, "slots", view.SlotPresets()), how), nil
	})
}

// JoinOnFoot brings one of the library's people in.
func (p *page) JoinOnFoot(id string) string {
	return p.joining("person "+id, func(f form, side encounter.Side) (tracker.Command, error) {
		record, err := p.table.library.Person(id)
		if err != nil {
			return nil, err
		}
		return p.onFoot(encounter.Character{Person: record.Person}, side, f), nil
	})
}

// JoinStranger brings in the one who is described in the panel.
func (p *page) JoinStranger() string {
	return p.joining("stranger", func(f form, side encounter.Side) (tracker.Command, error) {
		skills := map[ship.Skill]int{}
		for _, skill := range p.Whole.RuleSet().Skills {
			if rating := f.number("skill-" + string(skill)); rating != 0 {
				skills[skill] = rating
			}
		}
		return p.onFoot(view.Described(f.text("name"), skills, f.checked("player")), side, f), nil
	})
}

func (p *page) onFoot(character encounter.Character, side encounter.Side, f form) tracker.AddCharacter {
	character.ShipScale = f.checked("ship-scale")
	add := tracker.AddCharacter{Character: character, Side: side, Hidden: f.checked("hidden")}
	add.Zone = cmp.Or(encounter.ID(f.number("zone")), view.StartZone(p.Whole, add.Side))
	add.Reserve, add.Arrives = f.checked("arrival"), picked(f, "arrival", view.Arrivals(p.Whole, 0))
	return add
}

// joiningSide is the one that is picked. What is typed counts only where "A new side" is, since only then is it shown.
func joiningSide(f form) encounter.Side {
	return encounter.Side(cmp.Or(f.text("side"), strings.TrimSpace(f.text("new-side"))))
}
