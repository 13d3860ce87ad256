package web

import (
	"cmp"
	"slices"
	"strings"

	"drydock/app/internal/view"
	"drydock/data/encounter"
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
	// Side is the one that is offered first.
	Side int
}

// Shipyard lists the ships that match the search.
func (p *page) Shipyard() shipyard {
	yard := shipyard{Sides: view.SideChoices(p.Whole), Side: min(len(p.Whole.Sides), 1), Presets: view.SlotPresets(), Stranger: view.Stranger()}
	for _, round := range view.Arrivals(p.Whole, 0) {
		yard.Arrivals = append(yard.Arrivals, view.ArrivalLabel(p.Whole, round))
	}
	library, err := p.table.library.Ships()
	if yard.Ships, yard.Hint = p.Joinables(library, p.At.Text); err != nil {
		yard.Hint = sentence(err)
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

// Join brings a library ship in. The list can change under a snapshot, so the button goes by the ship.
func (p *page) Join(id string) string {
	return p.lasting(p.At, func(f form) error {
		record, err := p.table.library.Ship(id)
		if err != nil {
			return err
		}
		how := tracker.AddShips{
			Side: p.joiningSide(f), Count: f.number("copies"), Zone: encounter.ID(f.number("zone")),
			Squadron: f.checked("squadron"), Hidden: f.checked("hidden"), Reserve: f.checked("arrival"),
			Arrives: picked(f, "arrival", view.Arrivals(p.Whole, 0)),
		}
		return p.fight.Do(p.sender(), view.ByHand(p.Joining(record.Ship, picked(f, "slots", view.SlotPresets()), how)))
	}, p.stamp, id)
}

// JoinOnFoot brings one of the library's people in.
func (p *page) JoinOnFoot(id string) string {
	return p.lasting(p.At, func(f form) error {
		record, err := p.table.library.Person(id)
		if err != nil {
			return err
		}
		return p.fight.Do(p.sender(), view.ByHand(p.onFoot(encounter.CharacterOf(record.Person), f)))
	}, p.stamp, id)
}

// JoinStranger brings in the one who is described in the panel.
func (p *page) JoinStranger() string {
	return p.byHand(p.At, func(f form) tracker.Command {
		skills := map[ship.Skill]int{}
		for _, skill := range p.Whole.RuleSet().Skills {
			if rating := f.number("skill-" + string(skill)); rating != 0 {
				skills[skill] = rating
			}
		}
		return p.onFoot(view.Described(f.text("name"), skills, f.checked("player")), f)
	})
}

func (p *page) onFoot(character encounter.Character, f form) tracker.AddCharacter {
	character.ShipScale = f.checked("ship-scale")
	add := tracker.AddCharacter{Character: character, Side: p.joiningSide(f), Hidden: f.checked("hidden")}
	add.Zone = cmp.Or(encounter.ID(f.number("zone")), view.StartZone(p.Whole, add.Side))
	add.Reserve, add.Arrives = f.checked("arrival"), picked(f, "arrival", view.Arrivals(p.Whole, 0))
	return add
}

// joiningSide is the one that is typed, or else the one that is picked.
func (p *page) joiningSide(f form) encounter.Side {
	return cmp.Or(encounter.Side(strings.TrimSpace(f.text("new-side"))), picked(f, "side", view.SideChoices(p.Whole)))
}
