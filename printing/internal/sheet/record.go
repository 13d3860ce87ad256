package sheet

import (
	"strconv"

	"drydock/builder"
	"drydock/data/encounter"
	"drydock/data/exchange"
	"drydock/data/fate"
	"drydock/data/phrase"
	"drydock/data/ship"
	"drydock/printing/internal/typeset"
)

// Record is what a sheet or a card shows: a ship from the library, or a combatant as it stands in a fight.
type Record struct {
	Ship ship.Ship

	name    string
	onFoot  bool
	inFight bool
	options ship.Options
	report  builder.Report
	// facts are its tags, or its side and place. state is whatever keeps it out of the fight.
	facts, state string
	aspects      []aspect
	tracks       []fate.Track
	slots        []slot
}

type aspect struct {
	name, note string
}

// slot is a consequence slot. Its aspect has no name while it is free.
type slot struct {
	severity fate.Severity
	aspect
}

// ShipRecord is a ship outside any fight. With damage, a recurring ship shows what it carries.
func ShipRecord(s ship.Ship, options ship.Options, damage bool) Record {
	r := Record{
		Ship: s, name: s.Name, options: options, report: builder.Assess(s),
		facts: joined(dot, isolated(s.Tags)...), tracks: s.Tracks(options),
	}
	for _, name := range s.WrittenAspects() {
		r.aspects = append(r.aspects, aspect{name: name})
	}
	var carried ship.Damage
	if damage && s.Recurring {
		carried = s.Damage
	}
	for _, severity := range fate.Slots() {
		name := carried.Consequence(severity)
		r.addSlot(severity, aspect{name, when(name != "" && carried.IsRecovering(severity), recovery(severity))})
	}
	for i := range r.tracks {
		r.tracks[i].Out = carried.Wrecked && r.tracks[i].Key == fate.Hull
	}
	r.state = when(carried.Wrecked, "Wrecked")
	return r
}

// CombatantRecord is a ship or a character in a fight.
func CombatantRecord(e *encounter.Encounter, c *encounter.Combatant) Record {
	r := Record{
		Ship: c.Ship.Normalised(), name: c.Name, onFoot: c.OnFoot, inFight: true, options: e.Options,
		facts: factsOf(e, c), state: stateOf(c), aspects: aspectsOn(e, c.ID), tracks: c.Tracks,
	}
	if !c.OnFoot {
		r.report = builder.Assess(r.Ship)
	}
	for _, severity := range fate.Slots() {
		var taken aspect
		if consequence := e.Consequence(c.ID, severity); consequence != nil {
			taken = aspectOf(*consequence)
		}
		r.addSlot(severity, taken)
	}
	return r
}

// code is the ship's share code. A person on foot has none, nor has a ship that is too big for one.
func (r Record) code() string {
	if r.onFoot {
		return ""
	}
	code, _ := exchange.ShareCode(r.Ship)
	return code
}

// addSlot also keeps a consequence whose slot the ship has since given up.
func (r *Record) addSlot(severity fate.Severity, taken aspect) {
	if taken.name != "" || r.Ship.HasSlot(severity) {
		r.slots = append(r.slots, slot{severity, taken})
	}
}

// optionsOnSheet names the table options that make this sheet differ from the usual one.
func optionsOnSheet(set *ship.RuleSet, options ship.Options) string {
	var chosen []string
	for _, option := range set.Options {
		if option.OnSheet && option.Chosen(options) {
			chosen = append(chosen, phrase.Fill("Table option ({option}): {choice}.", phrase.With{"option": option.Label, "choice": option.Alternative}))
		}
	}
	return joined("\n", chosen...)
}

func recovery(severity fate.Severity) string {
	return phrase.Fill("recovering: clears after {wait}", named("wait", severity.ShipWait()))
}

func factsOf(e *encounter.Encounter, c *encounter.Combatant) string {
	zone := ""
	if place := e.Zone(c.Zone); place != nil {
		zone = phrase.Fill("in {zone}", named("zone", place.Name))
	}
	return joined(dot, when(c.Ships() > 1, phrase.Fill("squadron of {n}", named("n", strconv.Itoa(c.Count)))),
		typeset.Isolated(string(c.Side)), zone, when(c.OnFoot, "on foot"), when(c.CannotDodge, "cannot dodge"),
		when(c.CharacterScale && !c.OnFoot, "character scale"), when(c.ShipScaleWeapon, "ship-scale weapon"),
		when(len(c.Braced) > 0, "full defence"), when(c.Hidden, "hidden from the players"),
		when(c.Hidden && c.Alias != "", phrase.Fill("seen as {alias}", named("alias", typeset.Isolated(c.Alias)))))
}

var departures = map[encounter.Departure]string{encounter.Escaped: "Escaped", encounter.Conceded: "Conceded"}

func stateOf(c *encounter.Combatant) string {
	var out []string
	for _, track := range c.Tracks {
		if track.Out {
			out = append(out, track.Key.Label())
		}
	}
	reserve := when(c.Reserve, "In reserve")
	if c.Arrives != 0 {
		reserve = phrase.Fill("In reserve until round {round}", named("round", strconv.Itoa(c.Arrives)))
	}
	return joined(dot, reserve, departures[c.Left], when(c.Destroyed, "Destroyed"),
		when(len(out) > 0, phrase.Fill("Out through {tracks}", named("tracks", phrase.List(out)))))
}

func aspectsOn(e *encounter.Encounter, place encounter.ID) []aspect {
	var aspects []aspect
	for _, found := range e.AspectsOn(place) {
		aspects = append(aspects, aspectOf(found))
	}
	return aspects
}

func aspectOf(a encounter.Aspect) aspect {
	notes := []string{when(a.Boost, "boost")}
	sides, invokes := tally(a.Free)
	for _, side := range sides {
		note := phrase.Counted(invokes[side], "{n} free invoke", "{n} free invokes")
		if side != "" {
			note = phrase.Counted(invokes[side], "{n} free invoke for {side}", "{n} free invokes for {side}")
		}
		notes = append(notes, phrase.Fill(note, named("side", string(side))))
	}
	notes = append(notes, when(a.Until > 0, phrase.Fill("until round {round} ends", named("round", strconv.Itoa(a.Until)))),
		when(a.Recovering, recovery(a.Slot)), when(a.Hidden, "hidden"))
	return aspect{a.Name, joined(", ", notes...)}
}
